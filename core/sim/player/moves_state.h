#pragma once

#include "core/sim/cast.h"
#include "core/sim/physics/floor.h"

namespace dabble {

/// What a player's moves remember. A death or a door starts it afresh.
struct MovesState {
    static constexpr std::string_view component = "player";

    Vec2 pace;              ///< Its own walking velocity, which accelerates and brakes.
    Vec2 facing;            ///< In a top-down level, the way that it last walked.
    Floor floor;            ///< What it stands on.
    Move leap = Move::None; ///< What its present rise began with, if that was no plain jump.
    // How many have been made since it last had a footing
    int airJumps = 0;
    int airDashes = 0;

    Vec2 dash;         ///< Its velocity.
    int dashTicks = 0; ///< Those that are left.
    int dashCooldownTicks = 0;

    double wall = 0;   ///< The side, -1 or 1, on which it last had a wall.
    int wallTicks = 0; ///< Ticks left in which it may jump off that.
    int kickTicks = 0; ///< Ticks left in which a wall jump carries it away.

    double ledge = 0; ///< The side on which it hangs, or 0.
    Vec2 ledgeVelocity;
    int pullTicks = 0;   ///< Ticks left of pulling itself up.
    int regrabTicks = 0; ///< Ticks until it may grab a ledge again.

    std::string grip;   ///< The id of what it hangs from.
    Vec2 hold;          ///< Where its hands are on that, in its frame.
    bool letGo = false; ///< It has not been clear of all grips since it left one.

    double breathUsed = 0; ///< In seconds.
    int drowningTicks = 0; ///< Until the next damage.

    bool operator==(const MovesState&) const = default;
};

/// A player's state, which is at its defaults until the player has moved.
inline MovesState movesOf(const Cast& cast, const SimState& state, std::size_t player) {
    const auto& all = state.components.of<MovesState>();
    const auto found = all.find(cast.idOf(player));
    return found == all.end() ? MovesState() : found->second;
}

/// The seconds of breath that are left. None unless the entity is a player who needs to breathe.
inline std::optional<double> breathOf(const Cast& cast, const SimState& state, std::size_t index) {
    const Entity& entity = cast.componentsOf(index);
    const double full = entity.player ? entity.agility.orDefault().breath : 0;
    return full > 0 ? std::optional(std::max(0.0, full - movesOf(cast, state, index).breathUsed))
                    : std::nullopt;
}

} // namespace dabble
