// When each foot steps, where to, and how it gets there.

#include "core/sim/creatures/creatures.h"
#include "core/sim/creatures/leg_layout.h"
#include "core/sim/creatures/legs.h"
#include "core/sim/physics/wall_query.h"

namespace dabble {
namespace {

constexpr double quickestStep = 4 * secondsPerTick;
/// Only this many of a body's feet play step sounds.
constexpr std::size_t heardFeet = 4;

/// A short-lived controller that moves one body's feet for one tick.
class Stepper {
public:
    Stepper(const Cast& cast, const Physics& physics, SimState& state, Events& events,
            std::size_t index)
        : m_cast(cast), m_state(state), m_events(events), m_entity(cast[index]),
          m_legs(*m_entity.legs), m_gait(m_legs.gait), m_body(state.entities[index]),
          m_own(fitLegs(cast, state, index)),
          m_layout(m_legs, m_body, m_own.heading, cast.level().topDown),
          m_around(boundsAround(m_own.place, m_body.position,
                                m_legs.reach + m_legs.hipSpread + length(m_legs.hips) + 0.5)),
          m_key(RandomKey().with(m_entity.id).with("feet")),
          m_travel(m_body.position - m_own.place), m_half(m_layout.halfStride()) {
        m_around.addSolids(cast, state, physics.solids(), index,
                           m_body.player.passing ? WallQuery::Kinds::Dropping
                                                 : WallQuery::Kinds::Footing);
    }

    void step() {
        measurePace();
        for (std::size_t i = 0; i < m_own.feet.size(); ++i)
            if (m_own.feet[i].phase == FootPhase::Planted)
                stay(i);
        if (m_canStand)
            chooseSteps();
        bool anyPlanted = false;
        for (std::size_t i = 0; i < m_own.feet.size(); ++i) {
            if (m_own.feet[i].phase == FootPhase::Stepping)
                swing(i);
            if (m_own.feet[i].phase == FootPhase::Loose)
                dangle(i);
            anyPlanted = anyPlanted || m_own.feet[i].phase == FootPhase::Planted;
        }
        m_own.unplantedTicks = anyPlanted ? 0 : std::min(m_own.unplantedTicks + 1, 1'000'000);
        m_own.place = m_body.position;
        if (m_entity.walksOnLegs() || !m_layout.topDown())
            return;
        if (m_entity.isFollower() || m_entity.isSchool())
            m_own.heading = m_body.heading;
        else if (m_moving > 0.5)
            m_own.heading = turnedTowards(m_own.heading, angleOf(m_course), 8 * secondsPerTick);
    }

private:
    void measurePace() {
        const Vec2 now = m_layout.alongGround(m_travel * ticksPerSecond - m_own.groundVelocity);
        m_own.pace += (now - m_own.pace) * 0.5;
        const double speed = length(m_own.pace);
        m_own.pace = speed < 1e-6 ? Vec2() : m_own.pace;
        m_course = normalized(m_own.pace);
        m_moving = std::min(1.0, speed * m_gait.stepTime / (0.3 * m_half));
        // A step lasts no longer than a foot stays down, so one foot of each pair is always down.
        m_stepTime =
            std::max(quickestStep, std::min(m_gait.stepTime, 2 * m_half / std::max(speed, 1e-9)));
        m_canStand = m_own.posture != Posture::Fallen && !m_own.leaping && !m_body.isDead() &&
                     (!m_entity.player || m_body.player.stance != Stance::Suspended);
    }

    /// Where the foot belongs, at the height of its hip. A biped's feet walk in one line.
    Vec2 placeOf(std::size_t i) const {
        const double splay = m_legs.feet <= 2 && !m_layout.topDown() ? 1 - m_moving : 1;
        return m_layout.hip(i) + m_layout.splay(i) * splay + m_own.feet[i].scatter;
    }

