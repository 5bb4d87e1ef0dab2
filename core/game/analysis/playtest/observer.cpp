#include "core/game/analysis/playtest/observer.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/kill_plane.h"

namespace dabble::playtest {
namespace {

constexpr int ticksPerSample = 8;

RandomKey keyWith(RandomKey key, GridPlace place, int coarseness = 0) {
    return key.with(static_cast<std::uint64_t>(place.first >> coarseness))
        .with(static_cast<std::uint64_t>(place.second >> coarseness));
}

} // namespace

Observer::Observer(const Sim& sim, const Setup& setup, const NoisyFeatures& noise,
                   const RolloutPlan& plan, RolloutResult& result)
    : m_sim(sim), m_setup(setup), m_plan(plan), m_result(result), m_reader(setup.analysis, noise),
      m_memory(plan.memory.value_or(plan.checkpoint->memory)), m_checkpoint(plan.checkpoint),
      // A death is seldom the way on, but it can be the only way back.
      m_outlivesDeath(setup.mayDie &&
                      (setup.mustLose || !plan.memory || plan.key.with("death").fraction() < 0.1)) {
    m_probes.reserve(setup.origin.expect.size());
    for (const Expectation& expected : setup.origin.expect)
        m_probes.emplace_back(expected, setup.origin.level);
}

bool Observer::begin() {
    m_level = m_setup.levelNumber(m_sim.cast().levelName());
    m_touched.assign(guide().targets.size(), false);
    m_subject = subjectOf(m_sim.cast());
    m_position = m_lastInside = m_subject ? m_sim.state().entities[*m_subject].position : Vec2();
    m_isDead = m_subject && m_sim.state().entities[*m_subject].isDead();
    takeSample(true);
    return true;
}

bool Observer::isInSuspense() const {
    return m_isDead || m_isOutside || m_sim.state().levelState.dialogue;
}

void Observer::note(Incident::Kind kind, std::string entity) {
    m_result.incidents.push_back({kind, m_sim.state().tick, m_level,
                                  m_isOutside ? m_lastInside : m_position, std::move(entity),
                                  m_memory.situation});
}

bool Observer::look() {
    constexpr std::int64_t longestRoute = std::int64_t{3600} * ticksPerSecond;
    const SimState& state = m_sim.state();
    const Events& events = m_sim.events();
    if (events.changes.tiles || events.arrived)
        m_reader.forgetTiles();
    for (const Marker& mark : events.marks)
        if (const auto target = guide().targetsById.find(mark.name);
            mark.kind == MarkerKind::Trigger && target != guide().targetsById.end())
            touch(target->second);
    const std::uint64_t met = m_memory.met;
    if (!checkExpectations())
        return false;
    if (events.arrived)
        arrive();
    m_subject = subjectOf(m_sim.cast());
    m_position = m_subject ? state.entities[*m_subject].position : Vec2();
    if (!checkLife() || !checkBounds() || state.tick >= longestRoute)
        return false;
    if (state.tick % checkpointTicks == 0)
        takeCheckpoint();
    const bool isRegular = state.tick % ticksPerSample == 0;
    const std::pair where(guide().placeOf(m_position),
                          m_subject ? state.entities[*m_subject].player.stance : Stance::Grounded);
    if (!m_isDead && (std::exchange(m_sampled, where) != where || isRegular || events.arrived ||
                      met != m_memory.met || state.tick == m_plan.route.ticks()))
        takeSample(isRegular);
    for (const Prompt& prompt : state.levelState.prompts)
        if (const auto target = guide().targetsById.find(prompt.entity);
            target != guide().targetsById.end())
            touch(target->second);
    return true;
}

/// A long route through a large level gets few. Its nodes then play more of it again.
void Observer::takeCheckpoint() {
    constexpr std::size_t mostBytes = std::size_t{4} << 20;
    if (m_checkpointBytes > mostBytes &&
        m_sim.state().tick + checkpointTicks <= m_plan.route.ticks())
        return;
    m_checkpoint = std::make_shared<const Checkpoint>(Checkpoint{m_sim.state(), m_memory});
    m_checkpointBytes += byteSizeOf(*m_checkpoint);
}

void Observer::arrive() {
    const std::string& level = m_sim.cast().levelName();
    if (std::optional<std::string> door = m_locks.leaveFor(level, m_memory))
        note(Incident::Kind::LockPassed, std::move(*door));
    m_level = m_setup.levelNumber(level);
    m_touched.assign(guide().targets.size(), false);
    m_isOutside = false;
}

bool Observer::checkExpectations() {
    const SimState& state = m_sim.state();
    bool areAllMet = true;
    for (std::size_t i = 0; i < m_probes.size(); ++i) {
        const Expectation& expected = m_setup.origin.expect[i];
        const std::uint64_t bit = std::uint64_t{1} << i % 64;
        if (expected.kind == Expected::NeverDies || (m_memory.met & bit) != 0)
            continue;
        if (expected.by > 0 && state.tick > ticksIn(expected.by))
            return false;
        if (m_probes[i].holds(m_sim))
            m_memory.met |= bit;
        else
            areAllMet = false;
    }
    if (areAllMet && (m_setup.mayDie || state.session.outcome != Outcome::Lost))
        note(Incident::Kind::Goal, state.levelState.level);
    m_result.hasDied = m_result.hasDied || state.session.outcome == Outcome::Lost;
    return !areAllMet && state.session.outcome == Outcome::Playing;
}

bool Observer::checkLife() {
    const std::vector<Marker>& marks = m_sim.events().marks;
    m_isDead = m_subject && m_sim.state().entities[*m_subject].isDead();
    if (std::none_of(marks.begin(), marks.end(),
                     [](const Marker& mark) { return mark.kind == MarkerKind::Death; }))
        return true;
    note(Incident::Kind::Death);
    ++m_memory.deaths;
    m_result.hasDied = true;
    m_followsOn = m_isOutside = false;
    return m_outlivesDeath;
}

/// A fall onto the kill plane is a death like any other. Every other way out is noted.
bool Observer::checkBounds() {
    const Bounds& bounds = guide().bounds;
    const Cast& cast = m_sim.cast();
    if (m_isDead || bounds.meets({m_position, m_position})) {
        m_lastInside = m_isDead ? m_lastInside : m_position;
        m_isOutside = false;
        return true;
    }
    const Vec2 pull = cast.level().pull();
    const Vec2 nearest(std::clamp(m_position.x, bounds.min.x, bounds.max.x),
                       std::clamp(m_position.y, bounds.min.y, bounds.max.y));
    const Vec2 beyond = m_position - nearest;
    const double fallen = pull == Vec2() ? 0 : dot(beyond, normalized(pull));
    const double sideways =
        pull == Vec2() ? length(beyond) : std::abs(cross(beyond, normalized(pull)));
    const double margin = 2 * guide().cellSize;
    if (!m_subject || std::max(fallen, sideways) < margin)
        return true;
    // Rules may spawn ground beyond the level.
    if (pull != Vec2() && m_sim.solids().firstHit(*m_subject, m_position,
                                                  m_position + normalized(pull) * (16 * margin)))
        return true;
    const bool hasEscaped = sideways >= margin || !killPlaneOf(cast);
    if (!std::exchange(m_isOutside, true) && hasEscaped && !controlledEntitiesOf(cast).empty())
        note(Incident::Kind::OutOfBounds);
    return pull != Vec2() || sideways < 8 * margin;
}

void Observer::touch(std::size_t target) {
    if (!m_touched[target])
        note(Incident::Kind::Touch, guide().targets[target].id);
    m_touched[target] = true;
}

void Observer::noteTouches() {
    constexpr double solidsRestApart = 0.03;
    const Cast& cast = m_sim.cast();
    const Box body = bodyOf(cast, m_sim.state(), *m_subject);
    const Bounds reach = body.bounds().grownBy(solidsRestApart);
    for (const Cast::Indices* group : {&cast.doors, &cast.withRules})
        for (const std::size_t index : *group)
            if (length(m_sim.state().entities[index].position - body.centre) <
                    length(body.size + cast.componentsOf(index).transform.size) &&
                bodyOf(cast, m_sim.state(), index)
                    .bounds()
                    .meets(cast.componentsOf(index).collider ? reach : body.bounds()))
                if (const auto target = guide().targetsById.find(cast.idOf(index));
                    target != guide().targetsById.end())
                    touch(target->second);
}

/// A feature is noise if it takes fractions, changes all the time, or goes on changing while
/// nothing is pressed.
void Observer::watchFeatures() {
    constexpr int mostChangesInRow = 6;
    constexpr int mostIdleChanges = 2;
    constexpr int settlingTicks = 5 * ticksPerSecond / 2;
    const bool isIdle = m_plan.idles && m_sim.state().tick > m_plan.route.ticks() + settlingTicks;
    for (const Feature& feature : m_reader.features()) {
        FeatureWatch& watch =
            m_features.try_emplace(feature.id, FeatureWatch{feature.value}).first->second;
        const bool hasChanged = std::exchange(watch.value, feature.value) != feature.value;
        watch.changesInRow = hasChanged ? watch.changesInRow + 1 : 0;
        watch.idleChanges += hasChanged && isIdle ? 1 : 0;
        if (feature.isFractional || watch.changesInRow > mostChangesInRow ||
            watch.idleChanges > mostIdleChanges)
            m_result.noise.insert(feature.id);
    }
}

void Observer::readSituation() {
    const std::uint64_t situation = m_reader.read(m_sim, guide()) + scramble(m_memory.met);
    const bool hasChanged = std::exchange(m_memory.situation, situation) != situation;
    if (hasChanged) {
        m_memory.situationSince = m_sim.state().tick;
        m_touched.assign(m_touched.size(), false);
    }
    if ((hasChanged || (m_result.samples.empty() && !m_plan.memory)) &&
        !m_result.situations.contains(situation))
        m_result.situations[situation] = factsOfSituation();
}

SituationFacts Observer::factsOfSituation() {
    const Cast& cast = m_sim.cast();
    SituationFacts facts{m_reader.features(), m_reader.describe(m_sim.state()), {}};
    facts.targets.reserve(guide().targets.size());
    for (const Target& target : guide().targets) {
        std::optional<float>& worth = facts.targets.emplace_back();
        if (target.id.empty())
            worth = target.worth;
        const auto index = cast.indexOf(target.id);
        if (!index)
            continue;
        const Entity& entity = cast[*index];
        const bool isLocked =
            entity.door && !conditionsHold(m_sim, m_machine, *index, entity.door->conditions);
        worth = isLocked ? 0 : target.worth;
        for (const auto& [rule, worthOfRule] : target.rules)
            if (!m_sim.state().levelState.fired.contains({target.id, rule}) &&
                conditionsHold(m_sim, m_machine, *index, entity.rules[rule].conditions))
                worth = std::max(*worth, worthOfRule);
    }
    return facts;
}

std::uint64_t Observer::stanceKey() const {
    if (!m_subject)
        return 0;
    const EntityState& body = m_sim.state().entities[*m_subject];
    RandomKey key = RandomKey().with(static_cast<std::uint64_t>(body.player.stance));
    if (body.player.stance != Stance::Airborne && body.player.stance != Stance::Climbing)
        return key.bits();
    const MovesState moves = movesOf(m_sim.cast(), m_sim.state(), *m_subject);
    for (const int part :
         {body.player.stance == Stance::Airborne && body.velocity.y > 0 ? 1 : 0, moves.airJumps,
          moves.airDashes, !moves.grip.empty() && body.velocity.x > 0 ? 1 : 0})
        key = key.with(static_cast<std::uint64_t>(part));
    return key.bits();
}

/// Where the crates and platforms near the player are, and how long the situation has lasted. That
/// time stands for all that changes slowly, such as rising water.
std::vector<std::uint64_t> Observer::surroundings() const {
    constexpr std::size_t most = 7;
    constexpr std::uint64_t longestWait = 180; // In seconds
    const Cast& cast = m_sim.cast();
    const SimState& state = m_sim.state();
    const RandomKey situation = RandomKey().with(m_memory.situation);
    const GridPlace place = guide().placeOf(m_position);
    const auto seconds =
        static_cast<std::uint64_t>((state.tick - m_memory.situationSince) / ticksPerSecond);
    std::uint64_t doublings = 0;
    while (seconds >> doublings > 2 && doublings < 6)
        ++doublings;
    std::vector<std::uint64_t> found{
        situation.with("age").with(std::min(seconds / 2, longestWait / 2)).bits(),
        keyWith(situation.with(doublings), place, 3).bits()};
    for (const std::size_t index : cast.movers) {
        const Entity& entity = cast.componentsOf(index);
        const Vec2 position = state.entities[index].position;
        const double reach = (entity.joints.empty() ? 4 : 2) * guide().cellSize;
        if (index != m_subject && (entity.collider || cast.isSteered(index)) && !entity.isEnemy() &&
            !entity.hazard && !entity.follower && !entity.legs && !cast.isSpawned(index) &&
            found.size() < most &&
            length(position - m_position) < reach + length(entity.transform.size) / 2)
            found.push_back(
                keyWith(keyWith(situation.with(cast.idOf(index)), guide().placeOf(position)), place,
                        1)
                    .bits());
    }
    return found;
}

double Observer::cost() const {
    constexpr double lifeTicks = 20 * ticksPerSecond; // What a whole life is worth
    double lives = m_memory.deaths + m_reader.resourcesSpent(m_sim);
    if (const Cast& cast = m_sim.cast(); !cast.players.empty()) {
        const std::size_t player = cast.players.front();
        const Entity& entity = cast.componentsOf(player);
        if (entity.health)
            lives += m_sim.state().entities[player].damage / entity.health->points;
        if (const std::optional<double> breath = breathOf(cast, m_sim.state(), player))
            lives += 1 - *breath / entity.agility.orDefault().breath;
    }
    return static_cast<double>(m_sim.state().tick) + lifeTicks * lives;
}

void Observer::takeSample(bool isRegular) {
    const SimState& state = m_sim.state();
    const Cast& cast = m_sim.cast();
    if (m_subject && !m_isOutside)
        noteTouches();
    readSituation();
    if (isRegular)
        watchFeatures();
    const bool isPlayer = !cast.players.empty();
    if (isPlayer)
        if (std::optional<std::string> lock = m_locks.look(m_sim, guide(), *m_subject, m_memory))
            note(Incident::Kind::LockPassed, std::move(*lock));
    Sample sample{.tick = state.tick,
                  .level = m_level,
                  .position = m_subject && !m_isOutside ? std::optional(m_position) : std::nullopt,
                  .cell = keyWith(RandomKey().with(m_memory.situation), guide().placeOf(m_position))
                              .with(stanceKey())
                              .bits(),
                  .cost = cost(),
                  .isAirborne = isPlayer && !cast.level().topDown &&
                                state.entities[*m_subject].player.stance == Stance::Airborne,
                  .isResumable = !m_isOutside && !m_isDead,
                  .followsOn = std::exchange(m_followsOn, true),
                  .memory = m_memory,
                  .checkpoint = m_checkpoint};
    if (!sample.isAirborne && state.tick - m_surroundingsAt >= std::int64_t{2} * ticksPerSample) {
        m_surroundingsAt = state.tick;
        sample.surroundings = surroundings();
    }
    m_result.samples.push_back(std::move(sample));
}

} // namespace dabble::playtest
