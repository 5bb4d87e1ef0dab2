#pragma once

#include "core/model/assets/project.h"

#include <QImage>

namespace dabble {

/// A tile's image at time 0, with `flips` applied. Null if the tile has no picture.
QImage tileImage(const Project& project, const std::string& tileset, int id, Flips flips = {});

} // namespace dabble
