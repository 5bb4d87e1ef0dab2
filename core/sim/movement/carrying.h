#pragma once

#include "core/sim/cast.h"

namespace dabble {

enum class Placing : std::uint8_t {
    Teleport,      ///< The change of place is no motion, as after an edit.
    BeforePhysics, ///< Bodies and followers have yet to move in this step.
    AfterPhysics,
};

/// Places each carried entity according to its parent and its keyframes, and finds its velocity. A
/// part gains none from its parent's flipping, or from a key that makes it leap.
void placeCarried(const Cast& cast, SimState& state, Placing placing);

/// A part's start in its parent's frame. The entity must have a parent.
Vec2 offsetFromParent(const Cast& cast, std::size_t index);

/// The position and the rotation that a carried entity must start with, to be placed so now.
Vec2 startForPosition(const Cast& cast, const SimState& state, std::size_t index, Vec2 position);
double startForRotation(const Cast& cast, const SimState& state, std::size_t index,
                        double rotation);

} // namespace dabble