    /// The ground at `wanted`. At a wall or an edge, the nearest ground that is in reach.
    std::optional<Vec2> groundFor(std::size_t i, Vec2 wanted) const {
        const Vec2 hip = m_layout.hip(i);
        wanted = hip + shortenedTo(wanted - hip, 0.95 * m_legs.reach);
        const auto wall = m_around.firstHit(hip, wanted);
        if (wall && wall->isFloor() && !m_layout.topDown())
            return wall->point;
        if (wall)
            wanted = hip + (wall->point - hip) * 0.9;
        if (m_layout.topDown())
            return wanted;
        // Back towards the hip, and then to each side of it.
        const double way = wanted.x - hip.x;
        const double aside = std::copysign(0.4 * m_legs.reach, way);
        for (const double across :
             {way, 0.7 * way, 0.35 * way, 0.0, -aside / 2, aside / 2, -aside, aside}) {
            const Vec2 above = hip + Vec2(across, 0);
            const double depth = std::sqrt(0.98 * m_legs.reach * m_legs.reach - across * across);
            if (const auto hit = m_around.firstHit(above, above - Vec2(0, depth));
                hit && hit->isFloor())
                return hit->point;
        }
        return std::nullopt;
    }

    std::optional<WallHit> floorUnder(Vec2 point, double above, double below) const {
        const auto hit = m_around.firstHit(point + Vec2(0, above), point - Vec2(0, below));
        return hit && hit->isFloor() ? hit : std::nullopt;
    }

    /// Moves a planted foot with the ground, and frees it if the ground is gone or out of reach.
    void stay(std::size_t i) {
        Foot& foot = m_own.feet[i];
        bool held = m_own.posture != Posture::Fallen;
        if (!m_layout.topDown()) {
            const auto floor = floorUnder(foot.position + foot.velocity * secondsPerTick, 0.1, 0.1);
            held = held && floor;
            if (floor && (floor->velocity != Vec2() || foot.velocity != Vec2())) {
                foot.position = {foot.position.x + floor->velocity.x * secondsPerTick,
                                 floor->point.y};
                foot.velocity = floor->velocity;
            }
        }
        foot.guide = foot.position;
        if (held && length(foot.position - m_layout.hip(i)) <= m_legs.reach)
            return;
        foot.phase = FootPhase::Loose;
        if (m_canStand)
            beginStep(i);
    }

    /// True if the foot's partner and the feet before and behind it are down, or nearly down.
    bool mayLift(std::size_t i) const {
        const auto isUp = [this](std::size_t other) {
            return other < m_own.feet.size() && m_own.feet[other].phase == FootPhase::Stepping &&
                   m_own.feet[other].progress < 0.8;
        };
        return !isUp(i ^ 1) && (m_gait.randomness > 0.5 || !(isUp(i + 2) || isUp(i - 2)));
    }

    /// The foot's distance from its rest position, as a fraction of the distance that makes it
    /// step.
    double strainOf(std::size_t i) const {
        const Foot& foot = m_own.feet[i];
        const Vec2 offset = m_layout.alongGround(foot.position - placeOf(i));
        // A foot that is ahead will soon be where it belongs.
        const double ahead = std::clamp(dot(offset, m_course), 0.0, 2 * m_half) * m_moving;
        return length(offset - m_course * ahead) /
               (m_half * foot.patience * (0.4 + 0.6 * m_moving));
    }

    void chooseSteps() {
        std::vector<std::pair<double, std::size_t>> strains;
        bool anyUp = false;
        for (std::size_t i = 0; i < m_own.feet.size(); ++i) {
            anyUp = anyUp || m_own.feet[i].phase == FootPhase::Stepping;
            if (m_own.feet[i].phase == FootPhase::Planted)
                strains.emplace_back(strainOf(i), i);
        }
        std::sort(strains.begin(), strains.end(), std::greater<>());
        // The centre of mass is judged where it will be by the time that a step is well under way.
        const Vec2 centre = m_body.position + m_own.pace * (0.4 * m_stepTime);
        const double sole = m_layout.topDown() ? 0.3 * m_half : 0.05 * m_half;
        bool toppling = !anyUp && distanceOutside(supportOf(m_own, m_layout.topDown()), centre,
                                                  m_layout.topDown()) > sole;
        const RandomKey now = m_key.with(static_cast<std::uint64_t>(m_state.levelState.clock));
        for (const auto& [strain, i] : strains) {
            const bool fidgets =
                now.with(i).fraction() < 0.004 * m_gait.randomness * m_gait.randomness;
            const bool due = strain > 1 || (std::exchange(toppling, false) && strain > 0.2);
            if (mayLift(i) && (fidgets || (due && wouldGain(i))))
                beginStep(i);
        }
    }

