#include "core/sim/creatures/schools.h"

#include "core/sim/creatures/creatures.h"
#include "core/sim/creatures/neighbours.h"
#include "core/sim/physics/wall_query.h"

namespace dabble {
namespace {

/// Each fish chooses its direction this often, staggered across ticks.
constexpr std::size_t thinkTicks = 3;
/// How far ahead a fish looks for walls, in seconds.
constexpr double foresight = 0.8;
constexpr double calmingSeconds = 0.9;

Bounds boundsOfSchool(const std::vector<Fish>& fish, double margin) {
    Bounds all{fish.front().position, fish.front().position};
    for (const Fish& one : fish)
        all = {{std::min(all.min.x, one.position.x), std::min(all.min.y, one.position.y)},
               {std::max(all.max.x, one.position.x), std::max(all.max.y, one.position.y)}};
    return boundsAround(all.min, all.max, margin);
}

/// A short-lived controller that steps one school.
class SchoolStepper {
public:
    SchoolStepper(const Cast& cast, const Physics& physics, SimState& state, std::size_t index,
                  const std::optional<Tank>& tank)
        : m_cast(cast), m_state(state), m_entity(cast[index]), m_school(*m_entity.school),
          m_own(fitSchool(cast, state, index, tank)), m_tank(tank),
          m_nose(m_entity.transform.size.x / 2), m_sideOn(!cast.level().topDown),
          m_key(RandomKey().with(m_entity.id).with("school")),
          m_around(boundsOfSchool(m_own.fish, lookahead(m_school.speed * m_school.fleeFactor))) {
        m_around.addSolids(cast, state, physics.solids(), index, WallQuery::Kinds::Scenery);
        m_around.addFences(cast, state, {});
    }

    void step(bool firstIsHeld) {
        std::vector<Fish>& fish = m_own.fish;
        for (; m_own.checked < fish.size(); ++m_own.checked) {
            Vec2& place = fish[m_own.checked].position;
            if (const auto hit = m_around.firstHit(fish.front().position, place))
                place = fish.front().position +
                        (hit->point - fish.front().position) *
                            std::sqrt(0.9 * m_key.with(m_own.checked).fraction());
        }
        const Neighbours neighbours(fish, m_school.sight, m_school.spacing);
        const auto clock = static_cast<std::size_t>(m_state.levelState.clock);
        for (std::size_t i = firstIsHeld ? 1 : 0; i < fish.size(); ++i) {
            if ((i + clock) % thinkTicks == 0)
                think(fish[i], m_key.with(i),
                      neighbours.around(i, static_cast<std::uint32_t>(clock / thinkTicks)));
            swim(fish[i]);
        }
    }

private:
    double lookahead(double speed) const { return m_nose + 0.5 + speed * foresight; }

    /// Sets `fish.wish`, the velocity that the fish steers towards.
    void think(Fish& fish, RandomKey key, const Neighbourhood& others) const {
        const double time = secondsOf(m_state) * 0.6 + key.fraction();
        const Vec2 left(-fish.direction.y, fish.direction.x);
        Vec2 wish = fish.direction + left * (0.45 * m_school.wander * smoothNoise(key, time)) +
                    others.direction * (1.6 * m_school.alignment) +
                    others.toMiddle * (1.3 * m_school.cohesion / m_school.sight) +
                    others.crowding * 2.6;
        if (m_sideOn) // Fish like to swim level.
            wish.y -= 0.45 * fish.direction.y;
        // Fright spreads, more weakly from each fish to the next.
        fish.fright = std::max(fish.fright, 0.6 * others.fright);
        wish += homeward(fish);
        const Vec2 escape = flight(fish);
        wish = normalized(wish) + escape;
        wish += avoidance(fish);

        // Stragglers hurry, and leaders wait.
        const double urge =
            1 + 0.25 * smoothNoise(key.with(1), time) +
            std::clamp(0.35 * dot(others.toMiddle, fish.direction) / m_school.sight +
                           1.2 * dot(others.crowding, fish.direction),
                       -0.5, 0.5);
        const double panic = m_school.fleeFactor * fish.fright;
        fish.wish = normalized(wish) * (m_school.speed * (urge * (1 - fish.fright) + panic));
    }

    Vec2 homeward(const Fish& fish) const {
        if (m_school.range == 0)
            return {};
        const Vec2 way = m_entity.transform.position - fish.position;
        const double excess = std::clamp(length(way) / m_school.range - 0.6, 0.0, 1.0);
        // A fish that was chased round a corner must not press against the wall in between.
        if (excess == 0 || m_around.firstHit(fish.position, m_entity.transform.position))
            return {};
        return normalized(way) * (14 * excess * excess);
    }

    Vec2 flight(Fish& fish) const {
        Vec2 away;
        for (const std::size_t player : m_cast.players) {
            const Vec2 way = fish.position - m_state.entities[player].position;
            if (dot(way, way) >= m_school.fleeDistance * m_school.fleeDistance ||
                m_state.entities[player].isDead())
                continue;
            const double alarm = std::min(1.0, 3 * (1 - length(way) / m_school.fleeDistance));
            fish.fright = std::max(fish.fright, alarm);
            // Flee sideways as well as away, so that a school parts and closes behind the player.
            const Vec2 course = normalized(m_state.entities[player].velocity);
            const Vec2 aside = normalized(way - course * dot(way, course));
            away += normalized(normalized(way) + aside * 1.5) * (3 * alarm);
        }
        return away;
    }

