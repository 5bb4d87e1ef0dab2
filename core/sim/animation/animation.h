#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// For some of `cast.animated`, picks each entity's sequence and its speed. A different motion
/// restarts the sequence's clock; another direction of the same motion keeps it. Returns whether
/// any entity's sequence changed.
bool chooseSequences(const Cast& cast, SimState& state, const Cast::Indices& entities);

/// Adds this step's travel to each wiggling body's distance.
void advanceWiggles(const Cast& cast, SimState& state);

/// The sequence that the entity is playing. Null if the sprite has no such sequence.
const Sequence* playingSequence(const Sprite& sprite, const EntityState& state);

std::size_t shownFrame(const Sprite& sprite, const EntityState& state);

/// The speed and the distance to give `wiggleOffset` for an entity that wiggles.
double wiggleSpeed(const Entity& entity, const EntityState& state);
double wigglePhase(const Entity& entity, const EntityState& state, Vec2 start);

/// A player's stance. For any other entity, the one that an animator would see.
Stance stanceOf(const Cast& cast, const SimState& state, std::size_t index);

/// Starts a sequence of the entity's sprite, in place of what its animator would choose. With no
/// `name`, the animator chooses again.
void playSequence(const Cast& cast, SimState& state, std::size_t index, const std::string& name,
                  bool stays);

} // namespace dabble
