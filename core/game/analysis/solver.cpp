#include "core/game/analysis/solver.h"

#include "core/game/analysis/timing.h"
#include "core/sim/animation/frame_boxes.h"

#include <limits>

namespace dabble {
namespace {

/// The distance reported for a run in which the entity is gone.
constexpr double lost = 1e9;

/// How many ticks early or late a person who tries the solution may be.
constexpr int timingError = 2;

/// The normalised change of each parameter, from -1 to 1. 0 is its current value.
using Turns = Vec2;

/// Maps a normalised change to a parameter's value. Most parameters are magnitudes, and are scaled;
/// positions and flows are offset.
class ParameterScale {
public:
    ParameterScale(const TunableParameter& parameter, const Project& project)
        : m_hints(*parameter.hints(project)), m_start(*parameter.value(project)) {}

    double at(double turn) const {
        if (turn == 0)
            return m_start;
        constexpr double widest = 8;
        const bool isPlace = m_hints.unit == Unit::Length && m_hints.min < 0;
        const double reach = std::min(m_hints.max - m_hints.min,
                                      isPlace ? widest : std::max(widest, 4 * std::abs(m_start)));
        const double value = m_hints.min >= 0 && m_start > 0 && m_hints.max > 1
                                 ? m_start * std::pow(widest, turn)
                                 : m_start + reach * turn * std::abs(turn);
        return std::clamp(tidy(value, isPlace), m_hints.min, m_hints.max);
    }

private:
    /// Rounds to three figures, as someone would type it. Only rounded values are tried, so the
    /// reported result is exact.
    static double tidy(double value, bool isPlace) {
        const double places =
            isPlace || value == 0 ? 2 : 2 - std::floor(std::log10(std::abs(value)));
        const double scale = std::pow(10, std::clamp(places, 0.0, 4.0));
        return std::round(value * scale) / scale + 0.0;
    }

    Hints m_hints;
    double m_start;
};

/// Runs the goal's part of the history under other values.
class Trials {
public:
    Trials(const Project& project, History history, const Goal& goal,
           const CancelToken& cancelToken)
        : m_project(project), m_history(std::move(history)), m_goal(goal),
          m_cancelToken(cancelToken),
          m_lastPress(
              lastPressIn(m_history, {goal.from + timingError, goal.tick}, {~Input::staying})) {}

    bool isCancelled() const { return m_cancelToken && m_cancelToken(); }
    bool dependsOnTiming() const { return m_lastPress.has_value(); }

    /// Calls `visit(tick, position)` for each tick within `slack` of the goal's tick at which the
    /// entity is alive. With a `shift`, the last press before the goal comes so many ticks later.
    template <class Visit>
    void run(std::span<const TunableParameter> parameters, const std::vector<double>& values,
             std::int64_t slack, int shift, Visit visit) {
        Project changed = m_project;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            parameters[i].set(changed, values[i]);
        m_history.retune(m_goal.from, std::move(changed));
        const std::optional<History> shifted =
            shift == 0 ? std::nullopt
                       : std::optional(withInputShifted(
                             m_history, {*m_lastPress, m_goal.tick + slack}, shift));
        rerun(m_sim, shifted ? *shifted : m_history, m_goal.from, m_goal.tick + slack, [&] {
            const SimState& state = m_sim.state();
            if (state.tick >= m_goal.tick - slack && state.levelState.level == m_goal.level)
                if (const auto index = m_sim.cast().indexOf(m_goal.entity);
                    index && !state.entities[*index].isDead())
                    visit(state.tick, state.entities[*index].position);
            return !isCancelled();
        });
    }

private:
    const Project& m_project;
    History m_history;
    const Goal& m_goal;
    const CancelToken& m_cancelToken;
    std::optional<std::int64_t> m_lastPress;
    Sim m_sim{Cast({}, {})}; ///< Reused between runs, to keep its terrain outlines.
};

/// A derivative-free search, since collisions make the distance to the target flat in places and
/// steep in others. Tries a grid from the middle outwards, then refines the best points with the
/// Nelder-Mead simplex method.
class Search {
public:
    Search(const Project& project, const History& history, const Goal& goal,
           const std::vector<TunableParameter>& parameters, const CancelToken& cancelToken)
        : m_trials(project, history, goal, cancelToken), m_goal(goal), m_parameters(parameters) {
        m_scales.reserve(parameters.size());
        for (const TunableParameter& parameter : parameters)
            m_scales.emplace_back(parameter, project);
    }

