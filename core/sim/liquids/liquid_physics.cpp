#include "core/sim/liquids/liquid_physics.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/schema/schema.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/liquids/wheels.h"

namespace dabble {
namespace {

/// dv/dt = drag (target - v) has the solution v(t) = target + (v - target) exp(-drag t).
double afterDrag(double velocity, double target, double drag) {
    return target + (velocity - target) * portable::exp(-drag * secondsPerTick);
}

/// Turns a raft, which is a body at least twice as wide as it is high, back to lying flat.
void levelRaft(const Entity& entity, EntityState& body) {
    constexpr double frequency = 4; // Of a critically damped spring, in radians a second.
    const Vec2 size = entity.transform.size;
    if (body.rotation == 0 || size.x < 2 * size.y || entity.mass->fixedRotation ||
        (entity.collider && entity.collider->shape == ColliderShape::Circle) ||
        hasTrait(entity, Trait::Upright))
        return;
    const double tilt = std::remainder(body.rotation, pi);
    body.spin -= frequency * (frequency * tilt + 2 * body.spin) * secondsPerTick;
}

} // namespace

Immersion immersionOf(const Cast& cast, const SimState& state, std::size_t entity) {
    const EntityState& body = state.entities[entity];
    const Liquid& liquid = *cast.componentsOf(static_cast<std::size_t>(body.liquid)).liquid;
    const auto& overrides = cast.componentsOf(entity).buoyancy;
    const Box box = bodyOf(cast, state, entity);
    const Bounds bounds = box.bounds();

    Immersion immersion;
    immersion.buoyancy =
        overrides ? overridden(liquid.defaultBuoyancy, *overrides) : liquid.defaultBuoyancy;
    Vec2 current = liquid.directionOfFlow;
    if (!liquid.isPlain()) {
        const LiquidContact contact =
            LiquidBody(cast, state, static_cast<std::size_t>(body.liquid)).contactWith(bounds);
        // Water round the ankles pulls less than water up to the waist.
        const double wet = contact.area / (bounds.size().x * bounds.size().y);
        current = contact.current * (liquid.flows ? std::min(1.0, 2 * wet) : 1);
        immersion.rise = contact.rise;
    }
    immersion.targetVelocity = current + Vec2(0, immersion.buoyancy.upthrust);
    immersion.restingY = body.surface + bounds.size().y * (immersion.buoyancy.waterline - 0.5) +
                         (body.position.y - box.centre.y);
    immersion.breaksSurface = bounds.max.y > body.surface;
    return immersion;
}

void applyLiquid(const Cast& cast, SimState& state, std::size_t index) {
    EntityState& body = state.entities[index];
    const Immersion immersion = immersionOf(cast, state, index);
    const Buoyancy& buoyancy = immersion.buoyancy;
    const Vec2 drift = body.velocity - body.propulsion;
    const Vec2 target = immersion.targetVelocity;
    body.weightless = true;
    body.propulsion = {};
    body.velocity = {afterDrag(drift.x, target.x, buoyancy.dragCoefficients.x),
                     afterDrag(drift.y, target.y + immersion.rise, buoyancy.dragCoefficients.y)};
    body.spin = afterDrag(body.spin, 0, buoyancy.angularDrag);

    // With upthrust alone, the body would rise clear, fall back, and flicker between the two.
    if (immersion.breaksSurface && target.y > 0 &&
        body.velocity.y >= std::min(0.0, 2 * immersion.rise))
        body.velocity.y = immersion.rise + ticksPerSecond * buoyancy.settleRate *
                                               (immersion.restingY - body.position.y);
    if (immersion.breaksSurface && target.y > 0)
        levelRaft(cast.componentsOf(index), body);
    body.stopIfCreeping();
}

void applyLiquids(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.dynamics)
        state.entities[index].weightless = false;

    for (const std::size_t index : state.submerged) {
        const EntityState& body = state.entities[index];
        if (isLoose(body) && !body.player.leaping && !isWading(cast.componentsOf(index), body) &&
            !isWheel(cast.componentsOf(index)))
            applyLiquid(cast, state, index);
    }
}

} // namespace dabble
