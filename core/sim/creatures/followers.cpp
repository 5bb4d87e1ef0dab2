#include "core/sim/creatures/followers.h"

#include "core/sim/creatures/creatures.h"
#include "core/sim/creatures/routes.h"
#include "core/sim/movement/top_down.h"

namespace dabble {
namespace {

/// A follower aims at its leader again every `aimTicks`, and searches for a route less often.
constexpr int aimTicks = 8;
constexpr int searchTicks = 3 * aimTicks;
constexpr int giveUpTicks = 45;
constexpr double speedUpSeconds = 0.2;
/// An idle follower's drift turns this fast, in radians a second, so that it stays near one place.
constexpr double driftTurn = 0.35;

/// A short-lived controller that steps one follower.
class FollowerStepper {
public:
    FollowerStepper(const Cast& cast, const Physics& physics, SimState& state, Events& events,
                    std::size_t index)
        : m_cast(cast), m_physics(physics), m_state(state), m_events(events), m_index(index),
          m_entity(cast[index]), m_follower(*m_entity.follower), m_body(state.entities[index]),
          m_own(state.components.of<FollowerState>()[m_entity.id]),
          m_pixel(1 / cast.project().settings.pixelsPerUnit), m_radius(clearanceOf(m_entity)),
          m_key(RandomKey().with(m_entity.id).with("follower")) {}

    void step(std::optional<std::size_t> leader) {
        if (!isLoose(m_body) || m_body.stunTicks > 0) {
            setRoute({});
            return;
        }
        if (!m_own.route.empty())
            keepToLine();
        m_own.idleTicks = m_own.route.empty() ? m_own.idleTicks + 1 : 0;
        double pace = 1;
        if (!obeyKeys() && !obeyClick()) {
            if (leader)
                pace = trail(m_state.entities[*leader].position);
            else
                roam();
        }
        turn();
        move(m_own.mode == FollowerMode::Swimming ? swum(pace) : drifted());
    }

private:
    WallQuery wallsNear(Vec2 to, double margin) const {
        WallQuery around(boundsAround(m_body.position, to, margin + 2 * (m_radius + m_pixel)));
        around.addSolids(m_cast, m_state, m_physics.solids(), m_index, WallQuery::Kinds::Scenery);
        around.addFences(m_cast, m_state,
                         m_follower.shores ? std::optional(m_body.position) : std::nullopt);
        return around;
    }

    void setRoute(std::vector<Vec2> route) {
        m_own.route = std::move(route);
        m_own.lineStart = m_body.position;
        m_own.travelled = 0;
        if (m_own.route.empty()) {
            m_own.mode = FollowerMode::Idle;
            m_own.speed = 0;
            m_own.stuckTicks = 0;
        } else if (m_own.mode == FollowerMode::Idle || !sees(m_own.route.front())) {
            m_own.mode = FollowerMode::Rotating;
        }
    }

    /// Routes to `goal` with an extra pixel of clearance, since a pixel line is not quite straight.
    void makeFor(Vec2 goal) {
        constexpr double furthest = 256;
        goal = m_body.position + shortenedTo(goal - m_body.position, furthest);
        Route route;
        std::size_t walls = 0;
        for (const double margin : {6, 24, 96}) {
            const WallQuery around = wallsNear(goal, margin);
            if (std::exchange(walls, around.walls().size() + 1) == around.walls().size() + 1)
                continue;
            route = findRoute(around, m_body.position, goal, m_radius + m_pixel);
            if (route.arrives)
                break;
        }
        if (length(route.corners.back() - m_body.position) < 1.5 * m_pixel)
            route.corners.clear();
        setRoute(std::move(route.corners));
    }

    bool sees(Vec2 point) const {
        return std::abs(wrapAngle(angleOf(point - m_body.position) - m_body.heading)) <=
               m_follower.sight / 2 + 1e-6;
    }

