#pragma once

#include "core/model/schema/value.h"

#include <QString>
#include <vector>

namespace dabble {

/// Whether `text` starts with the header of a GIMP or JASC palette.
bool hasPaletteHeader(const QString& text);

/// Reads a GIMP or JASC palette, or else one hex colour per line. Eight hex digits are `aarrggbb`
/// with `alphaFirst`, as in Paint.NET, and otherwise `rrggbbaa`. Throws `Error`, with no file
/// named.
std::vector<Color> readTextPalette(const QString& text, bool alphaFirst);

} // namespace dabble
