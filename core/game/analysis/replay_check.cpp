#include "core/game/analysis/replay_check.h"

#include "core/model/schema/problem.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/rules/evaluator.h"

namespace dabble {
namespace {

double hundredths(double number) {
    return std::round(number * 100) / 100;
}

double secondsAt(std::int64_t tick) {
    return hundredths(static_cast<double>(tick) * secondsPerTick);
}

/// The distance between two axis-aligned rectangles; 0 if they touch.
double gapBetween(const Bounds& a, const Bounds& b) {
    return length({std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                   std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

/// Follows one expectation through a run.
class ExpectationTracker {
public:
    ExpectationTracker(const Expectation& expected, const std::string& startLevel)
        : m_expected(expected), m_probe(expected, startLevel) {}

    bool isSettled() const { return m_happened || m_probe.isHopeless(); }

    void look(const Sim& sim) {
        if (isSettled())
            return;
        const std::optional<double> nearest = m_probe.nearest();
        m_happened = m_probe.holds(sim);
        const bool inTime = m_expected.by == 0 || sim.state().tick <= ticksIn(m_expected.by);
        if (m_happened || m_probe.nearest() != nearest || (!nearest && inTime)) {
            m_tick = sim.state().tick;
            m_seenIn = sim.cast().levelName();
        }
    }

    TestResult::Outcome outcome(const Project& project) const {
        if (m_expected.kind == Expected::NeverDies)
            return {!m_happened, m_tick, m_seenIn,
                    m_happened ? translate("core", "dies at %1 s").arg(secondsAt(m_tick))
                               : translate("core", "never dies")};
        const bool late = m_expected.by > 0 && m_tick > ticksIn(m_expected.by);
        if (!m_happened)
            return {false, m_tick, m_seenIn, shortfall(project)};
        Phrase text = late ? translate("core", "%1 at %2 s, and not by %3 s")
                           : translate("core", "%1 at %2 s");
        return {!late, m_tick, m_seenIn,
                text.arg(ruleAction()).arg(secondsAt(m_tick)).arg(m_expected.by)};
    }

private:
    const std::string& subject() const {
        const Comparison& condition = m_expected.condition;
        return condition.expression.empty() ? condition.variable : condition.expression;
    }

    std::string ruleAction() const {
        if (m_expected.kind == Expected::Reaches)
            return translate("core", "reaches \"%1\"").arg(m_expected.target);
        if (m_expected.kind == Expected::EntersLevel)
            return translate("core", "enters \"%1\"").arg(m_probe.level());
        if (m_expected.kind == Expected::Variable)
            return translate("core", "meets the condition on \"%1\"").arg(subject());
        return m_expected.kind == Expected::Wins ? translate("core", "wins")
                                                 : translate("core", "loses");
    }

    std::string shortfall(const Project& project) const {
        if (m_expected.kind == Expected::Wins)
            return translate("core", "never wins");
        if (m_expected.kind == Expected::Loses)
            return translate("core", "never loses");
        if (m_expected.kind == Expected::Variable)
            return translate("core", "never meets the condition on \"%1\"").arg(subject());
        if (m_expected.kind == Expected::EntersLevel)
            return translate("core", "never enters \"%1\"").arg(m_probe.level());
        const Level* level = findAsset(project.levels, m_probe.level());
        for (const std::string* id : {&m_expected.target, &m_expected.who})
            if ((id == &m_expected.target || !id->empty()) && (!level || !level->find(*id)))
                return translate("core", "there is no \"%1\" in \"%2\"")
                    .arg(*id)
                    .arg(m_probe.level());
        Phrase text = !m_probe.nearest()
                          ? translate("core", "never reaches \"%1\"")
                          : translate("core", "never reaches \"%1\"; it comes within %2 u at %3 s");
        return text.arg(m_expected.target)
            .arg(hundredths(m_probe.nearest().value_or(0)))
            .arg(secondsAt(m_tick));
    }

    const Expectation& m_expected;
    ExpectationProbe m_probe;
    bool m_happened = false;
    std::int64_t m_tick = 0;
    std::string m_seenIn;
};

} // namespace

ExpectationProbe::ExpectationProbe(const Expectation& expected, const std::string& startLevel)
    : m_expected(expected), m_level(expected.level.empty() ? startLevel : expected.level) {}

bool ExpectationProbe::holds(const Sim& sim) {
    const SimState& state = sim.state();
    const std::vector<Marker>& marks = sim.events().marks;
    switch (m_expected.kind) {
    case Expected::NeverDies:
        return std::any_of(marks.begin(), marks.end(),
                           [](const Marker& mark) { return mark.kind == MarkerKind::Death; }) ||
               state.session.outcome == Outcome::Lost;
    case Expected::Reaches:
        return state.levelState.level == m_level && reaches(sim.cast(), state);
    case Expected::EntersLevel:
        return state.levelState.level == m_level;
    case Expected::Variable:
        return meetsCondition(sim);
    case Expected::Loses:
        return state.session.outcome == Outcome::Lost;
    case Expected::Wins:
        break;
    }
    return state.session.outcome == Outcome::Won;
}

/// To the condition, `self` is the player.
bool ExpectationProbe::meetsCondition(const Sim& sim) {
    const GameView game{sim.cast(), sim.state(), sim.solids()};
    m_machine->startStep();
    try {
        return Evaluator(*m_machine, game, {game.entityCalled("player", {})})
            .holds(m_expected.condition);
    } catch (const LuaError& error) {
        m_isHopeless = error.isOverBudget;
        return false;
    }
}

bool ExpectationProbe::reaches(const Cast& cast, const SimState& state) {
    constexpr double solidsRestApart = 0.03;
    const auto target = cast.indexOf(m_expected.target);
    const auto named = cast.indexOf(m_expected.who);
    Cast::Indices travellers =
        m_expected.who.empty() ? controlledEntitiesOf(cast) : Cast::Indices();
    if (named)
        travellers = {*named};
    for (const std::size_t who : target ? travellers : Cast::Indices()) {
        const double gap =
            gapBetween(bodyOf(cast, state, who).bounds(), bodyOf(cast, state, *target).bounds());
        if (gap <= solidsRestApart)
            return true;
        if (!m_nearest || gap < *m_nearest - 0.01)
            m_nearest = gap;
    }
    return false;
}

const TestResult::Outcome* TestResult::failure() const {
    const Outcome* first = nullptr;
    for (const Outcome& outcome : outcomes)
        if (!outcome.met && (!first || outcome.tick < first->tick))
            first = &outcome;
    return first;
}

std::int64_t lengthOf(const Replay& replay) {
    constexpr std::int64_t afterwards = std::int64_t{10} * ticksPerSecond;
    constexpr std::int64_t day = std::int64_t{86'400} * ticksPerSecond;
    std::int64_t last = 0;
    for (const InputChange& change : replay.inputs)
        last = std::max<std::int64_t>(last, change.tick);
    return replay.ticks > 0 ? replay.ticks : std::min(last + afterwards, day);
}

TestResult testReplay(const Project& project, const Replay& replay,
                      const CancelToken& cancelToken) {
    const Run start(project, replay);
    std::vector<ExpectationTracker> watches;
    watches.reserve(replay.expect.size());
    for (const Expectation& expected : replay.expect)
        watches.emplace_back(expected, start.sim().cast().levelName());
    Sim sim(Cast({}, {}));
    rerun(sim, start.history(), 0, lengthOf(replay), [&] {
        for (ExpectationTracker& watch : watches)
            watch.look(sim);
        return !std::all_of(watches.begin(), watches.end(), [](const ExpectationTracker& w) {
            return w.isSettled();
        }) && (!cancelToken || !cancelToken());
    });
    TestResult testResult;
    testResult.outcomes.reserve(watches.size());
    for (const ExpectationTracker& watch : watches)
        testResult.outcomes.push_back(watch.outcome(project));
    return testResult;
}

} // namespace dabble
