#include "core/sim/creatures/creatures.h"
#include "core/sim/physics/footing.h"
#include "core/sim/player/player_body.h"

namespace dabble {

/// The player stays down by swimming, so an upthrust stronger than the swim speed lifts them off.
bool PlayerBody::canStayOnBottom() const {
    return !isFish() && m_direction.y <= 0 && m_immersion->targetVelocity.y <= m_agility.swimSpeed;
}

bool PlayerBody::wantsBottom() const {
    const Box now = box();
    const bool isWaistDeep = m_body.surface - now.bounds().min.y < 0.65 * now.size.y;
    if (m_player.stance == Stance::Suspended && m_direction.y >= 0 && !isWaistDeep &&
        (m_player.steering || m_immersion->targetVelocity.y > 0))
        return false;
    const Box upright{{now.centre.x, now.bounds().min.y + now.size.y / 2}, now.size};
    return m_body.rotation == 0 ||
           roomFor(m_physics.solids(), m_index, upright, length(now.size) / 2);
}

bool PlayerBody::turnTo(double rotation, Vec2 near) {
    const auto& collider = m_cast[m_index].collider;
    if (m_body.host.driven) { // Its host keeps it out of walls.
        m_body.rotation = rotation;
        return true;
    }
    const Box now = box();
    std::optional place = now.centre;
    if (collider && collider->shape != ColliderShape::Circle)
        place =
            roomFor(m_physics.solids(), m_index, {near, now.size, rotation}, length(now.size) / 2);
    const auto between =
        place ? m_physics.solids().firstHit(m_index, now.centre, *place) : std::nullopt;
    if (!place || (between && between->fixed && !between->oneWay))
        return false;
    m_body.position = *place - rotated(localBodyOf(m_cast.componentsOf(m_index)).centre, rotation);
    m_body.rotation = rotation;
    return true;
}

bool PlayerBody::standUpright() {
    // Keep the lowest point in place, so that the player is not put inside the floor.
    const Box now = box();
    return m_body.rotation == 0 || turnTo(0, {now.centre.x, now.bounds().min.y + now.size.y / 2});
}

void PlayerBody::turnTowards(double rotation) {
    const double next =
        turnedTowards(m_body.rotation, rotation, m_agility.turnRate * secondsPerTick);
    if (std::abs(next - m_body.rotation) < 1e-6)
        m_body.rotation = next;
    else
        turnTo(next, box().centre);
}

/// Limits `rise` so that swimming lifts the player only a little above the waterline. Leaving the
/// liquid takes a jump.
double PlayerBody::bobbed(double rise) {
    const double headroom =
        (m_immersion->restingY - m_body.position.y) * ticksPerSecond - m_body.velocity.y;
    if (rise <= 0 || headroom > m_agility.bobSpeed) {
        m_player.bobTicks = 0;
        return std::min(rise, std::max(0.0, headroom));
    }
    if (++m_player.bobTicks > ticksIn(m_agility.bobTime))
        return m_player.bobTicks == 1 ? std::max(0.0, headroom) : -m_agility.bobSpeed;
    const Bounds bounds = box().bounds();
    const double draught = m_body.surface - bounds.min.y - bounds.size().y / 10;
    return std::clamp(draught * ticksPerSecond - m_body.velocity.y, 0.0,
                      std::min(rise, m_agility.bobSpeed));
}

void PlayerBody::swimAsFish() {
    constexpr double speedUp = 0.12;
    constexpr double glide = 0.05;
    const double level = m_body.mirrored ? pi : 0;
    double heading = wrapAngle(m_body.rotation + level);
    if (m_player.steering)
        heading = turnedTowards(heading, angleOf(m_direction), m_agility.turnRate * secondsPerTick);
    else
        heading = turnedTowards(heading, level, m_agility.turnRate * secondsPerTick / 4);
    const double across = portable::cos(heading);
    const bool mirrored = std::abs(across) > 0.1 ? across < 0 : m_body.mirrored;
    if (turnTo(wrapAngle(mirrored ? heading - pi : heading), box().centre))
        m_body.mirrored = mirrored;

    const double boost = m_held.holds(Action::Boost) ? m_agility.boostFactor : 1;
    const double wanted = m_player.steering ? m_agility.swimSpeed * boost : 0;
    m_player.stroke += (wanted - m_player.stroke) * (wanted > m_player.stroke ? speedUp : glide);
    m_player.stroke = m_player.stroke < 1e-3 ? 0 : m_player.stroke;
    Vec2 stroke =
        rotated({m_body.mirrored ? -m_player.stroke : m_player.stroke, 0}, m_body.rotation);
    stroke.y = bobbed(std::abs(stroke.y) < 1e-4 ? 0 : stroke.y);
    m_body.velocity += stroke;
}

void PlayerBody::swimFor(Vec2 direction, bool boosts) {
    m_direction = direction;
    m_held = boosts ? Input().hold(Action::Boost) : Input();
    if (direction.x != 0 && !isFish())
        m_body.mirrored = direction.x < 0;
    if (m_immersion)
        swim();
}

void PlayerBody::swim() {
    m_player.drift = m_body.velocity;
    m_player.steering = m_direction != Vec2();
    m_player.idleTicks = m_player.steering ? 0 : m_player.idleTicks + 1;
    if (isFish()) {
        swimAsFish();
        return;
    }
    if (!m_player.steering) {
        if (m_player.idleTicks >= m_agility.uprightDelay * ticksPerSecond)
            turnTowards(0);
        return;
    }
    turnTowards(portable::atan2(m_direction.y, m_direction.x) - pi / 2);
    const double boost = m_held.holds(Action::Boost) ? m_agility.boostFactor : 1;
    Vec2 stroke = rotated({0, m_agility.swimSpeed * boost}, m_body.rotation);
    stroke.y = bobbed(std::abs(stroke.y) < 1e-4 ? 0 : stroke.y);
    m_body.velocity += stroke;
}

} // namespace dabble
