#pragma once

// Choosing a sequence: by an animator's rules, and then by heading.

#include "core/model/assets/level.h"

namespace dabble {

inline constexpr std::size_t maxAnimationRules = 256;

enum class Stance : std::uint8_t { Grounded, Airborne, Suspended, Climbing, Dead };

/// The state of an entity that an animation rule's conditions test.
struct AnimatorInputs {
    Stance stance = Stance::Grounded;
    Vec2 course; ///< The direction of steering or movement. Each axis is -1, 0 or 1.
    Aspect facing = Aspect::Right;
    std::string_view previous;
    double seconds = 0; ///< How long `previous` has been playing.
    bool hurt = false;
    Move move = Move::None;
};

bool holds(const AnimationRule& rule, const AnimatorInputs& now);

/// Whether the entity's components let it make the move.
bool canMake(const Entity& entity, Move move);

/// The rules of the entity's animator. Without one, a player, a follower or a chaser gets default
/// rules.
const std::vector<AnimationRule>& rulesOf(const Entity& entity);

/// A sequence's motion: its name without the direction suffix, if the sprite has directions.
std::string_view motionOf(const Sprite& sprite, const Sequence& sequence);
/// The sprite's distinct motions, in the order of its sequences.
std::vector<std::string> motionsOf(const Sprite& sprite);

/// The sequence named `motion`, or else that motion's sequence whose direction is nearest to
/// `heading`, in radians. Null if there is none.
const Sequence* sequenceFor(const Sprite& sprite, std::string_view motion, double heading = 0);

/// For each of the entity's rules: why it can never fire, or an empty string if it can.
std::vector<std::string> whyRulesNeverFire(const Entity& entity, const Sprite& sprite);

} // namespace dabble
