#pragma once

#include "core/model/assets/layer.h"

#include <QString>

namespace dabble {

/// The maps of one of Tiled's `.world` files, each once and with its place. Throws `Error`.
std::vector<std::pair<QString, WorldPlace>> readTiledWorld(const QString& path);

} // namespace dabble
