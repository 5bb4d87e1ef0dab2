// A host's body swims and floats by the same code as a player, and its host applies the result.

#include "core/sim/hosting/host_commands.h"
#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

/// One axis of the drift, once the host has made `wanted` into `velocity`. A wall stops the drift,
/// but does not turn a stroke into a drift away from it. Anything else is a push.
double driftAfter(double drift, double wanted, double velocity) {
    constexpr double rounding = 1e-3; // Hosts keep velocities in single precision.
    if (std::abs(velocity - wanted) < rounding)
        return drift;
    if (std::abs(velocity) > std::abs(wanted) || velocity * wanted < 0)
        return drift + velocity - wanted;
    return drift * wanted > 0 ? std::copysign(std::min(std::abs(drift), std::abs(velocity)), drift)
                              : drift;
}

} // namespace

void HostCommands::swim(std::size_t entity, const Stroke& stroke) {
    constexpr double weakestLeap = 1;
    Swimmer& own = takeOver(entity).swimmer;
    EntityState& body = m_state.entities[entity];
    const bool isWet = body.liquid != noIndex && !isWading(m_cast.componentsOf(entity), body);
    const bool leaps = isWet && own.swimming &&
                       stroke.velocity.y > std::max(own.velocity.y, 0.0) + weakestLeap &&
                       immersionOf(m_cast, m_state, entity).breaksSurface;
    body.player.leaping = isWet && (leaps || (body.player.leaping && stroke.velocity.y > 0));
    if (!isWet || body.player.leaping) {
        own = {.velocity = stroke.velocity, .drift = {}, .mirrored = body.mirrored};
        return;
    }
    if (std::exchange(own.swimming, true))
        own.drift = {driftAfter(own.drift.x, own.velocity.x, stroke.velocity.x),
                     driftAfter(own.drift.y, own.velocity.y, stroke.velocity.y)};
    else
        own.drift = stroke.velocity;
    own.velocity = stroke.velocity;

    // The body stands in for the swimmer, and then gets its own pose back.
    EntityState actual = body;
    body.rotation = own.rotation;
    body.mirrored = own.mirrored;
    for (own.owedTicks += stroke.seconds * ticksPerSecond; own.owedTicks >= 0.5; --own.owedTicks) {
        body.velocity = own.drift;
        applyLiquid(m_cast, m_state, entity);
        own.drift = body.velocity;
        PlayerBody(m_cast, m_sim.m_physics, m_state, entity)
            .swimFor(stroke.direction, stroke.boosts);
        own.velocity = body.velocity;
        body.position += body.velocity * secondsPerTick;
    }
    own.rotation = body.rotation;
    own.mirrored = body.mirrored;
    actual.player = body.player;
    body = actual;
}

} // namespace dabble
