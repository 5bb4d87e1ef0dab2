#include "core/sim/movement/chasers.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/creatures/routes.h"
#include "core/sim/liquids/submersion.h"
#include "core/sim/movement/ground_walk.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/targets.h"

namespace dabble {
namespace {

/// A place within this distance counts as reached.
constexpr double arrivalDistance = 0.15;

class ChaserBody {
public:
    ChaserBody(const Cast& cast, const Physics& physics, SimState& state, std::size_t index)
        : m_cast(cast), m_physics(physics), m_state(state), m_index(index),
          m_entity(cast.componentsOf(index)), m_chaser(*m_entity.chaser),
          m_body(state.entities[index]),
          m_own(state.components.of<ChaserState>()[cast.idOf(index)]),
          m_isOnFoot(m_chaser.travel == Travel::Walk && !cast.level().topDown) {}

    void steer() {
        const bool sees = decide();
        const Move move = m_body.activity.move;
        const Vec2 goal = move == Move::Chase ? m_own.lastSeen : home();
        // A player who is being spoken to cannot run away.
        const bool waits = move == Move::Chase &&
                           (m_state.levelState.dialogue || m_state.levelState.over ||
                            (sees && length(goal - m_body.position) <= m_chaser.keepDistance));
        const double speed = move == Move::None || waits ? 0
                             : move == Move::Chase       ? m_chaser.speed
                                                         : m_chaser.homeSpeed;
        if (m_body.stunTicks > 0) {
            m_body.weightless = m_body.weightless || m_chaser.travel == Travel::Fly;
            m_body.patrol.grounded = false;
            m_own.velocity = m_body.velocity;
            return;
        }
        const Vec2 way =
            m_isOnFoot || speed == 0 ? wayTo(goal) : nextCorner(goal) - m_body.position;
        if (move != Move::None && std::abs(way.x) > arrivalDistance / 2)
            m_body.mirrored = way.x < 0;
        const Vec2 wanted =
            m_own.detour.empty() ? shortenedTo(way * 8, speed) : normalized(way) * speed;
        if (m_entity.walksOnLegs())
            m_own.velocity = wanted;
        else if (!m_isOnFoot)
            drift(wanted);
        else if (move != Move::None || !m_entity.patrol)
            walk(wanted.x);
    }

private:
    /// A platform takes its patroller's home along.
    Vec2 home() const { return m_cast.startOf(m_index) + Vec2(m_body.patrol.carried, 0); }

    Vec2 wayTo(Vec2 place) const {
        const Vec2 way = place - m_body.position;
        return m_isOnFoot ? Vec2(way.x, 0) : way;
    }

    /// Chooses between chasing, going home and resting. Returns whether it sees its quarry.
    bool decide() {
        const Move before = m_body.activity.move;
        const double range =
            before == Move::Chase ? std::max(m_chaser.range, m_chaser.giveUpRange) : m_chaser.range;
        const auto quarry =
            nearestTarget(m_cast, m_state, m_physics.solids(), m_index,
                          {m_chaser.tag, range, m_chaser.needsSight,
                           m_chaser.travel == Travel::Swim && !m_cast.level().topDown});
        Move move = before;
        if (quarry) {
            move = Move::Chase;
            m_own.lastSeen = m_state.entities[*quarry].position;
            m_own.patienceTicks = static_cast<int>(ticksIn(m_chaser.giveUpTime));
        } else if (before != Move::None && m_own.patienceTicks-- <= 0) {
            move = before == Move::Chase && m_chaser.goesHome ? Move::GoHome : Move::None;
            // A way home that takes three times as long as the straight one counts as barred.
            const double seconds =
                3 + 3 * length(wayTo(home())) / std::max(m_chaser.homeSpeed, 0.1);
            m_own.patienceTicks = static_cast<int>(ticksIn(std::min(seconds, 3600.0)));
        } else if (before == Move::GoHome && length(wayTo(home())) < arrivalDistance) {
            move = Move::None;
        }
        m_body.activity.become(move);
        if (move != before) {
            m_own.detour.clear();
            m_own.detourTicks = 0;
        }
        return quarry.has_value();
    }

