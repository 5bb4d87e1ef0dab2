#pragma once

#include "core/model/value.h"

#include <QString>
#include <vector>

namespace dabble {

/// Whether it starts as a GIMP or JASC palette does.
bool hasPaletteHeader(const QString& text);

/// GIMP, JASC, or else a colour in hex on each line. There, eight digits are `aarrggbb` with
/// `alphaFirst`, as Paint.NET has them, or `rrggbbaa`. Throws `Error`, with no file named.
std::vector<Color> readTextPalette(const QString& text, bool alphaFirst);

} // namespace dabble
