#pragma once

#include "core/api/instance_templates.h"

namespace dabble {

/// What a host lays over its bundle's project, in one world.
struct HostOverlay {
    /// The name of an empty world's level. No level of a project can have it.
    static constexpr const char* emptyLevel = "/empty";

    struct Tiles {
        std::string level;
        Vec2 corner;
        Vec2 cellSize; ///< In world units.
        TileGrid grid; ///< A cell's tile is its `TileCollision`.
    };

    /// In an empty world, the level whose settings it has. Empty text is the start level.
    std::optional<std::string> emptyLike;
    std::map<std::string, InstanceTemplate> templates; ///< By name.
    std::map<std::uint32_t, Tiles> tiles;              ///< By handle.
    /// The levels' own properties as JSON, by level and path.
    std::map<std::pair<std::string, std::string>, std::string> levelPatches;

    /// The project that the world plays.
    Project over(const Project& base) const;
};

} // namespace dabble