    /// Where to head for next, on the shortest way round the walls to `goal`.
    Vec2 nextCorner(Vec2 goal) {
        constexpr int replanTicks = 20;
        constexpr double widestDetour = 6;
        if (m_own.detourTicks-- <= 0) {
            m_own.detourTicks = replanTicks;
            const Vec2 size = localBodyOf(m_entity).size;
            const double radius = std::max(size.x, size.y) / 2;
            WallQuery around(boundsAround(m_body.position, goal, widestDetour));
            around.addSolids(m_cast, m_state, m_physics.solids(), m_index,
                             WallQuery::Kinds::Scenery);
            const std::vector<Vec2> corners =
                around.firstHit(m_body.position, goal) ||
                        !around.isClear(m_body.position, goal, radius)
                    ? findRoute(around, m_body.position, goal, radius).corners
                    : std::vector<Vec2>();
            m_own.detour.assign(corners.rbegin() + (corners.empty() ? 0 : 1), corners.rend());
        }
        while (!m_own.detour.empty() &&
               length(m_own.detour.back() - m_body.position) < 2 * arrivalDistance)
            m_own.detour.pop_back();
        return m_own.detour.empty() ? goal : m_own.detour.back();
    }

    void walk(double pace) {
        GroundWalk step(m_cast, m_physics, m_state, m_index, pace < 0 ? -1 : 1, std::abs(pace));
        m_body.patrol.carried += step.groundVelocity().x * secondsPerTick;
        const bool isWalled = pace != 0 && step.isGrounded() && step.meetsWall();
        const bool jumps = isWalled && m_chaser.jumpHeight > 0 && m_body.liquid == noIndex;
        const bool halts =
            (isWalled && !jumps) || (pace != 0 && m_chaser.stopsAtEdges && step.seesDrop());
        if (halts && m_body.activity.move == Move::GoHome)
            m_own.patienceTicks = 0;
        if (pace != 0 || step.isGrounded())
            step.walk(halts ? 0 : pace);
        if (jumps) {
            m_body.velocity.y =
                launchSpeedFor(m_chaser.jumpHeight, std::abs(m_cast.level().pull().y));
            m_body.weightless = m_body.patrol.grounded = false;
        }
    }

    /// Flies, swims, or walks as seen from above.
    void drift(Vec2 wanted) {
        constexpr double response =
            0.25; // The share of the way to the wanted velocity, in each step.
        const bool swims = m_chaser.travel == Travel::Swim && !m_cast.level().topDown;
        if (swims && m_body.liquid == noIndex)
            return;
        Vec2& velocity = m_own.velocity;
        velocity =
            length(wanted - velocity) < 0.01 ? wanted : velocity + (wanted - velocity) * response;
        const Box body = bodyOf(m_cast, m_state, m_index);
        const auto leaves = [&](Vec2 reach) {
            return swims && !liquidAt(m_cast, m_state, body.centre + reach);
        };
        const Vec2 half = body.size / 2;
        if (velocity.y > 0 && leaves({0, half.y + velocity.y * secondsPerTick}))
            velocity.y = 0;
        if (leaves({std::copysign(half.x, velocity.x), -half.y / 2}))
            velocity.x = 0;
        m_body.velocity = velocity;
        if (m_chaser.travel == Travel::Walk)
            m_body.velocity += floorAt(m_cast, m_state, m_physics.solids(), m_body.position).belt;
        m_body.propulsion = {};
        m_body.weightless = m_body.awake = true;
    }

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    std::size_t m_index;
    const Entity& m_entity;
    const Chaser& m_chaser;
    EntityState& m_body;
    ChaserState& m_own;
    bool m_isOnFoot;
};

} // namespace

void steerChasers(const Cast& cast, const Physics& physics, SimState& state) {
    for (const std::size_t index : cast.chasers)
        if (!state.entities[index].isHeld())
            ChaserBody(cast, physics, state, index).steer();
}

} // namespace dabble
