#include "tests/bench/playtest_bench.h"

#include "core/model/queries/links.h"
#include "core/sim/movement/camera.h"
#include "editor/document/content/templates.h"
#include "tests/bench/heap.h"
#include "tests/core/game/analysis/playtests.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/seeded.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <cstdio>
#include <ctime>

namespace dabble {
namespace {

constexpr int playtestSeeds = 5;

/// The processor time of all threads.
class ProcessorTimer {
public:
    double seconds() const { return double(std::clock() - m_start) / CLOCKS_PER_SEC; }

private:
    std::clock_t m_start = std::clock();
};

double medianOfSeeds(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// Holds random keys for a random time, and now and then clicks somewhere in the picture.
class RandomHands {
public:
    RandomHands(const Project& project, int seed)
        : m_random(seed), m_clicks(readsPointer(project)) {}

    playtest::Controls next(const Sim& sim) {
        if (--m_ticksLeft > 0)
            return m_controls;
        m_ticksLeft = 4 + int(m_random.below(36));
        m_controls.input = {m_random.below(64) & ~(m_random.below(2) + 1)};
        if (m_clicks || !sim.cast().followers.empty() || !sim.cast().menus.empty()) {
            const Box view = viewOf(sim.cast(), sim.state());
            const Vec2 share = m_random.point(0.5);
            m_controls.pointer = {view.centre + Vec2(share.x * view.size.x, share.y * view.size.y),
                                  m_random.below(2) == 0 ? PointerButton::Down : PointerButton::Up};
        }
        return m_controls;
    }

private:
    test::Seeded m_random;
    bool m_clicks;
    playtest::Controls m_controls;
    int m_ticksLeft = 0;
};

/// Starts again after a loss, or after five minutes of play.
double secondsForRandomPlay(const Project& project, int seed, double limit) {
    const ProcessorTimer timer;
    RandomHands hands(project, seed);
    Sim sim(Cast(project, project.startLevel()));
    const SimState start = sim.state();
    while (timer.seconds() < limit) {
        for (int i = 0; i < 600 && sim.state().session.outcome == Outcome::Playing; ++i)
            playtest::stepWith(sim, hands.next(sim));
        if (sim.state().session.outcome == Outcome::Won)
            return timer.seconds();
        if (sim.state().session.outcome == Outcome::Lost || sim.state().tick > 18'000)
            sim.restore(project, start);
    }
    return HUGE_VAL;
}

/// Go-Explore with nothing added: a cell is a square, a stance and the variables other than lives
/// and health. It holds random keys for 3 s from a little tried cell, half of the time in one of
/// the three newest groups of variables.
class PlainGoExplore {
public:
    PlainGoExplore(const Project& project, int seed)
        : m_project(project), m_random(seed), m_hands(project, seed + 100),
          m_sim(Cast(project, project.startLevel())) {
        keep({std::make_shared<const SimState>(m_sim.state()), {}});
    }

    double secondsToWin(double limit) {
        const ProcessorTimer timer;
        while (timer.seconds() < limit)
            if (explore())
                return timer.seconds();
        return HUGE_VAL;
    }

private:
    struct Way {
        std::shared_ptr<const SimState> checkpoint;
        std::vector<playtest::Controls> since;
        int tries = 0;
    };

    void keep(const Way& way) {
        const SimState& state = m_sim.state();
        std::string name = state.levelState.level + std::to_string(state.levelState.fired.size());
        for (const auto& [variable, value] : state.session.variables)
            if (variable != "lives" && variable != "hearts" && variable != "hull")
                name += " " + value.shown();
        const std::size_t group = m_groupNumbers.try_emplace(name, m_groups.size()).first->second;
        m_groups.resize(m_groupNumbers.size());
        const auto subject = playtest::subjectOf(m_sim.cast());
        const EntityState body = subject ? state.entities[*subject] : EntityState();
        if (m_cells.emplace(group, playtest::gridPlaceOf(body.position, 1), body.player.stance)
                .second)
            m_groups[group].push_back({way.checkpoint, way.since});
    }

    bool explore() {
        const std::size_t among =
            m_random.below(2) == 0 ? std::min<std::size_t>(3, m_groups.size()) : m_groups.size();
        std::vector<Way>& group = m_groups[m_groups.size() - 1 - m_random.below(among)];
        Way* chosen = &group[m_random.below(group.size())];
        for (int i = 0; i < 24; ++i)
            if (Way& other = group[m_random.below(group.size())]; other.tries < chosen->tries)
                chosen = &other;
        ++chosen->tries;
        Way way = *chosen;
        m_sim.restore(m_project, *way.checkpoint);
        for (const playtest::Controls& controls : way.since)
            playtest::stepWith(m_sim, controls);
        const SimState& state = m_sim.state();
        for (int tick = 0; tick < 180 && state.session.outcome == Outcome::Playing; ++tick) {
            if (!m_sim.cast().players.empty() &&
                state.entities[m_sim.cast().players.front()].isDead())
                break;
            if (tick % 4 == 3)
                keep(way);
            playtest::stepWith(m_sim, way.since.emplace_back(m_hands.next(m_sim)));
            if (state.tick % checkpointTicks == 0)
                way = {std::make_shared<const SimState>(state), {}};
        }
        return state.session.outcome == Outcome::Won;
    }

    const Project& m_project;
    test::Seeded m_random;
    RandomHands m_hands;
    Sim m_sim;
    std::map<std::string, std::size_t> m_groupNumbers;
    std::vector<std::vector<Way>> m_groups;
    std::set<std::tuple<std::size_t, playtest::GridPlace, Stance>> m_cells;
};

/// Stops once most seeds have run out of time, since the median then has too.
std::string peerMedian(double limit, const std::function<double(int)>& secondsFor) {
    std::vector<double> times;
    times.reserve(playtestSeeds);
    for (int seed = 1; seed <= playtestSeeds; ++seed) {
        times.push_back(secondsFor(seed));
        if (std::count(times.begin(), times.end(), HUGE_VAL) > playtestSeeds / 2)
            return QString("over %1 s").arg(limit).toStdString();
    }
    return QString("%1 s").arg(medianOfSeeds(times), 0, 'f', 2).toStdString();
}

/// Prints the medians of the time that it takes until `isDone`.
void timePlaytests(const Project& project,
                   const std::function<bool(const playtest::Playtester&)>& isDone) {
    std::vector<double> walls(playtestSeeds);
    std::vector<double> processors(playtestSeeds);
    std::vector<double> ticks(playtestSeeds);
    for (std::size_t i = 0; i < playtestSeeds; ++i) {
        QElapsedTimer wall;
        wall.start();
        const ProcessorTimer processor;
        playtest::Playtester playtester(project, {.seed = i + 1, .threads = 2});
        while (!isDone(playtester) && wall.elapsed() < 120'000)
            playtester.playRound();
        walls[i] = isDone(playtester) ? double(wall.elapsed()) / 1000 : HUGE_VAL;
        processors[i] = processor.seconds();
        ticks[i] = double(playtester.ticks());
    }
    std::printf("%.2f s (slowest %.2f), %.2f s of processor, %.0f ticks", medianOfSeeds(walls),
                *std::max_element(walls.begin(), walls.end()), medianOfSeeds(processors),
                medianOfSeeds(ticks));
}

void compareOnWinning(const QString& name, const Project& project, double limit) {
    std::printf("%s: won in ", qPrintable(name));
    timePlaytests(project, [](const playtest::Playtester& playtester) {
        return playtester.hasReachedGoal();
    });
    const std::string explored = peerMedian(
        limit, [&](int seed) { return PlainGoExplore(project, seed).secondsToWin(limit); });
    const std::string random =
        peerMedian(limit, [&](int seed) { return secondsForRandomPlay(project, seed, limit); });
    std::printf("; plain Go-Explore %s; random play %s\n", explored.c_str(), random.c_str());
    std::fflush(stdout);
}

/// Screens of 20 by 11 units in a row. Each has four ledges that rise to a wall, with a coin on
/// each.
test::Scenario screensOfLedges(int count) {
    test::Scenario level = test::Scenario()
                               .solid("floor", {10.0 * count, -0.5}, {20.0 * count, 1})
                               .solid("roof", {10.0 * count, 11.5}, {20.0 * count, 1})
                               .solid("west", {-0.5, 5.5}, {1, 11})
                               .solid("east", {20.0 * count + 0.5, 5.5}, {1, 11})
                               .player({1, 0});
    for (int i = 0; i < 4 * count; ++i) {
        const int screen = i / 4;
        const Vec2 top(20 * screen + 4.5 * (i % 4 + 1), 2 * (i % 4 + 1));
        level.solid(QString("ledge_%1").arg(i), top - Vec2(0, 0.25), {2, 0.5})
            .add(QString("coin_%1").arg(i), top + Vec2(0, 0.5), {0.5, 0.5}, test::noticesEnter);
        if (i % 4 == 3)
            level.solid(QString("wall_%1").arg(i), {top.x + 1.5, 4}, {1, 8});
    }
    return level;
}

std::size_t placesIn(const playtest::Report& report) {
    return report.levels.empty() ? 0 : report.levels.begin()->second.places.size();
}

/// Grotto runs in the real window for ten seconds, without the playtester and then with it.
void timeFramesWhilePlaytesting() {
    test::EditorDriver editor("grotto", test::EditorDriver::Time::Real);
    editor.window.playback().setPlaying(true);
    for (const bool isOn : {false, true}) {
        editor.window.viewport().playtestSession().setEnabled(isOn);
        std::vector<double> gaps;
        QElapsedTimer sinceFrame;
        QEventLoop loop;
        QObject::connect(&editor.window.playback(), &Playback::frameChanged, &loop, [&] {
            if (sinceFrame.isValid())
                gaps.push_back(double(sinceFrame.nsecsElapsed()) / 1e6);
            sinceFrame.start();
        });
        QTimer::singleShot(10'000, &loop, &QEventLoop::quit);
        loop.exec();
        std::sort(gaps.begin(), gaps.end());
        std::printf("The editor's frames %s the playtester: %zu in 10 s, 99%% within %.0f ms, the "
                    "longest %.0f ms\n",
                    isOn ? "with" : "without", gaps.size(), gaps[gaps.size() * 99 / 100],
                    gaps.back());
    }
}

} // namespace

void benchPlaytest() {
    const int asked = qEnvironmentVariableIntValue("DABBLE_PEER_SECONDS");
    const double limit = asked > 0 ? asked : 10;
    for (const char* name : {"grotto", "sluice", "abyss", "coral", "cove", "effects", "lighthouse",
                             "marsh", "pond", "reef"})
        compareOnWinning(name, loadSample(name), limit);
    compareOnWinning("40 screens",
                     screensOfLedges(40).add("goal", {798, 9}, {1, 2}, test::winsOnEnter).project(),
                     limit);
}

void benchPlaytestSize() {
    timeFramesWhilePlaytesting();
    for (const int screens : {1, 10}) {
        const Project project = screensOfLedges(screens).project();
        const std::size_t places = placesIn(test::playtested(
            project, INT64_MAX, [](const playtest::Report& report) { return report.isFinished; },
            {.seed = 99, .threads = 2}));
        std::printf("%d screens: every coin and 95%% of %zu places in ", screens, places);
        timePlaytests(project, [&](const playtest::Playtester& playtester) {
            const playtest::Report report = playtester.report();
            return report.unreached.empty() && 20 * placesIn(report) >= 19 * places;
        });
        std::printf("\n");
    }
    // Every state of this level is large, and its squares are too many to keep them all.
    test::Scenario sea =
        test::Scenario().player({}).add("corner", {300, 300}, {1, 1}, test::noticesEnter);
    for (int i = 0; i < 300; ++i)
        sea.solid(QString("rock_%1").arg(i), {-300.0 + 2 * i, -300}, {1, 1});
    Project project = sea.project();
    project.levels["main"].edit().topDown = true;
    const double before = heapMegabytes();
    double most = 0;
    playtest::Playtester playtester(project, {.threads = 2});
    while (!playtester.isFinished()) {
        playtester.playRound();
        most = std::max(most, heapMegabytes() - before);
    }
    const playtest::Report report = playtester.report();
    std::printf("An open plain of 600 by 600 units: at most %.0f MB of heap. It stops after "
                "%.0f ticks, with %zu places\n",
                std::max(most, heapMegabytes() - before), double(report.ticks), placesIn(report));
}

} // namespace dabble
