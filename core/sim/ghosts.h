#pragma once

#include "core/sim/timelines.h"

namespace dabble {

/// Some entities as they are at another moment, for an onion skin.
struct Ghost {
    Cast cast;
    SimState state;
    Cast::Indices entities; ///< From back to front.
    bool later = false;
};

/// One entity's state, with that of its legs and its following.
struct Figure : EntityState {
    std::optional<LegsState> legs;
    std::optional<FollowerMode> mode;

    Figure() = default;
    Figure(const Cast& cast, const SimState& state, std::size_t index);
    void moveTo(Vec2 place);
};

/// One entity of the cast that is being drawn, in a pose from another moment or another run.
struct Echo {
    std::size_t entity = 0;
    const Figure* pose = nullptr;
    Color tint;
};

/// What a sequence that has been rehearsed for `ticks` animates, at the step or key before the one
/// that it is on and at the one after.
std::vector<Ghost> ghostsAround(const Cast& cast, const SimState& state, const SequenceId& id,
                                std::int64_t ticks);

} // namespace dabble
