#include "core/sim/liquids/wheels.h"

#include "core/sim/liquids/liquid_body.h"
#include "core/sim/liquids/liquid_physics.h"

namespace dabble {
namespace {

/// The spin that moves the place at `arm` as near to `velocity` as a turn can. Near the axle,
/// liquid has little leverage.
double spinAlong(Vec2 arm, Vec2 velocity, double radius) {
    return cross(arm, velocity) / std::max(dot(arm, arm), radius * radius / 4);
}

void turnInCurrent(const Cast& cast, SimState& state, std::size_t index, double radius) {
    EntityState& wheel = state.entities[index];
    const auto liquid = static_cast<std::size_t>(wheel.liquid);
    // A wheel is round, so its bounds do not grow as it turns.
    const LiquidContact contact =
        LiquidBody(cast, state, liquid)
            .contactWith(boundsAround(wheel.position, wheel.position, radius));
    if (contact.area == 0)
        return;
    const double target = spinAlong(contact.centre - wheel.position, contact.current, radius);
    const double drag = immersionOf(cast, state, index).buoyancy.angularDrag;
    wheel.spin = target + (wheel.spin - target) * portable::exp(-drag * secondsPerTick);
}

void turnUnderStreams(const Cast& cast, const FlowState& flow, EntityState& wheel, double radius,
                      Events& events) {
    // A square unit of falling liquid brings a wheel to its own speed in this many seconds.
    constexpr double catchingUp = 0.15;
    for (const Parcel& parcel : flow.parcels) {
        const Vec2 arm = parcel.position / cellsPerUnit - wheel.position;
        if (dot(arm, arm) > radius * radius)
            continue;
        const Vec2 velocity = parcel.velocity * ticksPerSecond / cellsPerUnit;
        if (const auto liquid = length(arm - velocity * secondsPerTick) > radius
                                    ? cast.indexOf(flow.liquids[parcel.liquid].id)
                                    : std::nullopt)
            events.landings.push_back(
                {*liquid, wheel.position + arm, length(velocity), areaOf(parcel.volume)});
        const double target = spinAlong(arm, velocity, radius);
        wheel.spin += (target - wheel.spin) *
                      std::min(1.0, areaOf(parcel.volume) * secondsPerTick / catchingUp);
    }
}

} // namespace

bool isWheel(const Entity& entity) {
    const double reach = std::min(entity.transform.size.x, entity.transform.size.y) / 8;
    return entity.isDynamic() &&
           std::any_of(entity.joints.begin(), entity.joints.end(), [&](const Joint& joint) {
               return joint.kind == JointKind::Hinge && joint.enabled &&
                      length(joint.anchor) <= reach;
           });
}

void turnWheels(const Cast& cast, SimState& state, Events& events) {
    if (cast.liquids.empty())
        return;
    for (const std::size_t index : cast.jointed) {
        const Entity& entity = cast.componentsOf(index);
        EntityState& wheel = state.entities[index];
        if (!isWheel(entity) || !isLoose(wheel))
            continue;
        const double radius = std::max(entity.transform.size.x, entity.transform.size.y) / 2;
        if (wheel.liquid != noIndex)
            turnInCurrent(cast, state, index, radius);
        turnUnderStreams(cast, state.flow, wheel, radius, events);
        wheel.stopIfCreeping();
    }
}

} // namespace dabble
