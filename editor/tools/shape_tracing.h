#pragma once

#include "core/model/assets/tileset.h"

#include <QImage>

namespace dabble {

/// The outlines of what is at least half opaque in a picture, with steps of a pixel smoothed into
/// slopes. Holes are filled.
std::vector<TileShape> tracedShapes(const QImage& picture);

} // namespace dabble
