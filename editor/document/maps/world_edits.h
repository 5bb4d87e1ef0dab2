#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// An area in world units.
Bounds worldBoundsOf(const MapArea& area, double pixelsPerUnit);

/// A camera that covers just the old area then covers the new one.
void setArea(Level& level, const MapArea& area, double pixelsPerUnit);

/// The area around a level's tiles, colliders and liquids. It is at least one view high.
MapArea areaAround(const Project& project, const std::string& level);

/// Gives a level its place, and an area if it declares none.
void placeInWorld(Project& project, const std::string& level, const WorldPlace& place);

/// A door, or a rule that goes to another level.
struct LevelLink {
    Vec2 from; ///< In the world units of its own level.
    std::string level;
    std::string target;
};

std::vector<LevelLink> linksOf(const Level& level);

} // namespace dabble