    /// Whether a step would help. By a wall or an edge, a foot may already be as near its rest
    /// position as it can get.
    bool wouldGain(std::size_t i) const {
        if (m_moving > 0.5)
            return true;
        const auto ground = groundFor(i, placeOf(i));
        return ground && length(*ground - m_own.feet[i].position) > 0.15 * m_half;
    }

    void beginStep(std::size_t i) {
        Foot& foot = m_own.feet[i];
        const RandomKey key = m_key.with(i).with(++foot.steps).with("step");
        const auto varied = [&](std::uint64_t purpose, double amount) {
            return 1 + amount * m_gait.randomness * (2 * key.with(purpose).fraction() - 1);
        };
        // Aim as far ahead as the foot is behind, blended towards a full stride.
        const double reflected = std::clamp(dot(placeOf(i) - foot.position, m_course), 0.0, m_half);
        foot.ahead = (reflected + 2 * m_half) / 3 * varied(0, 0.8);
        foot.scatter = m_layout.alongGround(Vec2(varied(1, 0.6) - 1, varied(2, 0.6) - 1) * m_half);
        foot.lift = m_gait.lift * varied(3, 0.7);
        foot.haste = varied(4, 0.45);
        foot.patience = varied(5, 0.6);
        foot.start = foot.guide = foot.position;
        foot.progress = 0;
        foot.phase = FootPhase::Stepping;
    }

    void swing(std::size_t i) {
        Foot& foot = m_own.feet[i];
        foot.progress += secondsPerTick * foot.haste / m_stepTime;
        // Both ends are pinned to the body, so that the curve keeps up with it at any speed.
        foot.start += m_layout.alongGround(m_travel);
        const auto ground = groundFor(i, placeOf(i) + m_course * (foot.ahead * m_moving));
        if (!ground || !m_canStand || foot.progress > 3) {
            foot.phase = FootPhase::Loose;
            return;
        }
        foot.target = *ground;
        const double share = std::min(foot.progress, 1.0);
        const double lift = foot.lift * (0.5 + 0.5 * m_moving);
        if (m_layout.topDown()) {
            const Vec2 curve = stepCurve({}, {1, 0}, lift, share);
            foot.raised = curve.y;
            track(i, foot.start + (foot.target - foot.start) * curve.x);
            if (foot.progress >= (length(foot.target - foot.position) < m_half / 2 ? 1 : 1.5))
                plant(i, foot.position, {});
            return;
        }
        // An overdue foot has been blocked by something, and comes down where it is.
        const bool overdue = foot.progress > 1.3;
        if (overdue)
            foot.guide = foot.position;
        track(i, overdue ? foot.position - Vec2(0, 0.1 * m_legs.reach)
                         : stepCurve(foot.start, foot.target, lift, share));
        if (const auto floor = floorUnder(foot.position, 0.01, 0.12 * m_legs.reach);
            floor && foot.progress >= 1 - 1e-9)
            plant(i, floor->point, floor->velocity);
    }

    void dangle(std::size_t i) {
        Foot& foot = m_own.feet[i];
        const RandomKey key = m_key.with(i);
        const double unrest = m_own.posture == Posture::Fallen ? 0.35 : 0.5 * m_gait.randomness;
        const double time =
            secondsOf(m_state) * (m_own.posture == Posture::Fallen ? 7 : 1.5) + key.fraction();
        const Vec2 sway(smoothNoise(key, time), smoothNoise(key.with(1), time));
        const Vec2 hang = rotated(m_layout.splay(i) - Vec2(0, 0.9 * m_layout.height()),
                                  m_layout.topDown() ? 0 : m_body.rotation);
        // Legs trail behind a leap, and reach down for the landing.
        const Vec2 trail(-1.5 * m_travel.x, -3 * std::max(m_travel.y, 0.0));
        const Vec2 offset = hang + trail + sway * (unrest * m_legs.reach);
        foot.raised = 0;
        // Push out a foot that is inside the ground, as when legs are added to a crate.
        if (const auto surface = m_around.firstHit(m_body.position, foot.position))
            foot.position = surface->point;
        const auto met = track(i, m_layout.hip(i) + shortenedTo(offset, m_legs.reach));
        if (!m_canStand)
            return;
        if (m_layout.topDown()) {
            plant(i, foot.position, {});
        } else if (const auto floor =
                       floorUnder(foot.position, 0.01, met ? 0.1 : 0.15 * m_legs.reach)) {
            plant(i, floor->point, floor->velocity);
        } else if (groundFor(i, placeOf(i))) {
            beginStep(i);
            foot.lift = 0;
            foot.progress = 0.5;
        }
    }

