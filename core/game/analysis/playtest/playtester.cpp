#include "core/game/analysis/playtest/playtester.h"

#include "core/game/analysis/playtest/planner.h"
#include "core/game/analysis/playtest/routes/known_routes.h"
#include "core/game/analysis/playtest/routes/route_collection.h"
#include "core/game/analysis/playtest/simplified_project.h"
#include "core/game/analysis/replay_check.h"
#include "core/model/schema/problem.h"
#include "core/render/raster/workers.h"

#include <atomic>

namespace dabble::playtest {
namespace {

constexpr std::size_t rolloutsPerRound = 24;
constexpr std::int64_t ticksPerRollout = 300; ///< Roughly.
constexpr std::size_t bytesPerSample = 600; ///< The most that one adds to the archive and the rest.

} // namespace

/// All that belongs to one version of the project: the simplified one, or the real one.
struct Playtester::Search {
    Search(Project project, const Options& options, bool simplified)
        : setup(std::move(project), options.origin), coverage(setup),
          planner(setup, RandomKey().with(options.seed)), isSimplified(simplified) {
        const Run run(setup.project, options.origin);
        start = std::make_shared<const Checkpoint>(Checkpoint{run.sim().state(), {}});
        checkpointBytes = byteSizeOf(*start);
        std::vector<Route> routes{Route()};
        if (!options.origin.inputs.empty())
            routes.emplace_back(run.history(), lengthOf(options.origin));
        routes.insert(routes.end(), options.knownRoutes.begin(), options.knownRoutes.end());
        known = {start, routes};
    }

    Setup setup;
    Coverage coverage;
    Planner planner;
    bool isSimplified;
    std::shared_ptr<const Checkpoint> start;
    KnownRoutes known;
    NoisyFeatures noise;
    Archive archive;
    PlaceGraph graph;
    std::vector<Node*> doubtful;               ///< Those from which no way on is known.
    std::int64_t doubtsDueAt = 0;              ///< By the playtest's ticks.
    std::optional<std::int64_t> verifiedTicks; ///< Of the goal's route.
    std::size_t bytes = 0; ///< At most: the last count, and all that has been offered since.
    bool isFull = false;
    std::size_t checkpointBytes = 0; ///< Of a recent one.
};

struct Playtester::Threads {
    explicit Threads(int count) : workers(count) {
        for (int i = 0; i < count; ++i)
            sims.emplace_back(Cast({}, {}));
    }

