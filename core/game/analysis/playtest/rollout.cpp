#include "core/game/analysis/playtest/rollout.h"

#include "core/game/analysis/playtest/bots/key_bot.h"
#include "core/game/analysis/playtest/bots/pointer_bot.h"
#include "core/game/analysis/playtest/observer.h"
#include "core/model/queries/links.h"

namespace dabble::playtest {
namespace {

/// Keys and pointer together, on their way to the plan's target.
class Bot {
public:
    Bot(const Sim& sim, const Setup& setup, const RolloutPlan& plan)
        : m_plan(plan), m_level(sim.cast().levelName()), m_dice(plan.key),
          m_keys(m_dice, sim, plan.target), m_pointer(m_dice, setup.readsPointer) {}

    Controls next(const Sim& sim) {
        if (m_plan.idles && !sim.state().levelState.dialogue) {
            PointerInput pointer = sim.state().pointer.now;
            pointer.button =
                pointer.button == PointerButton::Down ? PointerButton::Up : pointer.button;
            return {{}, pointer};
        }
        const auto subject = subjectOf(sim.cast());
        const Vec2 position = subject ? sim.state().entities[*subject].position : Vec2();
        const std::optional<Vec2> goal = goalFrom(sim, position);
        const Input input = m_keys.next(sim, goal ? std::optional(*goal - position) : std::nullopt);
        return {input, m_pointer.next(sim, goal)};
    }

private:
    /// The field leads to where the target started, so one that has moved is followed by sight.
    std::optional<Vec2> goalFrom(const Sim& sim, Vec2 position) const {
        const Cast& cast = sim.cast();
        if (!m_plan.field || cast.levelName() != m_level)
            return std::nullopt;
        if (m_plan.target.empty())
            return m_plan.field->placeAfter(position);
        const auto index = cast.indexOf(m_plan.target);
        if (!index)
            return std::nullopt;
        const Vec2 place = sim.state().entities[*index].position;
        const bool isSeen = length(place - cast.startOf(*index)) > 0.5 &&
                            !sim.solids().firstHit(*index, place, position, Solids::Kinds::Scenery);
        return isSeen ? place : m_plan.field->placeAfter(position);
    }

    const RolloutPlan& m_plan;
    std::string m_level;
    Dice m_dice;
    KeyBot m_keys;
    PointerBot m_pointer;
};

/// Returns false if the observer ended the rollout on the way.
bool followRoute(Sim& sim, const RolloutPlan& plan, Observer& observer) {
    const std::vector<ControlChange> changes = plan.route.changesFrom(sim.state().tick);
    Controls controls = controlsOf(sim.state());
    for (auto next = changes.begin(); sim.state().tick < plan.route.ticks();) {
        if (next != changes.end() && next->tick == sim.state().tick)
            controls = (next++)->controls;
        stepWith(sim, controls);
        if (!plan.memory && !observer.look())
            return false;
    }
    return true;
}

} // namespace

Setup::Setup(Project played, Replay from)
    : project(std::move(played)), origin(std::move(from)), analysis(project, origin.expect),
      readsPointer(dabble::readsPointer(project)) {
    levels.reserve(project.levels.size());
    for (const auto& [name, level] : project.levels)
        levels.emplace_back(project, name, analysis);
    for (const Expectation& expected : origin.expect) {
        mayDie = mayDie && expected.kind != Expected::NeverDies;
        mustLose = mustLose || expected.kind == Expected::Loses;
        const std::string& level = expected.level.empty() ? origin.level : expected.level;
        if (const Level* place = findAsset(project.levels, level);
            place && expected.kind == Expected::Reaches && place->find(expected.target))
            levels[levelNumber(level)].addGoal(*place->find(expected.target));
    }
}

std::size_t Setup::levelNumber(const std::string& name) const {
    return static_cast<std::size_t>(
        std::partition_point(levels.begin(), levels.end(),
                             [&](const LevelGuide& level) { return level.name < name; }) -
        levels.begin());
}

RolloutResult playRollout(Sim& sim, const Setup& setup, const NoisyFeatures& noise,
                          const RolloutPlan& plan) {
    constexpr int longestOvertime = 5 * ticksPerSecond;
    RolloutResult result;
    sim.restore(setup.project, plan.checkpoint->state);
    Observer observer(sim, setup, noise, plan, result);
    bool goesOn = (plan.memory || observer.begin()) && followRoute(sim, plan, observer) &&
                  (!plan.memory || observer.begin());
    const Route followed = plan.route.upTo(sim.state().tick);
    std::vector<ControlChange> changes;
    Bot bot(sim, setup, plan);
    for (int tick = 0; goesOn && plan.freeTicks > 0 &&
                       tick < plan.freeTicks + (observer.isInSuspense() ? longestOvertime : 0);
         ++tick) {
        const Controls controls = bot.next(sim);
        if (controls != controlsOf(sim.state()))
            changes.push_back({sim.state().tick, controls});
        stepWith(sim, controls);
        goesOn = observer.look();
    }
    result.route = followed.followedBy(std::move(changes), sim.state().tick);
    result.ticks = sim.state().tick - plan.checkpoint->state.tick;
    return result;
}

} // namespace dabble::playtest
