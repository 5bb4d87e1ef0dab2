#include "core/sim/movement/ground_walk.h"

#include "core/sim/physics/footing.h"
#include "core/sim/physics/surfaces.h"

namespace dabble {
namespace {

/// A walker goes down a step of this height.
constexpr double highestStep = 0.25;

/// The least y of the normal of what a player could walk up.
double steepestWalkable() {
    static const double least = portable::cos(Agility().steepestSlope) - 1e-4;
    return least;
}

/// Looks at the ground ahead of one walker.
class GroundProbe {
public:
    GroundProbe(const Solids& solids, std::size_t index, const Box& body, double way)
        : m_solids(solids), m_index(index), m_size(body.size),
          m_toe(body.centre + Vec2(way * m_size.x, -m_size.y) / 2), m_way(way) {}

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

} // namespace

GroundWalk::GroundWalk(const Cast& cast, const Physics& physics, SimState& state, std::size_t index,
                       double way, double speed)
    : m_cast(cast), m_solids(physics.solids()), m_body(state.entities[index]), m_index(index),
      m_way(way), m_stride(speed * secondsPerTick), m_touches(physics.touches(index)),
      m_ground(groundAmong(m_touches, m_body, steepestWalkable(), way)),
      m_followsGround(m_body.liquid == noIndex && cast.level().pull().y < 0 &&
                      m_body.rotation == 0) {
    if (m_followsGround && m_body.patrol.grounded)
        m_ground = followGround(m_solids, index, m_body, m_ground, steepestWalkable(), m_stride);
    m_body.patrol.grounded = isGrounded();
}

bool GroundWalk::meetsWall() const {
    return std::any_of(m_touches.begin(), m_touches.end(), [this](const Touch& touch) {
        return touch.normal.y < steepestWalkable() &&
               touch.normal.x * m_way < (touch.fixed ? -0.1 : -0.5);
    });
}

bool GroundWalk::seesDrop() const {
    return m_ground && !m_cast.level().topDown &&
           GroundProbe(m_solids, m_index, uprightBoxOf(m_solids[m_index], m_body.position), m_way)
               .seesDrop(m_stride);
}

void GroundWalk::walk(double pace) {
    m_body.velocity.x = pace + groundVelocity().x;
    m_body.awake = true;
    if (!m_followsGround || !m_ground)
        return;
    const Vec2 normal = m_ground->normal;
    const double belt =
        floorUnder(m_cast, m_solids, uprightBoxOf(m_solids[m_index], m_body.position), *m_ground)
            .beltSpeed(normal);
    m_body.velocity =
        walkingVelocity(normal, groundVelocity(), pace / normal.y + belt, -m_cast.level().pull().y);
    m_body.weightless = true;
}

} // namespace dabble
