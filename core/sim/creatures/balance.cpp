// How legs carry a body: holding it up, driving it, stumbling, falling and getting up.

#include "core/sim/creatures/creatures.h"
#include "core/sim/creatures/leg_layout.h"
#include "core/sim/creatures/leg_steering.h"
#include "core/sim/creatures/legs.h"
#include "core/sim/liquids/liquid_physics.h"
#include "core/sim/movement/riders.h"
#include "core/sim/physics/wall_query.h"

namespace dabble {
namespace {

/// The angular frequency of the spring that holds the hips up, in radians a second.
constexpr double legSpring = 16;
constexpr int risingTicks = 27;
constexpr int longestStumble = 90;
/// A body rising this much faster than its legs drove it has jumped or been thrown.
constexpr double thrownSpeed = 2.5;
constexpr double lyingAngle = 1.9;

/// A short-lived controller that steps one body on legs.
class Walker {
public:
    Walker(const Cast& cast, const Physics& physics, SimState& state, Events& events,
           std::size_t index)
        : m_cast(cast), m_physics(physics), m_state(state), m_events(events), m_index(index),
          m_entity(cast[index]), m_legs(*m_entity.legs), m_balance(m_legs.balance),
          m_body(state.entities[index]), m_own(fitLegs(cast, state, index)),
          m_topDown(cast.level().topDown), m_layout(m_legs, m_body, m_own.heading, m_topDown),
          m_gravity(std::abs(cast.level().pull().y)) {}

    void step() {
        const Stance stance = m_body.player.stance;
        const bool swims = m_body.liquid != noIndex && !m_body.player.leaping && !m_topDown &&
                           !isWading(m_entity, m_body);
        if (!isLoose(m_body) || (m_entity.player && (swims || stance == Stance::Climbing))) {
            become(Posture::Standing);
            m_own.supported = m_own.leaping = false;
            m_own.lurch = 0;
            m_own.groundVelocity = {};
        } else {
            feelShove();
            recover();
            const bool steers = m_own.posture == Posture::Standing && m_body.stunTicks == 0;
            const Vec2 wanted =
                steers ? wantedVelocity(m_cast, m_physics, m_state, m_index) : Vec2();
            if (m_topDown)
                m_own.supported = m_own.posture != Posture::Fallen;
            else
                holdUp(wanted);
            drive(wanted);
            turn(wanted);
            m_body.awake = true;
        }
        m_own.driven = m_body.velocity;
    }

private:
    void become(Posture posture) {
        m_own.posture = posture;
        m_own.postureTicks = 0;
    }

    /// Detects shoves. A wall only removes speed, so any added speed or reversal is a shove.
    void feelShove() {
        const Vec2 now = m_layout.alongGround(m_body.velocity - m_own.groundVelocity);
        const Vec2 meant = m_layout.alongGround(m_own.driven - m_own.groundVelocity);
        const bool shoved = length(now) > length(meant) + 0.01 || dot(now, meant) < 0;
        m_own.lurch = m_own.lurch < 0.01 ? 0 : m_own.lurch * 0.9;
        if (!shoved || m_own.posture == Posture::Fallen)
            return;
        m_own.lurch += std::min(length(now - meant), length(now));
        if (m_own.lurch >= m_balance.toppleSpeed) {
            become(Posture::Fallen);
            m_own.tilt = now.x > 0 ? -1 : 1;
            m_own.lurch = 0;
            m_body.player.jumping = false;
            playNearby(m_cast, m_state, m_events, m_legs.fallSound, m_body.position);
        } else if (m_own.lurch >= m_balance.toppleSpeed / 4 && m_own.posture == Posture::Standing) {
            become(Posture::Stumbling);
        }
    }

    bool liesOnSomething() const {
        return m_topDown || m_body.liquid != noIndex || !m_physics.touches(m_index).empty();
    }