    /// Moves the physical foot towards its guide. Returns the wall that it hit, if any.
    std::optional<WallHit> track(std::size_t i, Vec2 guide) {
        Foot& foot = m_own.feet[i];
        const Vec2 hip = m_layout.hip(i);
        const auto inReach = [&](Vec2 place) {
            return hip + shortenedTo(place - hip, m_legs.reach);
        };
        const Vec2 from = foot.position;
        const Vec2 guideVelocity = (guide - std::exchange(foot.guide, guide)) * ticksPerSecond;
        const Vec2 velocity = trackedVelocity(m_gait, foot.velocity, guide - from, guideVelocity);
        std::optional<WallHit> met;
        Vec2 place = m_around.slide(from, inReach(from + velocity * secondsPerTick), &met);
        // A leg does not stretch: it drags a caught foot along the obstacle until the foot is free.
        for (int pull = 0; pull < 4 && length(place - hip) > m_legs.reach; ++pull)
            place = m_around.slide(place, hip + shortenedTo(place - hip, 0.9 * m_legs.reach));
        foot.position = inReach(place);
        foot.velocity = (foot.position - from) * ticksPerSecond;
        return met;
    }

    void plant(std::size_t i, Vec2 place, Vec2 groundVelocity) {
        Foot& foot = m_own.feet[i];
        if (length(place - m_layout.hip(i)) > m_legs.reach)
            return;
        if (i < heardFeet && (m_moving > 0.5 || m_travel.y < -0.05))
            playNearby(m_cast, m_state, m_events, m_legs.stepSound, place);
        if (m_own.supported && isLoose(m_body) && !m_layout.topDown())
            m_body.velocity.y -= m_legs.balance.bob * m_moving * 2 / std::max(2, m_legs.feet);
        foot.phase = FootPhase::Planted;
        foot.position = foot.guide = place;
        foot.velocity = groundVelocity;
        foot.raised = 0;
    }

    const Cast& m_cast;
    const SimState& m_state;
    Events& m_events;
    const Entity& m_entity;
    const Legs& m_legs;
    const Gait& m_gait;
    EntityState& m_body;
    LegsState& m_own;
    LegLayout m_layout;
    WallQuery m_around;
    RandomKey m_key;
    Vec2 m_travel; ///< The body's movement in this tick.
    double m_half;
    Vec2 m_course;       ///< The body's direction of travel.
    double m_moving = 0; ///< From 0 at rest to 1 at a slow walk.
    double m_stepTime = 0;
    bool m_canStand = false;
};

} // namespace

LegsState& fitLegs(const Cast& cast, SimState& state, std::size_t index) {
    const Legs& legs = *cast[index].legs;
    const EntityState& body = state.entities[index];
    LegsState& own = state.components.of<LegsState>()[cast[index].id];
    const double furthest = legs.reach + 2 * length(body.velocity) * secondsPerTick;
    if (own.feet.empty() || length(body.position - own.place) > furthest)
        own = {.feet = {},
               .place = body.position,
               .pace = {},
               .heading = body.heading,
               .driven = body.velocity,
               .groundVelocity = {},
               .waypoint = own.waypoint};
    if (std::cmp_equal(own.feet.size(), legs.feet))
        return own;
    const LegLayout layout(legs, body, own.heading, cast.level().topDown);
    own.feet.assign(static_cast<std::size_t>(legs.feet), {});
    for (std::size_t i = 0; i < own.feet.size(); ++i)
        own.feet[i].position = own.feet[i].guide =
            layout.hip(i) + layout.splay(i) - Vec2(0, 0.9 * layout.height());
    return own;
}

void moveFeet(const Cast& cast, const Physics& physics, SimState& state, Events& events) {
    for (const std::size_t index : cast.legged)
        Stepper(cast, physics, state, events, index).step();
}

} // namespace dabble
