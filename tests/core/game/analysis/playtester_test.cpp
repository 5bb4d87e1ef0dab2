#include "core/game/analysis/playtest/routes/new_route.h"
#include "core/game/analysis/playtest/routes/route_collection.h"
#include "core/game/analysis/playtest/simplified_project.h"
#include "core/game/analysis/replay_check.h"
#include "editor/document/content/templates.h"
#include "tests/core/game/analysis/playtests.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PlaytesterTest : public QObject {
    Q_OBJECT

    /// How many levels of each kind are generated. Set `DABBLE_LEDGES` for more.
    const int m_levels = std::max(4, qEnvironmentVariableIntValue("DABBLE_LEDGES"));

    struct Jump {
        explicit Jump(int seed) {
            Seeded random(seed);
            height = random.between(1.5, 5);
            speed = random.between(4, 8);
            width = speed * random.between(0.7, 1.1);
            coyote = seed % 2 == 0 ? 0 : 0.1;
        }

        QString agility() const {
            return QString("'agility': {'jump_height': %1, 'foot_speed': %2, 'arc_width': %3, "
                           "'coyote_time': %4}")
                .arg(height)
                .arg(speed)
                .arg(width)
                .arg(coyote);
        }

        /// The body's width, the fall during the coyote time, and the parabola back to the ground.
        double widestGap() const {
            const double fallen = 30 * coyote * coyote / 2;
            return 0.75 + speed * coyote + width / 2 * (1 + std::sqrt(1 - fallen / height));
        }

        double height;
        double speed;
        double width;
        double coyote;
    };

    static void verifyOnlyInsideIsReached(const Scenario& level) {
        const playtest::Report report = playtested(level.project(), 100'000);
        QCOMPARE(report.unreached.size(), 1U);
        QCOMPARE(report.unreached.front().second, "outside");
    }

    static Project ledgeOf(double height) {
        return walledRoom(12)
            .player({-8, 0})
            .solid("ledge", {8, height / 2}, {8, height})
            .add("goal", {10, height + 1}, {1, 2}, winsOnEnter)
            .project();
    }

private slots:
    void ledgesFivePercentInsideTheJumpAreReachedAndNoneOutside() {
        for (int seed = 0; seed < m_levels; ++seed) {
            const Jump jump(seed);
            const double low = 0.95 * jump.height;
            const double high = 1.05 * jump.height;
            verifyOnlyInsideIsReached(walledRoom(20)
                                          .player({}, jump.agility())
                                          .solid("low", {-17, low / 2}, {6, low})
                                          .add("inside", {-18, low + 0.5}, {1, 1}, noticesEnter)
                                          .solid("high", {17, high / 2}, {6, high})
                                          .add("outside", {18, high + 0.5}, {1, 1}, noticesEnter));
        }
    }

    void gapsFivePercentInsideTheJumpAreCrossedAndNoneOutside() {
        for (int seed = 0; seed < m_levels; ++seed) {
            const Jump jump(seed);
            const double left = -3 - 0.95 * jump.widestGap();
            const double right = 3 + 1.05 * jump.widestGap();
            verifyOnlyInsideIsReached(Scenario()
                                          .solid("start", {0, -1}, {6, 2})
                                          .player({}, jump.agility())
                                          .solid("near", {left - 3, -1}, {6, 2})
                                          .add("inside", {left - 4, 0.5}, {1, 1}, noticesEnter)
                                          .solid("far", {right + 3, -1}, {6, 2})
                                          .add("outside", {right + 4, 0.5}, {1, 1}, noticesEnter));
        }
    }

    void theSeedDecidesTheResultAndTheThreadsDoNot() {
        const Project project = loadSample("grotto");
        const auto outcome = [&](std::uint64_t seed, int threads) {
            const playtest::Report report =
                playtested(project, 40'000, {}, {.seed = seed, .threads = threads});
            std::vector<Replay> routes;
            for (const auto& [name, level] : report.levels)
                for (const auto& [place, visit] : level.places)
                    routes.push_back(visit.route.asReplay({}, project.settings.actions));
            return std::pair(report.ticks, routes);
        };
        const auto alone = outcome(1, 1);
        QVERIFY(alone.second.size() > 100);
        QVERIFY(alone == outcome(1, 5));
        QVERIFY(alone != outcome(2, 2));
    }

    void eachRouteLeadsToItsPlaceInTheRealGame() {
        for (const char* sample : {"grotto", "pond", "abyss"}) {
            const Project project = loadSample(sample);
            const playtest::Report report = playtested(project, 20'000);
            const auto& places = report.levels.at(project.startLevel()).places;
            for (std::size_t i = 0; i < places.size(); i += places.size() / 8) {
                const playtest::Visit& visit = std::next(places.begin(), std::ptrdiff_t(i))->second;
                const auto game = gameAfter(project, report, visit.route);
                QVERIFY2(game->state().entities[game->cast().players.front()].position ==
                             visit.position,
                         sample);
            }
        }
    }

    void whatIsLeftOutChangesNoPlayersPath() {
        for (const char* sample :
             {"grotto", "reef", "marsh", "pond", "lighthouse", "sluice", "abyss"}) {
            const Project project = loadSample(sample);
            const Replay& replay = *project.replays.at("win");
            const auto pathIn = [&](const Project& played) {
                const Run run(played, replay);
                Sim sim(Cast({}, {}));
                std::vector<Vec2> path;
                rerun(sim, run.history(), 0, lengthOf(replay), [&] {
                    for (const std::size_t player : sim.cast().players)
                        path.push_back(sim.state().entities[player].position);
                    return true;
                });
                return path;
            };
            QVERIFY2(pathIn(project) == pathIn(playtest::simplifiedProject(project, {})), sample);
        }
        const Project reef = playtest::simplifiedProject(loadSample("reef"), {});
        QVERIFY(Cast(reef, "reef").schools.empty());
    }

    void theSamplesAreWon_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"grotto", "lighthouse", "abyss", "coral", "pond", "effects"})
            QTest::newRow(name) << name;
    }

    void theSamplesAreWon() {
        QFETCH(QString, sample);
        const Project project = loadSample(sample);
        playtest::Playtester playtester(project, {.threads = 2});
        while (!playtester.hasReachedGoal() && playtester.ticks() < 3'000'000)
            playtester.playRound();
        const playtest::Report report = playtester.report();
        QVERIFY(report.goal);
        QVERIFY(!testReplay(project, report.goal->asReplay(report.origin, project.settings.actions))
                     .failure());
    }

    void knownRoutesAreTriedFirst() {
        playtest::RouteCollection known;
        const playtest::Report before = playtested(ledgeOf(2), 100'000, isWon);
        known.add(before);
        const auto replayed = [&](double height) {
            return playtested(
                ledgeOf(height), 100'000,
                [](const playtest::Report& report) { return report.hasTriedKnownRoutes; },
                {.seed = 2, .knownRoutes = known.routes()});
        };
        const playtest::Report same = replayed(2);
        QCOMPARE(same.goal->ticks(), before.goal->ticks());
        for (const auto& [place, visit] : before.levels.at("main").places)
            QVERIFY(same.levels.at("main").places.contains(place));
        const playtest::Report tooHigh = replayed(2.7);
        QVERIFY(!tooHigh.goal);
        known.add(tooHigh);
        QVERIFY(replayed(2).goal);
    }

    void aBrokenTestGetsANewRouteToTheSameEnd() {
        const Project project = walledRoom(12)
                                    .player({-8, 0})
                                    .add("spikes", {0, 0.25}, {1, 0.5}, "'hazard': {}")
                                    .add("flag", {10, 1}, {1, 2}, {})
                                    .project();
        const Replay test{.level = "main",
                          .ticks = 300,
                          .expect = {{.kind = Expected::Reaches, .target = "flag", .by = 5},
                                     {.kind = Expected::NeverDies}},
                          .inputs = {{.tick = 0, .hold = std::vector<std::string>{"right"}}}};
        QVERIFY(testReplay(project, test).failure());
        const std::optional<Replay> mended = playtest::findNewRoute(project, test, 2);
        QVERIFY(mended && mended->expect == test.expect);
        QVERIFY(!testReplay(project, *mended).failure());
        QVERIFY(!playtest::findNewRoute(project, test, 2, [] { return true; }));
        QVERIFY(!playtest::findNewRoute(project, {.expect = {{.kind = Expected::NeverDies}}}, 2));
    }

    void itGoesOnWithLittleMemoryAndStopsWithNone() {
        const Project project = loadSample("lighthouse");
        QVERIFY(playtested(project, 1'000'000, isWon, {.threads = 2, .memoryBytes = 4 << 20}).goal);
        const auto hasFinished = [](const playtest::Report& report) { return report.isFinished; };
        QVERIFY(playtested(project, 100'000, hasFinished, {.memoryBytes = 100'000}).isFinished);
    }

    void anEmptyLevelFinishesAndAMissingOneIsAnError() {
        const auto hasFinished = [](const playtest::Report& report) { return report.isFinished; };
        const playtest::Report report = playtested(Scenario().project(), 1'000'000, hasFinished);
        QVERIFY(report.isFinished && report.findings.empty());
        VERIFY_CONTAINS(
            errorOf([] { playtest::Playtester(Scenario().project(), {.origin = {.level = "x"}}); }),
            "there is no level \"x\"");
    }
};

DABBLE_SUITE(PlaytesterTest);

} // namespace dabble::test

#include "playtester_test.moc"