    void recover() {
        const double speed = length(m_layout.alongGround(m_body.velocity - m_own.groundVelocity));
        if (m_own.posture == Posture::Fallen) {
            m_own.postureTicks += liesOnSomething() || m_own.postureTicks > 0 ? 1 : 0;
            if (m_own.postureTicks > ticksIn(m_balance.downTime))
                become(Posture::Rising);
        } else if (m_own.posture == Posture::Rising) {
            if (++m_own.postureTicks >= risingTicks)
                become(Posture::Standing);
        } else if (m_own.posture == Posture::Stumbling) {
            if (++m_own.postureTicks > longestStumble || speed < 0.2)
                become(Posture::Standing);
        }
    }

    /// Returns the ground under the body, and the lowest y at which its centre clears nearby
    /// ground.
    std::pair<std::optional<WallHit>, double> probeGround(double wanted) {
        const Vec2 half = m_entity.transform.size / 2;
        const double way = wanted < 0 ? -1 : 1;
        const double ahead = half.x + std::min(0.14 * std::abs(wanted), m_legs.reach);
        const Vec2 down(0, std::max(m_legs.reach - m_legs.hips.y, half.y + 0.1));
        WallQuery around(boundsAround(m_body.position, m_body.position - down, ahead));
        around.addSolids(m_cast, m_state, m_physics.solids(), m_index,
                         m_body.player.passing ? WallQuery::Kinds::Dropping
                                               : WallQuery::Kinds::Footing);
        const auto floorAt = [&](double across) {
            const Vec2 from = m_body.position + Vec2(across, 0);
            const auto hit = around.firstHit(from, from - down);
            return hit && hit->isFloor() ? hit : std::nullopt;
        };
        const double highestStep = 0.8 * m_layout.height();
        std::optional<WallHit> ground;
        double top = m_body.position.y - down.y - half.y;
        for (const double across : {0.0, 0.9 * half.x, -0.9 * half.x}) {
            const auto hit = floorAt(across);
            if (hit && (!ground || hit->point.y > ground->point.y + highestStep))
                ground = hit;
            top = hit ? std::max(top, hit->point.y) : top;
        }
        // Rise before the body reaches a step.
        if (const auto next = ground && wanted != 0 ? floorAt(way * ahead) : std::nullopt;
            next && next->point.y <= ground->point.y + highestStep)
            top = std::max(top, next->point.y);
        const double lowest = top + half.y + 0.1 * m_layout.height();
        // Feet on both sides of a gap bridge it.
        if (const auto feet = ground ? std::vector<Vec2>() : supportOf(m_own, false);
            feet.size() > 1 && !m_body.player.passing &&
            distanceOutside(feet, m_body.position, false) == 0)
            ground = WallHit{(feet.front() + feet.back()) / 2, {0, 1}, {}};
        return {ground, lowest};
    }

    /// Puts the body's weight on a raft under it, until the liquid is up to the body's middle.
    void pressOnRaft(Vec2 foothold) {
        if (m_state.submerged.empty())
            return;
        const auto ground = m_physics.solids().firstHit(m_index, {foothold.x, m_body.position.y},
                                                        foothold - Vec2(0, 0.1));
        if (!ground || !isAfloat(m_cast, m_state, *ground))
            return;
        EntityState& raft = m_state.entities[ground->other];
        const double dry = std::clamp(
            2 * (m_body.position.y - raft.surface) / m_entity.transform.size.y, 0.0, 1.0);
        const double kg = m_entity.mass->kg;
        raft.velocity.y -= dry * m_gravity * secondsPerTick * kg /
                           (kg + m_cast.componentsOf(ground->other).mass->kg);
    }