    Workers workers;
    std::deque<Sim> sims;
};

Playtester::Playtester(const Project& project, Options options)
    : m_project(project), m_options(std::move(options)),
      m_threads(std::make_unique<Threads>(
          std::clamp(m_options.threads, 1, static_cast<int>(rolloutsPerRound)))) {
    Replay& origin = m_options.origin;
    if (origin.level.empty())
        origin.level = project.startLevel();
    if (!project.levels.contains(origin.level))
        throw Error("", "", translate("playtest", "there is no level \"%1\"").arg(origin.level));
    if (origin.expect.empty())
        origin.expect = {{.kind = Expected::Wins}};
    m_search = std::make_unique<Search>(simplifiedProject(project, origin.expect), m_options, true);
}

Playtester::~Playtester() = default;

std::vector<RolloutResult> Playtester::play(const std::vector<RolloutPlan>& plans) {
    std::vector<RolloutResult> results(plans.size());
    std::vector<std::exception_ptr> failures(plans.size());
    std::atomic<std::size_t> next = 0;
    m_threads->workers.run([&](int thread) {
        for (std::size_t i = next++; i < plans.size(); i = next++) {
            try {
                results[i] = playRollout(m_threads->sims[static_cast<std::size_t>(thread)],
                                         m_search->setup, m_search->noise, plans[i]);
            } catch (...) {
                failures[i] = std::current_exception();
            }
        }
    });
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
    return results;
}

void Playtester::playRound(std::int64_t mostTicks) {
    Search& search = *m_search;
    // A round's checkpoints, some three to a rollout, must fit in a quarter of the memory.
    const std::size_t room = m_options.memoryBytes / 12 / search.checkpointBytes;
    const std::size_t count = std::clamp<std::size_t>(
        std::min(room,
                 static_cast<std::size_t>(std::max<std::int64_t>(0, mostTicks) / ticksPerRollout)),
        1, rolloutsPerRound);
    std::vector<RolloutPlan> plans =
        search.known.plan(count, static_cast<std::int64_t>(count) * ticksPerRollout);
    std::vector<Node*> starts(plans.size());
    for (Planner::Choice& choice : search.planner.plan(
             search.archive, search.coverage, search.doubtful, plans.empty() ? count : 0)) {
        starts.push_back(choice.node);
        plans.push_back(std::move(choice.plan));
    }
    const std::vector<RolloutResult> results = play(plans);
    NoisyFeatures noise;
    m_ticks += plans.empty() ? 1 : 0; // So that a caller who waits for ticks always gets them.
    for (std::size_t i = 0; i < results.size(); ++i) {
        const RolloutResult& result = results[i];
        m_ticks += result.ticks;
        const bool isNewGround = search.coverage.add(search.setup, result);
        const bool isNewCell = search.archive.add(search.setup, result, starts[i]);
        // Once the goal is met, more ways through known ground are no reason to go on.
        if (isNewGround || (isNewCell && !search.coverage.goal))
            m_lastDiscovery = m_ticks;
        search.graph.add(search.setup, result);
        search.known.add(result);
        noise.insert(result.noise.begin(), result.noise.end());
        if (result.samples.empty())
            continue;
        search.checkpointBytes = byteSizeOf(*result.samples.back().checkpoint);
        search.bytes +=
            search.checkpointBytes * static_cast<std::size_t>(result.ticks / checkpointTicks + 1) +
            result.samples.size() * bytesPerSample;
    }
    noise.insert(search.archive.restlessFeatures().begin(),
                 search.archive.restlessFeatures().end());
    if (!noise.empty())
        forgetNoise(noise);
    limitMemory();
    listDoubts();
    verifyGoal();
}

/// Situations that differed by this noise are now one, so the archive is made anew from its routes.
void Playtester::forgetNoise(const NoisyFeatures& noise) {
    constexpr std::size_t mostSituations = 16;
    Search& search = *m_search;
    search.noise.insert(noise.begin(), noise.end());
    std::vector<const Situation*> deepest;
    for (const Situation& situation : search.archive.situations())
        if (!situation.nodes.empty())
            deepest.push_back(&situation);
    std::stable_sort(deepest.begin(), deepest.end(),
                     [](const Situation* a, const Situation* b) { return a->depth > b->depth; });
    std::vector<Route> routes{Route()};
    for (std::size_t i = 0; i < std::min(mostSituations, deepest.size()); ++i)
        routes.push_back(deepest[i]->nodes.back()->route);
    for (const LevelCoverage& level : search.coverage.levels)
        for (const auto& [id, visit] : level.touched)
            routes.push_back(visit.route);
    const std::vector<Route> waiting = search.known.waiting();
    routes.insert(routes.end(), waiting.begin(), waiting.end());
    search.known = {search.start, routes};
    search.archive = {};
    search.graph = {};
    search.doubtful.clear();
}

void Playtester::listDoubts() {
    constexpr std::int64_t leastInterval = 30'000;
    Search& search = *m_search;
    if (m_ticks < search.doubtsDueAt)
        return;
    search.doubtsDueAt =
        m_ticks + std::max<std::int64_t>(leastInterval, 4 * std::ssize(search.archive.nodes()));
    const std::unordered_set<std::uint64_t> places = search.graph.ends().doubtful;
    search.doubtful.clear();
    for (Node& node : search.archive.nodes()) {
        const LevelGuide& level =
            search.setup.levels[search.archive.situations()[node.situation].level];
        if (!node.isAirborne &&
            places.contains(PlaceGraph::keyOf(node.memory.situation, level.placeOf(node.position))))
            search.doubtful.push_back(&node);
    }
}

void Playtester::limitMemory() {
    Search& search = *m_search;
    const std::size_t budget = m_options.memoryBytes;
    if (search.bytes <= budget)
        return;
    std::unordered_set<const void*> counted;
    const std::size_t lasting = search.archive.byteSize(counted) + search.graph.byteSize(counted) +
                                search.coverage.byteSize(counted);
    search.isFull = lasting > budget / 2;
    search.bytes =
        lasting + search.archive.trimCheckpoints(budget * 3 / 4 - std::min(lasting, budget / 2));
}

/// Plays a new route to the goal in the real project. If it fails there, something was left out
/// that matters after all, and the search begins again with nothing left out.
void Playtester::verifyGoal() {
    Search& search = *m_search;
    const std::optional<Visit>& goal = search.coverage.goal;
    if (!goal || !search.isSimplified ||
        std::exchange(search.verifiedTicks, goal->route.ticks()) == goal->route.ticks())
        return;
    m_ticks += goal->route.ticks();
    if (!testReplay(m_project, goal->route.asReplay(m_options.origin, m_project.settings.actions))
             .failure())
        return;
    RouteCollection found;
    found.add(report());
    m_options.knownRoutes = found.routes();
    m_search = std::make_unique<Search>(m_project, m_options, false);
    m_lastDiscovery = m_ticks;
}

bool Playtester::hasReachedGoal() const {
    return m_search->coverage.goal.has_value();
}

bool Playtester::isFinished() const {
    constexpr std::int64_t leastPatience = 300'000;
    constexpr std::int64_t ticksPerPlace = 600;
    const Search& search = *m_search;
    const bool seeksGoal =
        !hasReachedGoal() &&
        (search.setup.analysis.hasWin() || m_options.origin.expect.front().kind != Expected::Wins);
    const std::int64_t patience =
        std::max(leastPatience, ticksPerPlace * std::ssize(search.archive.foremostNodes()));
    return search.isFull ||
           (search.known.isEmpty() && m_ticks - m_lastDiscovery > patience * (seeksGoal ? 4 : 1));
}

Report Playtester::report() const {
    const Search& search = *m_search;
    Report report =
        reportOf(search.setup, search.coverage, search.archive, search.graph.ends().dead);
    report.ticks = m_ticks;
    report.hasTriedKnownRoutes = search.known.isEmpty();
    report.isFinished = isFinished();
    return report;
}

} // namespace dabble::playtest
