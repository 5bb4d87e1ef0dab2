#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// A level has a liquid entity for the tiles of each name whose role is liquid, so that it can be
/// tuned as any other. This gives those entities the cells that the tiles now have, wherever the
/// tiles differ from `before`.
void followLiquidTiles(Project& project, const Project& before);

} // namespace dabble
