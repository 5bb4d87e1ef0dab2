#include "editor/document/content/templates.h"
#include "tests/core/game/analysis/playtests.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PlaytestFindingsTest : public QObject {
    Q_OBJECT

    using Kind = playtest::Finding::Kind;

    static const playtest::Finding* findingOf(const playtest::Report& report, Kind kind) {
        const auto found =
            std::find_if(report.findings.begin(), report.findings.end(),
                         [&](const playtest::Finding& finding) { return finding.kind == kind; });
        return found == report.findings.end() ? nullptr : &*found;
    }

    static playtest::Report playtestedUntil(const Project& project, Kind kind) {
        return playtested(project, 600'000, [&](const playtest::Report& report) {
            return findingOf(report, kind) != nullptr;
        });
    }

    /// A pit from x = 0 to 3, between the start and the goal.
    static Scenario pitOf(double depth) {
        return walledRoom(14)
            .solid("near", {-7, depth / 2}, {14, depth})
            .solid("far", {8.5, depth / 2}, {11, depth})
            .player({-10, depth})
            .add("goal", {13, depth + 1}, {1, 2}, winsOnEnter);
    }

    static Scenario gateOf(double height) {
        return walledRoom(12)
            .player({-4, 0})
            .solid("gate", {2, height / 2}, {0.5, height})
            .add("key", {-11, 1}, {1, 1},
                 "'rules': [{'when': 'enter', 'actions': [{'kind': 'remove', 'target': 'gate'}]}]")
            .add("goal", {11, 1}, {1, 2}, winsOnEnter);
    }

