#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Null unless a weapon has fired the entity, or the instance that it is part of.
inline const Shot* shotOf(const Cast& cast, const SimState& state, std::size_t index) {
    const LevelState& level = state.levelState;
    if (level.shots.empty() || index >= cast.size() || !cast.isSpawned(index))
        return nullptr;
    const auto found =
        level.shots.find(level.overrides.spawns.entries[index - cast.firstSpawned()].number);
    return found == level.shots.end() ? nullptr : &found->second;
}

/// Whether one is a shot that the other has fired, or both are shots of one owner. Such two never
/// meet. Either may be `terrainEntity`.
inline bool areFriendly(const Cast& cast, const SimState& state, std::size_t a, std::size_t b) {
    if (state.levelState.shots.empty() || std::max(a, b) >= cast.size())
        return false;
    const Shot* first = shotOf(cast, state, a);
    const Shot* second = shotOf(cast, state, b);
    const auto ownerOf = [&](const Shot* shot, std::size_t index) -> const std::string& {
        return shot ? shot->owner : cast.idOf(cast.carrierOf(index));
    };
    return first != second && ownerOf(first, a) == ownerOf(second, b);
}

} // namespace dabble