    /// Restarts the line if the follower was knocked off it, and drops the route if it is stuck.
    void keepToLine() {
        if (m_own.mode == FollowerMode::Swimming &&
            length(m_body.position - m_own.expected) > 1.5 * m_pixel) {
            const double gained = length(m_own.route.front() - m_own.lineStart) -
                                  length(m_own.route.front() - m_body.position);
            const double lost = m_own.travelled / std::max(m_own.speed, 0.1) * ticksPerSecond;
            m_own.stuckTicks = gained > m_pixel / 2
                                   ? 0
                                   : m_own.stuckTicks + static_cast<int>(std::min(lost + 1, 10.0));
            setRoute(m_own.stuckTicks > giveUpTicks ? std::vector<Vec2>() : m_own.route);
        }
    }

    bool isDue(int interval) const {
        return (static_cast<std::uint64_t>(m_state.levelState.clock) + m_key.bits() % searchTicks) %
                   static_cast<std::uint64_t>(interval) ==
               0;
    }

    bool obeyKeys() {
        const Vec2 held = m_entity.player ? m_state.controls.direction() : Vec2();
        const bool was = std::exchange(m_own.steered, held != Vec2());
        if (m_own.steered && (m_own.route.empty() || m_state.pressed.bits != 0 || isDue(aimTicks)))
            setRoute({m_body.position + held * (1 + m_follower.speed)});
        else if (was && !m_own.steered)
            setRoute({});
        return m_own.steered;
    }

    bool obeyClick() {
        if (!m_follower.clicks || m_state.taps.clicks.empty() || m_state.levelState.dialogue ||
            m_state.levelState.over)
            return false;
        const Vec2 click = m_state.taps.clicks.back();
        playNearby(m_cast, m_state, m_events, m_follower.clickSound, click);
        playNearby(m_cast, m_state, m_events, m_follower.callSound, m_body.position);
        makeFor(click);
        return true;
    }

    /// Follows `leader`. Returns a fraction of full speed that falls as the gap closes, so that a
    /// queue moves smoothly.
    double trail(Vec2 leader) {
        const double gaps = length(leader - m_body.position) / m_follower.spacing;
        const bool idle = m_own.route.empty();
        if (gaps <= (idle ? 1.15 : 1) && (idle || m_own.route.size() == 1)) {
            setRoute({});
        } else if (isDue(searchTicks)) {
            makeFor(leader);
        } else if (isDue(aimTicks) &&
                   wallsNear(leader, 0).isClear(m_body.position, leader, m_radius + m_pixel)) {
            setRoute({leader});
        }
        return std::clamp((gaps - 0.9) * 3, 0.3, 1.0);
    }

    void roam() {
        if (m_follower.roam == 0 || m_own.idleTicks <= ticksIn(m_follower.rest / 2))
            return;
        const RandomKey key = m_key.with(static_cast<std::uint64_t>(m_state.levelState.clock));
        if (key.fraction() * static_cast<double>(ticksIn(m_follower.rest / 2) + searchTicks) > 1)
            return;
        m_own.idleTicks = 0;
        makeFor(m_entity.transform.position +
                rotated({m_follower.roam * std::sqrt(key.with(1).fraction()), 0},
                        tau * key.with(2).fraction()));
        playNearby(m_cast, m_state, m_events, m_follower.callSound, m_body.position);
    }

    void turn() {
        double heading = m_body.heading;
        if (!m_own.route.empty()) {
            const Vec2 from =
                m_own.mode == FollowerMode::Swimming ? m_own.lineStart : m_body.position;
            heading = turnedTowards(heading, angleOf(m_own.route.front() - from),
                                    m_follower.turnRate * secondsPerTick);
        }
        faceAlong(m_cast, m_index, m_body, heading, m_follower.facing);
        if (m_own.mode != FollowerMode::Rotating)
            return;
        m_own.speed *= 0.9;
        if (sees(m_own.route.front())) {
            m_own.mode = FollowerMode::Swimming;
            m_own.lineStart = m_body.position;
            m_own.travelled = 0;
        }
    }