    void holdUp(Vec2 wanted) {
        double& rise = m_body.velocity.y;
        const double climb = rise - m_own.groundVelocity.y;
        m_own.leaping = climb > 0 && (m_own.leaping || m_body.player.jumping ||
                                      std::min(climb, rise - m_own.driven.y) > thrownSpeed);
        const auto [ground, lowest] = probeGround(wanted.x);
        const double share = m_own.posture == Posture::Rising
                                 ? static_cast<double>(m_own.postureTicks) / risingTicks
                                 : 1;
        const double wantedY =
            ground ? std::max(lowest, ground->point.y + share * m_layout.height() - m_legs.hips.y)
                   : 0;
        // A runner has no foot down for a moment, but feet that cannot land carry nothing.
        const bool footed = m_own.unplantedTicks <= 2 * ticksIn(m_legs.gait.stepTime) + 10;
        const bool wasSupported = m_own.supported;
        m_own.supported = ground && footed && !m_own.leaping && m_own.posture != Posture::Fallen &&
                          (m_own.supported || m_body.position.y < wantedY + 0.1 * m_legs.reach);
        if (!m_own.supported)
            return;
        // Planted feet take the body along when the ground starts, stops or turns round.
        if (wasSupported)
            m_body.velocity.x += ground->velocity.x - m_own.groundVelocity.x;
        m_own.groundVelocity = ground->velocity;
        pressOnRaft(ground->point);
        m_own.onLedge = ground->oneWay;
        if (!m_entity.player && !m_entity.patrol && m_legs.chase.leap > 0 &&
            isBlocked(m_physics, m_index, wanted)) {
            rise = std::sqrt(2 * m_gravity * m_legs.chase.leap);
            m_own.leaping = true;
            m_own.supported = false;
            return;
        }
        const double slope =
            (m_body.velocity.x - ground->velocity.x) * -ground->normal.x / ground->normal.y;
        const Gait spring{.stiffness = legSpring * legSpring, .damping = 1.4 * legSpring};
        const double guide = ground->velocity.y + slope;
        const double error = wantedY + guide * secondsPerTick - m_body.position.y;
        // Legs push, and cannot pull the body down much faster than it would fall.
        rise = std::max(trackedVelocity(spring, {0, rise}, {0, error}, {0, guide}).y,
                        rise - 2 * m_gravity * secondsPerTick);
        m_body.weightless = true;
    }

    void drive(Vec2 wanted) {
        double grip = m_balance.acceleration;
        if (m_own.posture == Posture::Fallen)
            grip = liesOnSomething() ? 14 : 0;
        else if (m_own.posture == Posture::Stumbling || m_body.stunTicks > 0)
            grip = m_own.supported ? std::min(grip, 1.5 * m_balance.toppleSpeed) : 0;
        const Vec2 change = m_layout.alongGround(wanted + m_own.groundVelocity - m_body.velocity);
        m_body.velocity += shortenedTo(change, grip * secondsPerTick);
    }

    void turn(Vec2 wanted) {
        constexpr double turnRate = 9 * secondsPerTick;
        const double sideways = m_body.velocity.x - m_own.groundVelocity.x;
        if (m_topDown) {
            if (m_own.posture == Posture::Fallen)
                m_own.heading = wrapAngle(m_own.heading + m_own.tilt * 2 * length(m_body.velocity) *
                                                              secondsPerTick);
            else if (wanted != Vec2())
                m_own.heading = turnedTowards(m_own.heading, angleOf(wanted), turnRate);
            faceAlong(m_cast, m_index, m_body, m_own.heading, Facing::Turn);
            return;
        }
        if (wanted.x != 0)
            m_body.mirrored = wanted.x < 0;
        double lean = 0;
        if (m_own.posture == Posture::Fallen)
            lean = m_own.tilt * lyingAngle;
        else if (m_own.posture == Posture::Stumbling)
            lean = std::clamp(-sideways / m_balance.toppleSpeed, -0.7, 0.7);
        m_body.rotation = turnedTowards(
            m_body.rotation, lean, m_own.posture == Posture::Rising ? turnRate * 0.7 : turnRate);
    }

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    Events& m_events;
    std::size_t m_index;
    const Entity& m_entity;
    const Legs& m_legs;
    const Balance& m_balance;
    EntityState& m_body;
    LegsState& m_own;
    bool m_topDown;
    LegLayout m_layout;
    double m_gravity;
};

} // namespace

void carryOnLegs(const Cast& cast, const Physics& physics, SimState& state, Events& events) {
    for (const std::size_t index : cast.legged)
        if (cast[index].walksOnLegs())
            Walker(cast, physics, state, events, index).step();
}

} // namespace dabble
