#pragma once

#include "core/model/assets/sprite_source.h"

#include <QImage>

namespace dabble {

/// The grid that a sheet seems to be drawn on: by a size in its file's name, by the gaps between
/// its sprites, or by where its tiles' edges fall. None if it looks like one picture.
std::optional<SliceOptions> guessGrid(const QImage& image, const QString& fileName);

} // namespace dabble
