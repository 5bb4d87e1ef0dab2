#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Whether the level has both a place in a world and an area.
inline bool liesInWorld(const Level& level) {
    return level.world && level.map;
}

/// Whether a player could walk from one to the other, if they touch.
inline bool shareWorld(const Level& a, const Level& b) {
    return liesInWorld(a) && liesInWorld(b) && a.world->name == b.world->name &&
           a.world->depth == b.world->depth;
}

/// The area of a level that lies in a world, in that world's pixels.
inline Bounds worldAreaOf(const Level& level) {
    const Vec2 corner = level.world->position + level.map->corner;
    return {corner, corner + level.map->size};
}

inline bool hasPlayer(const Level& level) {
    return std::any_of(level.entities.begin(), level.entities.end(),
                       [](const Shared<Entity>& entity) { return entity->player.has_value(); });
}

} // namespace dabble
