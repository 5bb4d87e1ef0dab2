#pragma once

#include "core/sim/cast.h"

#include <box2d/box2d.h>

namespace dabble {

inline b2Vec2 toBox2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 fromBox2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// Creates the Box2D bodies and returns them by entity index, with null where an entity needs none.
/// A body's user data is its entity's index, and a fixture's is its number in its body.
std::vector<b2Body*> addBodies(b2World& world, const Cast& cast, const SimState& state);

} // namespace dabble
