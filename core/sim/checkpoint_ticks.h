#pragma once

namespace dabble {

/// A Box2D world cannot be copied, so the simulation rebuilds it from the state every this many
/// ticks. Play resumed from such a state then matches uninterrupted play, bit for bit.
inline constexpr int checkpointTicks = 120;

} // namespace dabble
