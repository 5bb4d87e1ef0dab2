#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Whether the entity is a player whose jump has an arc to show.
inline bool jumpsByKeys(const Entity& entity, bool topDown) {
    return entity.player && entity.agility && !topDown && !entity.follower && !entity.legs &&
           entity.agility->swimStyle != SwimStyle::Fish;
}

/// Where a weapon's handles and guides lie.
struct WeaponGuide {
    WeaponGuide(const Entity& entity, const Weapon& weapon, const Box& box, bool mirrored);

    /// The direction that is `turn` up from the weapon's own.
    Vec2 way(double turn) const { return rotated({mirror, 0}, rotation + mirror * (angle + turn)); }

    /// The line of fire is as long as the way that a shot flies in this time.
    static constexpr double seconds = 0.25;
    double mirror;
    double rotation;
    double angle;
    double reach;
    Vec2 muzzle;
};

/// Adds the handles of a player's moves, a chaser's ranges, weapons' aims, a spring and a bob.
void addGameplayHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                        bool mirrored, bool topDown, const ChosenItems& chosen);

} // namespace dabble
