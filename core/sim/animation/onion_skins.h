#pragma once

#include "core/sim/animation/timelines.h"

namespace dabble {

/// Some entities as they are at an earlier or later moment of a sequence.
struct OnionSkin {
    Cast cast;
    SimState state;
    Cast::Indices entities; ///< From back to front.
    bool later = false;
};

/// A copy of one entity's state, including its legs and its follower mode.
struct PoseSample : EntityState {
    std::optional<LegsState> legs;
    std::optional<FollowerMode> mode;

    PoseSample() = default;
    PoseSample(const Cast& cast, const SimState& state, std::size_t index);
    void moveTo(Vec2 place);
};

/// One entity of the cast that is being drawn, in a pose from another moment or another run.
struct TrailGhost {
    std::size_t entity = 0;
    const PoseSample* pose = nullptr;
    Color tint;
};

/// The onion skins of a sequence that has been rehearsed for `ticks`: the entities that it
/// animates, at the previous step or key and at the next.
std::vector<OnionSkin> onionSkinsAround(const Cast& cast, const SimState& state,
                                        const SequenceId& id, std::int64_t ticks);

} // namespace dabble