    Solution find() {
        if (missAt({}) <= m_goal.tolerance ||
            m_fragile) { // The target is on the trail: only the time is wrong.
            m_slack = 0;
            m_known.clear();
            m_best = {.miss = 2 * lost};
            m_fragile.reset();
        }
        std::vector<Point> tried{pointAt({})};
        const bool single = m_parameters.size() == 1;
        const int rings = single ? 8 : 4;
        for (int ring = 1; ring <= rings && !isClose(1); ++ring)
            for (int x = -ring; x <= ring; ++x)
                for (int y = single ? 0 : -ring; y <= (single ? 0 : ring); ++y)
                    if (std::max(std::abs(x), std::abs(y)) == ring)
                        tried.push_back(pointAt(Turns(x, y) / rings));
        std::stable_sort(tried.begin(), tried.end(), isBetter);
        for (std::size_t i = 0; i < (single ? 2U : 3U) && (i == 0 || !isClose(1)); ++i)
            closeIn(tried[std::min(i, tried.size() - 1)], 0.5 / rings);
        if (m_best.miss > m_goal.tolerance && m_fragile)
            m_best = *m_fragile;
        m_best.found = m_best.miss <= m_goal.tolerance;
        m_best.runs = m_runs;
        return m_best;
    }

private:
    struct Point {
        Turns turns;
        double miss = 0;
    };
    static bool isBetter(const Point& a, const Point& b) { return a.miss < b.miss; }

    bool isClose(double share) const {
        return m_best.miss <= m_goal.tolerance * share || m_trials.isCancelled();
    }

    Point pointAt(Turns turns) {
        turns = {std::clamp(turns.x, -1.0, 1.0), std::clamp(turns.y, -1.0, 1.0)};
        return {turns, missAt(turns)};
    }

    /// A hit that needs exact timing counts as a near miss, so that the search goes on.
    double missAt(Turns turns) {
        std::vector<double> values{m_scales[0].at(turns.x)};
        if (m_scales.size() > 1)
            values.push_back(m_scales[1].at(turns.y));
        if (const auto known = m_known.find(values); known != m_known.end())
            return known->second;
        ++m_runs;
        auto [trial, speed] = nearestApproach(values, m_slack, 0);
        if (trial.miss <= m_goal.tolerance && !survivesMistiming(values, speed)) {
            trial.needsExactTiming = true;
            if (!m_fragile || trial.miss < m_fragile->miss)
                m_fragile = trial;
            return m_known[values] = trial.miss + 2 * m_goal.tolerance;
        }
        if (trial.miss < m_best.miss - 1e-6)
            m_best = trial;
        return m_known[values] = trial.miss;
    }

    /// A mistimed run may be off by as far as the entity goes in that time, and no further.
    bool survivesMistiming(const std::vector<double>& values, double unitsPerTick) {
        const auto isNear = [&](int shift) {
            return nearestApproach(values, m_slack + timingError, shift).first.miss <=
                   m_goal.tolerance + timingError * unitsPerTick;
        };
        return !m_trials.dependsOnTiming() || (isNear(-timingError) && isNear(timingError));
    }

    /// Also gives the longest step that the entity made near the goal's tick.
    std::pair<Solution, double> nearestApproach(const std::vector<double>& values,
                                                std::int64_t slack, int shift) {
        Solution trial{.values = values, .miss = lost, .tick = m_goal.tick};
        double longestStep = 0;
        std::optional<std::pair<std::int64_t, Vec2>> last;
        m_trials.run(m_parameters, values, std::max<std::int64_t>(slack, 1), shift,
                     [&](std::int64_t tick, Vec2 position) {
                         // A move longer than any normal step is a teleport through a door.
                         const bool joined = last && last->first == tick - 1 &&
                                             length(position - last->second) <= 2;
                         const Vec2 from = joined ? last->second : position;
                         const double miss =
                             slack > 0 ? distanceToSegment(m_goal.target, from, position)
                             : tick == m_goal.tick ? length(position - m_goal.target)
                                                   : lost;
                         if (miss < trial.miss - 1e-6) {
                             trial.miss = miss;
                             trial.tick = tick;
                         }
                         longestStep = std::max(longestStep, length(position - from));
                         last = {tick, position};
                     });
        return {trial, longestStep};
    }

    void closeIn(const Point& start, double size) {
        std::vector<Point> simplex{
            start, pointAt(start.turns + Turns(start.turns.x > 0 ? -size : size, 0))};
        if (m_scales.size() > 1)
            simplex.push_back(pointAt(start.turns + Turns(0, start.turns.y > 0 ? -size : size)));
        const int mostMoves = m_scales.size() > 1 ? 30 : 7;
        for (int move = 0; move < mostMoves && !isClose(0.2); ++move) {
            std::stable_sort(simplex.begin(), simplex.end(), isBetter);
            Point& worst = simplex.back();
            const Point& middling = simplex[simplex.size() - 2];
            const Turns centre = (simplex.front().turns + middling.turns) / 2;
            const auto along = [&](double share) {
                return pointAt(centre + (centre - worst.turns) * share);
            };
            const Point mirrored = along(1);
            if (isBetter(mirrored, simplex.front()))
                worst = std::min(mirrored, along(2), isBetter);
            else if (isBetter(mirrored, middling))
                worst = mirrored;
            else if (const Point inner = along(isBetter(mirrored, worst) ? 0.5 : -0.5);
                     isBetter(inner, worst))
                worst = inner;
            else
                for (Point& point : simplex)
                    point = pointAt((point.turns + simplex.front().turns) / 2);
        }
    }

