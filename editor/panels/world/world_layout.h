#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Where one level lies in the World panel, in map pixels.
struct LaidOutLevel {
    std::string name;
    Bounds area;
    Vec2 origin;
};

/// The levels of one world at one depth, or those that lie in no world.
struct LevelGroup {
    std::optional<WorldPlace> world; ///< Its position is where the world's origin is shown.
    std::vector<LaidOutLevel> levels{};
    Bounds area = emptyBounds;
};

/// The groups from left to right. The last has the levels that lie in no world, in rows.
std::vector<LevelGroup> layOutLevels(const Project& project);

/// `area` moved onto the sides of the levels within `reach`, or else so that `origin` is on the
/// grid.
Vec2 snappedShift(const Bounds& area, Vec2 origin, const std::vector<Bounds>& others, double reach,
                  double grid);

} // namespace dabble