    Vec2 swum(double pace) {
        const Vec2 end = m_own.route.front();
        const double span = std::max(length(end - m_own.lineStart), 1e-9);
        if (m_own.route.size() == 1) // Slow down over the last fifth of a second.
            pace = std::min(pace, 0.3 + (span - m_own.travelled) /
                                            std::max(m_follower.speed * speedUpSeconds, 1e-9));
        const double change = m_follower.speed * secondsPerTick / speedUpSeconds;
        m_own.speed = std::min(m_own.speed + change, m_follower.speed * pace);
        m_own.travelled += m_own.speed * secondsPerTick;
        const Vec2 place =
            alongPixelLine(m_own.lineStart, end, m_own.travelled / span, 1 / m_pixel);
        if (m_own.travelled >= span) {
            setRoute({m_own.route.begin() + 1, m_own.route.end()});
            m_own.lineStart = place;
        }
        return place;
    }

    Vec2 drifted() const {
        Vec2 velocity;
        if (m_own.mode == FollowerMode::Idle)
            velocity = rotated({m_follower.drift, 0},
                               tau * m_key.fraction() + driftTurn * secondsOf(m_state));
        // A follower with mass gives way when it is bumped.
        if (m_entity.mass && m_own.mode == FollowerMode::Idle && m_own.idleTicks > 1)
            velocity += (m_body.velocity - velocity) * 0.9;
        return m_body.position + velocity * secondsPerTick;
    }

    void move(Vec2 to) {
        m_own.expected = to;
        if (m_entity.mass) {
            m_body.velocity = (to - m_body.position) * ticksPerSecond;
            m_body.propulsion = {};
            m_body.weightless = m_body.awake = true;
            return;
        }
        to = wallsNear(to, 0).slideDisc(m_body.position, to, m_radius);
        m_body.velocity = (to - m_body.position) * ticksPerSecond;
        m_body.position = to;
        m_body.moved = true;
    }

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    Events& m_events;
    std::size_t m_index;
    const Entity& m_entity;
    const Follower& m_follower;
    EntityState& m_body;
    FollowerState& m_own;
    double m_pixel;
    double m_radius;
    RandomKey m_key;
};

} // namespace

std::vector<std::optional<std::size_t>> leadersOf(const Cast& cast, const SimState& state) {
    std::vector<std::optional<std::size_t>> leaders(cast.followers.size());
    std::vector<std::tuple<std::size_t, std::int64_t, std::size_t>> lines;
    for (std::size_t i = 0; i < leaders.size(); ++i) {
        const Entity& entity = cast[cast.followers[i]];
        const auto target = cast.linked(cast.followers[i], entity.follower->target);
        if (!target || target == cast.followers[i])
            continue;
        leaders[i] = target;
        if (entity.follower->queues)
            lines.emplace_back(*target, state.components.of<FollowerState>().at(entity.id).joined,
                               i);
    }
    std::sort(lines.begin(), lines.end());
    for (std::size_t i = 1; i < lines.size(); ++i)
        if (std::get<0>(lines[i]) == std::get<0>(lines[i - 1]))
            leaders[std::get<2>(lines[i])] = cast.followers[std::get<2>(lines[i - 1])];
    return leaders;
}

void steerFollowers(const Cast& cast, const Physics& physics, SimState& state, Events& events) {
    for (const std::size_t index : cast.followers) {
        FollowerState& own = state.components.of<FollowerState>()[cast[index].id];
        if (own.target != cast[index].follower->target) {
            own.target = cast[index].follower->target;
            own.joined = state.levelState.clock;
        }
    }
    const auto leaders = leadersOf(cast, state);
    for (std::size_t i = 0; i < leaders.size(); ++i)
        FollowerStepper(cast, physics, state, events, cast.followers[i]).step(leaders[i]);
}

} // namespace dabble
