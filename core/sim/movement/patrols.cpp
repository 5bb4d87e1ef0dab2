#include "core/sim/movement/patrols.h"

#include "core/sim/physics/footing.h"

namespace dabble {

namespace {

/// A patroller walks down a step of this height.
constexpr double highestStep = 0.25;

/// The least y of the normal of what a player could walk up.
double steepestWalkable() {
    static const double least = portable::cos(Agility().steepestSlope) - 1e-4;
    return least;
}

/// Looks at the ground ahead of one patroller.
class GroundProbe {
public:
    GroundProbe(const Solids& solids, std::size_t index, const EntityState& body, double way)
        : m_solids(solids), m_index(index), m_size(solids[index].box.size),
          m_toe(body.position + Vec2(way * m_size.x, -m_size.y) / 2), m_way(way) {}

    /// Whether the ground ends within `stride` of the toe. A slope is no drop, and nor is a gap
    /// that the body can bridge.
    bool seesDrop(double stride) const {
        if (leadsDownTo(stride))
            return false;
        const bool isBox = m_solids[m_index].shape == ColliderShape::Box;
        for (const double share : {0.125, 0.25, 0.5, 0.75})
            if (isBox || share <= 0.25)
                if (const auto depth = depthAt(stride + share * m_size.x);
                    depth && std::abs(*depth) <= highestStep)
                    return false;
        return true;
    }

private:
    /// How far the ground is below the soles, at `ahead` of the toe.
    std::optional<double> depthAt(double ahead) const {
        constexpr double steepest = 1.25; // The gradient of a slope that a player can walk.
        const double above = std::min(highestStep + std::max(0.0, ahead) * steepest, m_size.y);
        const double below = highestStep + (m_size.x + std::max(0.0, ahead)) * steepest;
        const Vec2 place = m_toe + Vec2(m_way * ahead, 0);
        const auto hit = m_solids.firstHit(m_index, place + Vec2(0, above), place - Vec2(0, below));
        return hit ? std::optional(hit->gap - above) : std::nullopt;
    }

    /// Whether there is ground at `ahead` that is level with the soles, or that slopes down from
    /// where the body stands. On a slope, a box rests on its heel.
    bool leadsDownTo(double ahead) const {
        constexpr int samples = 8;
        const double spacing = (ahead + m_size.x) / samples;
        auto depth = depthAt(ahead);
        for (int i = 1; depth && *depth > highestStep && i <= samples; ++i) {
            const auto behind = depthAt(ahead - i * spacing);
            if (behind && *depth - *behind > std::max(highestStep, 1.25 * spacing))
                return false;
            depth = behind ? behind : depth;
        }
        return depth && *depth <= highestStep;
    }

    const Solids& m_solids;
    std::size_t m_index;
    Vec2 m_size;
    Vec2 m_toe;
    double m_way;
};

bool meetsWall(const std::vector<Touch>& touches, double way) {
    return std::any_of(touches.begin(), touches.end(), [way](const Touch& touch) {
        return touch.normal.y < steepestWalkable() &&
               touch.normal.x * way < (touch.fixed ? -0.1 : -0.5);
    });
}

void walkPatrol(const Cast& cast, const Physics& physics, EntityState& body, std::size_t index) {
    const Patrol& patrol = *cast.componentsOf(index).patrol;
    const double stride = std::abs(patrol.speed) * secondsPerTick;
    const std::vector<Touch> touches = physics.touches(index);
    // Otherwise it only sets its speed sideways, and leaves the rest to gravity or the liquid.
    const bool walks = body.liquid == noIndex && cast.level().pull().y < 0 && body.rotation == 0;
    const double way = (patrol.speed < 0) == body.patrol.turned ? 1 : -1;
    std::optional<Touch> ground = groundAmong(touches, body, steepestWalkable(), way);
    if (walks && body.patrol.grounded)
        ground = followGround(physics.solids(), index, body, ground, steepestWalkable(), stride);
    body.patrol.grounded = ground.has_value();
    const Vec2 carried = ground && !cast.level().topDown ? ground->otherVelocity : Vec2();
    body.patrol.carried += carried.x * secondsPerTick;

    if (patrol.speed != 0) {
        const bool turns = isAtEndOfRange(cast, body, index, way) || meetsWall(touches, way) ||
                           (ground && patrol.turnsAtEdges && !cast.level().topDown &&
                            GroundProbe(physics.solids(), index, body, way).seesDrop(stride));
        body.patrol.turned = body.patrol.turned != turns;
        body.mirrored = (patrol.speed < 0) != body.patrol.turned;
    } else if (!ground) {
        return;
    }
    const double pace = body.patrol.turned ? -patrol.speed : patrol.speed;
    body.velocity.x = pace + carried.x;
    if (walks && ground) {
        body.velocity = walkingVelocity(ground->normal, carried, pace / ground->normal.y,
                                        -cast.level().pull().y);
        body.weightless = true;
    }
    body.awake = true;
}

} // namespace

bool isAtEndOfRange(const Cast& cast, const EntityState& body, std::size_t index, double way) {
    const double range = cast.componentsOf(index).patrol->range;
    return range > 0 &&
           (body.position.x - body.patrol.carried - cast.startOf(index).x) * way >= range;
}

void walkPatrols(const Cast& cast, const Physics& physics, SimState& state) {
    for (const std::size_t index : cast.patrollers) {
        EntityState& body = state.entities[index];
        if (body.isHeld() || body.stunTicks > 0)
            body.patrol.grounded = false;
        else
            walkPatrol(cast, physics, body, index);
    }
}

void flyLaunched(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.launched) {
        EntityState& body = state.entities[index];
        if (body.isHeld())
            continue;
        body.position += body.velocity * secondsPerTick;
        body.moved = body.moved || body.velocity != Vec2();
    }
}

} // namespace dabble