    Trials m_trials;
    const Goal& m_goal;
    const std::vector<TunableParameter>& m_parameters;
    std::vector<ParameterScale> m_scales;
    std::int64_t m_slack = ticksPerSecond;
    std::map<std::vector<double>, double> m_known;
    Solution m_best{.miss = 2 * lost};
    std::optional<Solution> m_fragile; ///< The best hit that needs exact timing.
    int m_runs = 0;
};

} // namespace

std::int64_t approachStartOf(const Trace& trace, const Trace::Trail& trail, std::int64_t tick) {
    constexpr std::int64_t lead = std::int64_t{2} * ticksPerSecond;
    const std::int64_t latest = std::max(trace.stretch.first, tick - lead);
    for (std::int64_t from = latest; from >= std::max(trace.stretch.first, latest - lead); --from)
        if (const PoseSample* pose = trace.at(trail.poses, from);
            pose && pose->player.stance != Stance::Airborne)
            return from;
    return latest;
}

std::vector<std::string> entitiesActingOn(const History& history, const Goal& goal) {
    constexpr std::size_t most = 6;
    constexpr double reach = 0.1;
    std::vector<std::string> ids;
    Sim sim(Cast({}, {}));
    rerun(sim, history, goal.from, goal.tick, [&] {
        const Cast& cast = sim.cast();
        const auto subject =
            cast.levelName() == goal.level ? cast.indexOf(goal.entity) : std::nullopt;
        if (!subject)
            return true;
        const Bounds body = bodyOf(cast, sim.state(), *subject).bounds().grownBy(reach);
        for (const Cast::Indices* group : {&cast.liquids, &cast.surfaces, &cast.kinematics,
                                           &cast.dynamics, &cast.hazards, &cast.withRules})
            for (const std::size_t index : *group)
                if (index != subject && !cast.isSpawned(index) &&
                    bodyOf(cast, sim.state(), index).bounds().meets(body)) {
                    std::erase(ids, cast.idOf(index));
                    ids.insert(ids.begin(), cast.idOf(index));
                }
        return true;
    });
    ids.resize(std::min(ids.size(), most));
    return ids;
}

Solution solve(const Project& project, const History& history, const Goal& goal,
               const std::vector<TunableParameter>& parameters, const CancelToken& cancelToken) {
    return Search(project, history, goal, parameters, cancelToken).find();
}

std::vector<double> sensitivitiesOf(const Project& project, const History& history,
                                    const Goal& goal,
                                    const std::vector<TunableParameter>& parameters,
                                    const CancelToken& cancelToken) {
    using Places = std::map<std::int64_t, Vec2>;
    Trials trials(project, history, goal, cancelToken);
    const auto pathUnder = [&](std::span<const TunableParameter> turned,
                               const std::vector<double>& values) {
        Places path;
        trials.run(turned, values, ticksPerSecond / 2, 0,
                   [&](std::int64_t tick, Vec2 at) { path[tick] = at; });
        return path;
    };
    const auto missOf = [&](const Places& path) {
        double miss = lost;
        for (const auto& [tick, at] : path)
            miss = std::min(miss, length(at - goal.target));
        return miss;
    };
    const Places usual = pathUnder({}, {});
    std::vector<double> promise(parameters.size());
    if (!usual.contains(goal.tick))
        return promise;
    const Vec2 wanted = goal.target - usual.at(goal.tick);
    const double usualMiss = missOf(usual);
    // Score mostly by how much nearer the entity comes; then by how far it moves, and how much of
    // that is along the drag.
    const auto scoreOf = [&](const Places& path) {
        Vec2 shift;
        for (const auto& [tick, at] : path)
            if (usual.contains(tick))
                shift += (at - usual.at(tick)) / static_cast<double>(usual.size());
        const double moved = length(shift);
        if (moved < 0.005 || wanted == Vec2())
            return 0.0;
        const double along = std::abs(dot(shift, wanted)) / moved / length(wanted);
        const double gain =
            usualMiss > goal.tolerance ? std::max(0.0, 1 - missOf(path) / usualMiss) : 0;
        return 1.5 * gain + (1 + along) / 4 * moved / (moved + 0.1);
    };
    for (std::size_t i = 0; i < parameters.size() && !trials.isCancelled(); ++i) {
        const ParameterScale dial(parameters[i], project);
        const auto tried = [&](double turn) {
            return scoreOf(pathUnder({&parameters[i], 1}, {dial.at(turn)}));
        };
        promise[i] = tried(0.2);
        if (promise[i] > 0 || dial.at(0.2) == dial.at(0))
            promise[i] = std::max(promise[i], tried(-0.2));
    }
    return promise;
}

} // namespace dabble
