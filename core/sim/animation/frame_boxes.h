#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Where a box or a point of the frame that shows is in the world: one of the entity's own sprite,
/// or else of the nearest ancestor's. None if no frame that shows has it.
std::optional<Box> frameBoxOf(const Cast& cast, const SimState& state, std::size_t index,
                              const std::string& name);

/// Where that point is, or else the entity's centre.
Vec2 pointOf(const Cast& cast, const SimState& state, std::size_t index, const std::string& name);

/// The box by which an entity stands, swims, climbs and meets others, from its centre and unturned.
/// It is the frame's box that its collider names, or else the entity's own.
Box localBodyOf(const Entity& entity);

/// The same in the world.
Box bodyOf(const Cast& cast, const SimState& state, std::size_t index);

/// The place on whose foot the entity's own box stands when its body stands on that of `place`.
Box footholdAt(const Cast& cast, const SimState& state, std::size_t index, Box place);

/// Where hazards hurt the entity. None if its health names a box that its frame lacks.
std::optional<Box> hurtBoxOf(const Cast& cast, const SimState& state, std::size_t index);

/// If the entity's collider names a box that its frame has, makes it a polygon of that box.
void shapeCollider(const Cast& cast, const SimState& state, std::size_t index,
                   AnimatedValues& values);

} // namespace dabble
