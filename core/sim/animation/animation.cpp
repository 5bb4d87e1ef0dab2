#include "core/sim/animation/animation.h"

namespace dabble {
namespace {

/// Below this speed along an axis, an entity counts as still on that axis.
constexpr double restingSpeed = 0.05;

Vec2 courseOf(Vec2 velocity) {
    // A velocity within a sixteenth of a turn of one axis counts as 0 on the other.
    const double least = std::max(restingSpeed, length(velocity) * portable::sin(tau / 16));
    const auto sign = [least](double speed) {
        return std::abs(speed) < least ? 0 : std::copysign(1.0, speed);
    };
    return {sign(velocity.x), sign(velocity.y)};
}

Stance stanceOfBody(const Entity& mover, const EntityState& body, bool topDown) {
    if (body.liquid != noIndex)
        return Stance::Suspended;
    const bool falls = mover.isDynamic() && !topDown && !body.patrol.grounded &&
                       std::abs(body.velocity.y) > restingSpeed;
    return falls ? Stance::Airborne : Stance::Grounded;
}

/// Where a swimmer's head points.
Vec2 noseOf(const Entity& mover, const EntityState& body) {
    const bool isFish = mover.agility && mover.agility->swimStyle == SwimStyle::Fish;
    return rotated(isFish ? Vec2(body.mirrored ? -1 : 1, 0) : Vec2(0, 1), body.rotation);
}

Aspect aspectAlong(Vec2 way) {
    if (std::abs(way.y) > std::abs(way.x) + 1e-3)
        return way.y > 0 ? Aspect::Up : Aspect::Down;
    return way.x < 0 ? Aspect::Left : Aspect::Right;
}

/// Also sets `heading` to the direction of travel, if the entity is moving.
AnimatorInputs animatorInputsOf(const Cast& cast, const SimState& state, std::size_t index,
                                double& heading) {
    const Entity& mover = cast.componentsOf(index);
    const EntityState& body = state.entities[index];
    const bool topDown = cast.level().topDown;
    AnimatorInputs now;
    now.facing = body.mirrored ? Aspect::Left : Aspect::Right;
    now.hurt = body.stunTicks > 0 || body.isDead();
    now.move = body.activity.move;
    if (mover.isFollower()) { // A follower may face one way and drift another.
        heading = body.heading;
        now.stance = body.liquid == noIndex ? Stance::Grounded : Stance::Suspended;
        if (state.components.of<FollowerState>().at(cast.idOf(index)).mode ==
            FollowerMode::Swimming)
            now.course = courseOf(rotated({1, 0}, heading));
        return now;
    }
    Vec2 going = body.velocity;
    if (mover.player) {
        now.stance = body.isDead() ? Stance::Airborne : body.player.stance;
        now.course = state.controls.direction();
        if (!topDown && (now.stance == Stance::Grounded || now.stance == Stance::Airborne))
            now.course.y = 0;
        going = now.course;
    } else {
        now.course = courseOf(body.velocity);
        now.stance = stanceOfBody(mover, body, topDown);
    }
    if (mover.walksOnLegs()) {
        const LegsState& legs = state.components.of<LegsState>().at(cast.idOf(index));
        now.hurt = now.hurt || legs.posture != Posture::Standing;
        now.stance = legs.supported ? Stance::Grounded : now.stance;
    }
    if (mover.player && now.stance == Stance::Suspended) {
        going = noseOf(mover, body);
        now.facing = aspectAlong(going);
    }
    // A vertical heading leans slightly to the facing side, for sprites with two directions.
    if (length(going) > restingSpeed)
        heading =
            portable::atan2(going.y, going.x + (body.mirrored ? -0.01 : 0.01) * length(going));
    return now;
}

bool chooseSequence(const Cast& cast, SimState& state, std::size_t index) {
    EntityState& entity = state.entities[index];
    const Sprite& sprite = *cast.authoredSprite(index);
    const Sequence* playing = playingSequence(sprite, entity);
    const std::vector<AnimationRule>& rules = rulesOf(cast.componentsOf(index));
    const Appearance& look = *cast.componentsOf(index).sprite;
    const Sequence* chosen = nullptr;
    entity.rule = noIndex;
    entity.sequenceSpeed = look.speed;

    if (entity.reached && cast.componentsOf(index).checkpoint)
        chosen = sequenceFor(sprite, cast.componentsOf(index).checkpoint->sequence);
    if (!rules.empty() || sprite.directions != Directions::One) {
        // A part goes by its carrier's motion, so that legs walk when their robot does.
        const std::size_t mover = cast.carrierOf(index);
        AnimatorInputs now = animatorInputsOf(cast, state, mover, entity.heading);
        now.previous = playing ? motionOf(sprite, *playing) : "";
        now.seconds = static_cast<double>(entity.sequenceAge) / ticksPerSecond;
        for (std::size_t i = 0; i < rules.size() && !chosen; ++i) {
            const AnimationRule& rule = rules[i];
            chosen =
                holds(rule, now) ? sequenceFor(sprite, rule.sequence, entity.heading) : nullptr;
            if (chosen) {
                entity.rule = static_cast<int>(i);
                entity.sequenceSpeed *=
                    rule.speed + rule.movement * length(state.entities[mover].velocity);
            }
        }
    }
    if (!chosen)
        chosen = sequenceFor(sprite, look.sequence, entity.heading);
    if (!chosen)
        chosen = sequenceFor(sprite, motionOf(sprite, sprite.sequences.front()), entity.heading);
    if (!playing ||
        (playing != chosen && motionOf(sprite, *playing) != motionOf(sprite, *chosen))) {
        entity.sequenceTicks = 0;
        entity.sequenceAge = 0;
    }
    entity.sequence = static_cast<int>(chosen - sprite.sequences.data());
    return chosen != playing;
}

} // namespace

Stance stanceOf(const Cast& cast, const SimState& state, std::size_t index) {
    const Entity& entity = cast.componentsOf(index);
    const EntityState& body = state.entities[index];
    return entity.player ? body.player.stance : stanceOfBody(entity, body, cast.level().topDown);
}

void playSequence(const Cast& cast, SimState& state, std::size_t index, const std::string& name,
                  bool stays) {
    const Sprite* sprite = cast.authoredSprite(index);
    EntityState& entity = state.entities[index];
    const Sequence* sequence = sprite ? sequenceFor(*sprite, name, entity.heading) : nullptr;
    if (name.empty() && entity.rule < forcedRule)
        entity.rule = noIndex;
    if (!sequence || name.empty())
        return;
    entity.sequence = static_cast<int>(sequence - sprite->sequences.data());
    entity.sequenceTicks = 0;
    entity.sequenceAge = 0;
    entity.sequenceSpeed = cast.componentsOf(index).sprite->speed;
    entity.rule = stays ? keptRule : playedRule;
}

bool chooseSequences(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    bool changed = false;
    for (const std::size_t index : entities)
        if (state.entities[index].rule > forcedRule ||
            !playingSequence(*cast.authoredSprite(index), state.entities[index]))
            changed = chooseSequence(cast, state, index) || changed;
    return changed;
}

double wiggleSpeed(const Entity& entity, const EntityState& state) {
    if (entity.wiggle->drive == WiggleDrive::Time)
        return entity.wiggle->waveSpeed;
    const double speed = length(state.velocity);
    // An entity moved by keyframes or a parent has the velocity of its last move. A move further
    // than the entity's own size is a teleport, and does not count.
    const bool placed = !entity.mass && !entity.followsPath() && !entity.roams();
    return placed && speed * secondsPerTick > length(entity.transform.size) ? 0 : speed;
}

double wigglePhase(const Entity& entity, const EntityState& state, Vec2 start) {
    // A row of plants sways as one wave passes along it, and not in step.
    return state.wiggleDistance +
           (entity.wiggle->drive == WiggleDrive::Time ? start.x + start.y : 0);
}

void advanceWiggles(const Cast& cast, SimState& state) {
    // Uses velocity, not positions, so that a move made by an edit does not count as travel.
    for (const std::size_t index : cast.wigglers) {
        EntityState& entity = state.entities[index];
        entity.wiggleDistance += wiggleSpeed(cast.componentsOf(index), entity) * secondsPerTick;
    }
}

const Sequence* playingSequence(const Sprite& sprite, const EntityState& state) {
    const auto number = static_cast<std::size_t>(state.sequence);
    return number < sprite.sequences.size() ? &sprite.sequences[number] : nullptr;
}

std::size_t shownFrame(const Sprite& sprite, const EntityState& state) {
    const Sequence* sequence = playingSequence(sprite, state);
    return sequence ? sequence->frameAt(state.sequenceTicks) : 0;
}

} // namespace dabble