    Vec2 avoidance(const Fish& fish) const {
        const double reach = lookahead(fish.speed);
        const Vec2 ahead = fish.position + fish.direction * reach;
        Vec2 push = m_tank ? (m_tank->held(fish.position, ahead) - ahead) * (2.5 / reach) : Vec2();
        // Ahead, and to each side.
        const Vec2 left = Vec2(-fish.direction.y, fish.direction.x) * (0.3 * reach);
        const Vec2 near = fish.position + fish.direction * (0.3 * reach);
        for (const Vec2 feeler : {ahead, near + left, near - left})
            if (const auto hit = m_around.firstHit(fish.position, feeler))
                push +=
                    hit->normal *
                    (3 * (1 - length(hit->point - fish.position) / length(feeler - fish.position)));
        return push;
    }

    void swim(Fish& fish) const {
        constexpr double agility = 7; // Turn rate per radian left to turn, in 1/s.
        const double wanted = length(fish.wish);
        if (wanted > 0) {
            const double sine = cross(fish.direction, fish.wish) / wanted;
            const double most = m_school.turnRate * (1 + 1.5 * fish.fright);
            const double rate = dot(fish.direction, fish.wish) < 0
                                    ? std::copysign(most, sine)
                                    : std::clamp(agility * (1 + fish.fright) * sine, -most, most);
            fish.direction = normalized(fish.direction + Vec2(-fish.direction.y, fish.direction.x) *
                                                             (rate * secondsPerTick));
        }
        fish.speed +=
            (wanted - fish.speed) * (wanted > fish.speed ? 0.05 + 0.2 * fish.fright : 0.05);
        fish.fright = std::max(0.0, fish.fright - secondsPerTick / calmingSeconds);
        if (!m_sideOn || std::abs(fish.direction.x) > 0.1)
            fish.mirrored = m_sideOn && fish.direction.x < 0;

        Vec2 to = fish.position + fish.direction * (fish.speed * secondsPerTick);
        // A fish that is left dry falls, until it is in the liquid again or on the ground.
        constexpr double fallingSpeed = 8;
        if (m_tank && m_sideOn && m_tank->isDryAt(fish.position))
            to = fish.position - Vec2(0, fallingSpeed * secondsPerTick);
        else if (m_tank)
            to =
                m_tank->held(fish.position, to + m_tank->currentAt(fish.position) * secondsPerTick);
        to = m_around.slide(fish.position, to);
        fish.distance += length(to - fish.position);
        fish.position = to;
    }

    const Cast& m_cast;
    const SimState& m_state;
    const Entity& m_entity;
    const School& m_school;
    SchoolState& m_own;
    std::optional<Tank> m_tank;
    double m_nose;
    bool m_sideOn;
    RandomKey m_key;
    WallQuery m_around;
};

} // namespace

double rotationOf(const Fish& fish) {
    return angleOf(fish.mirrored ? -fish.direction : fish.direction);
}

SchoolState& fitSchool(const Cast& cast, SimState& state, std::size_t index,
                       const std::optional<Tank>& tank) {
    const Entity& entity = cast[index];
    const School& school = *entity.school;
    SchoolState& own = state.components.of<SchoolState>()[entity.id];
    const auto count = static_cast<std::size_t>(school.count);
    if (own.fish.size() == count)
        return own;
    const EntityState& body = state.entities[index];
    const double radius = std::max(school.spacing, 0.1) * 0.55 * std::sqrt(school.count);
    // An oval, as far as the liquid has room for it.
    Bounds room{body.position - Vec2(1.3, 0.8) * radius, body.position + Vec2(1.3, 0.8) * radius};
    if (tank)
        room = {tank->held(body.position, room.min), tank->held(body.position, room.max)};
    const std::size_t had = own.fish.size();
    own.fish.resize(count);
    own.checked = std::min(own.checked, count);
    for (std::size_t i = had; i < count; ++i) {
        const RandomKey key = RandomKey().with(entity.id).with("scatter").with(i);
        const Vec2 disc = rotated({std::sqrt(key.fraction()) / 2, 0}, tau * key.with(1).fraction());
        const Vec2 place = room.centre() + Vec2(disc.x * room.size().x, disc.y * room.size().y);
        Fish& fish = own.fish[i];
        fish.position = i == 0 ? body.position : place;
        fish.position = tank && i > 0 ? tank->held(body.position, fish.position) : fish.position;
        fish.direction =
            rotated({1, 0}, body.heading + (i == 0 ? 0 : key.with(2).fraction() - 0.5));
        fish.speed = school.speed;
        fish.wish = fish.direction * school.speed;
        fish.distance = i == 0 ? 0 : 100 * key.with(3).fraction();
        fish.mirrored = !cast.level().topDown && fish.direction.x < 0;
    }
    return own;
}

void swimSchools(const Cast& cast, const Physics& physics, SimState& state) {
    if (cast.schools.empty())
        return;
    const NearbyQuery liquids(cast, state, cast.liquids);
    for (const std::size_t index : cast.schools) {
        EntityState& body = state.entities[index];
        SchoolStepper(cast, physics, state, index, Tank::of(cast, state, index, liquids))
            .step(body.isHeld());
        if (body.isHeld())
            continue;
        const Fish& first = state.components.of<SchoolState>()[cast[index].id].fish.front();
        body.velocity = (first.position - body.position) * ticksPerSecond;
        body.position = first.position;
        body.moved = true;
        faceAlong(cast, index, body, angleOf(first.direction), Facing::Turn);
    }
}

} // namespace dabble