private slots:
    void thePlatformerTemplateHasNoDeadEnd() {
        const playtest::Report report = playtestedUntil(loadSample("platformer"), Kind::DeadEnd);
        QVERIFY(report.goal && !findingOf(report, Kind::DeadEnd));
    }

    void aSoundLevelHasOnlyItsWin() {
        for (const Scenario& level : {pitOf(2), gateOf(8)}) {
            const playtest::Report report = playtested(level.project(), 200'000);
            QCOMPARE(report.findings.size(), 1U);
            QCOMPARE(report.findings.front().kind, Kind::Won);
        }
    }

    void theQuickestWinIsNearlyAStraightRun() {
        const playtest::Report report = playtested(pitOf(2).project(), 100'000);
        const double straight = (13 - 0.5 - 0.375 + 10) / 6 * ticksPerSecond;
        QVERIFY(double(report.goal->ticks()) >= straight - 1);
        QVERIFY(double(report.goal->ticks()) < 1.15 * straight);
    }

    void aPitDeeperThanTheJumpIsATrap() {
        const Project project = pitOf(4).project();
        const playtest::Report report = playtestedUntil(project, Kind::Trap);
        const playtest::Finding* trap = findingOf(report, Kind::Trap);
        QVERIFY(trap);
        const auto game = gameAfter(project, report, *trap->route);
        COMPARE_NEAR(feetOf(*game), 0, 0.05);
        COMPARE_NEAR(trap->position->x, 1.5, 1.5);
    }

    void aDeadlyPitIsMarkedWithDeathsAndIsNoTrap() {
        const Project project =
            pitOf(4).add("spikes", {1.5, 0.25}, {3, 0.5}, "'hazard': {}").project();
        const playtest::Report report = playtested(project, 150'000);
        QVERIFY(!findingOf(report, Kind::Trap));
        const auto& deaths = report.levels.at("main").deaths;
        QVERIFY(!deaths.empty());
        for (const auto& [place, death] : deaths) {
            COMPARE_NEAR(death.position.x, 1.5, 1.5);
            QVERIFY(playerOf(*gameAfter(project, report, death.route)).isDead());
        }
    }

    void aWastedKeyIsAStateWithNoWin() {
        const Project project =
            walledRoom(10)
                .player({})
                .file("project.dabble", "{'variables': [{'name': 'keys', 'start': 1}]}")
                .add("well", {-8, 1}, {1, 1},
                     "'rules': [{'when': 'enter', 'actions': [{'kind': 'set_variable', 'variable': "
                     "'keys', 'amount': 0}]}]")
                .add("goal", {9, 1}, {1, 1},
                     "'rules': [{'when': 'enter', 'conditions': [{'variable': 'keys', 'is': "
                     "'at_least', 'value': 1}], 'actions': [{'kind': 'win'}]}]")
                .project();
        const playtest::Report report = playtestedUntil(project, Kind::DeadEnd);
        const playtest::Finding* end = findingOf(report, Kind::DeadEnd);
        QVERIFY(end);
        VERIFY_CONTAINS(end->text, "keys = 0");
        QCOMPARE(variableOf(*gameAfter(project, report, *end->route), "keys"), 0.0);
    }

    void aLowWallIsAWayOutOfBounds() {
        const Project project = Scenario()
                                    .solid("floor", {0, -0.5}, {20, 1})
                                    .solid("west", {-10.5, 5}, {1, 12})
                                    .solid("east", {10.5, 1}, {1, 2})
                                    .player({})
                                    .project();
        const playtest::Report report = playtested(project, 60'000);
        QCOMPARE(report.findings.size(), 1U);
        QCOMPARE(report.findings.front().kind, Kind::OutOfBounds);
        COMPARE_NEAR(report.findings.front().position->x, 11, 0.5);
        QVERIFY(playerOf(*gameAfter(project, report, *report.findings.front().route)).position.x >
                11);
    }

    void aLowGateIsPassedWithoutItsKey() {
        const Project project = gateOf(2).project();
        const playtest::Report report = playtestedUntil(project, Kind::LockPassed);
        const playtest::Finding* passed = findingOf(report, Kind::LockPassed);
        QVERIFY(passed && passed->entity == "gate");
        const auto game = gameAfter(project, report, *passed->route);
        QVERIFY(game->cast().indexOf("gate") && playerOf(*game).position.x > 2);
    }

    void aLockedDoorsLevelIsReportedUntilThereIsAnotherWayIn() {
        Scenario level =
            walledRoom(8)
                .player({})
                .file("project.dabble", "{'variables': [{'name': 'keys'}]}")
                .file("levels/vault.json", "{'entities': [{'id': 'gold', " + noticesEnter + "}]}")
                .add("key", {-6, 9}, {1, 1},
                     "'rules': [{'when': 'enter', 'actions': [{'kind': 'add_to_variable', "
                     "'variable': 'keys'}]}]")
                .add("door", {6, 1}, {1, 2},
                     "'door': {'level': 'vault', 'conditions': [{'variable': 'keys', 'is': "
                     "'at_least', 'value': 1}]}");
        const playtest::Report locked = playtested(level.project(), 60'000);
        const std::vector<std::pair<std::string, std::string>> unreached{{"main", "key"},
                                                                         {"vault", "gold"}};
        QVERIFY(locked.unreached == unreached);
        QCOMPARE(locked.findings.size(), 2U);
        QCOMPARE(findingOf(locked, Kind::LevelNotReached)->level, "vault");
        // The nearest run is at the top of a jump below the key.
        const auto game =
            gameAfter(level.project(), locked, *findingOf(locked, Kind::EntityNotReached)->route);
        COMPARE_NEAR(feetOf(*game), 2.5, 0.3);
        COMPARE_NEAR(playerOf(*game).position.x, -6, 1);

        level.add("chute", {-3, 1}, {1, 1},
                  "'rules': [{'when': 'enter', 'actions': [{'kind': 'change_level', 'level': "
                  "'vault'}]}]");
        const playtest::Report open = playtestedUntil(level.project(), Kind::LockPassed);
        QCOMPARE(findingOf(open, Kind::LockPassed)->entity, "door");
        QVERIFY(open.levels.contains("vault"));
    }
};

DABBLE_SUITE(PlaytestFindingsTest);

} // namespace dabble::test

#include "playtest_findings_test.moc"
