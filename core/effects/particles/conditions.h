#pragma once

// The simulation state that an emitter depends on.

#include "core/effects/particles/currents.h"
#include "core/effects/particles/particle_kernels.h"
#include "core/sim/cast.h"

namespace dabble {

/// Where the entity is, and whether it is doing what the emitter's `when` asks.
/// A part of a player does whatever that player does.
EmitterPose emitterPoseOf(const Cast& cast, const SimState& state, std::size_t entity,
                          const Emitter& emitter, const Currents& currents);

} // namespace dabble
