#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Places each carried entity according to its parent and its keyframes. The distance moved, times
/// `perSecond`, is added to its velocity.
void placeCarried(const Cast& cast, SimState& state, double perSecond);

} // namespace dabble
