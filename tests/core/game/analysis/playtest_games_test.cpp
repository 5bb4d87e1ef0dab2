#include "tests/core/game/analysis/playtests.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PlaytestGamesTest : public QObject {
    Q_OBJECT

    static QString variables(const QString& list, const QString& more = {}) {
        return "{'variables': [" + list + "]" + more + "}";
    }

    static QString winsIf(const QString& condition) {
        return "'rules': [{'when': 'enter', 'conditions': [" + condition +
               "], 'actions': [{'kind': 'win'}]}]";
    }

    static QString pickupOf(const QString& variable) {
        return "'rules': [{'when': 'enter', 'actions': [{'kind': 'add_to_variable', 'variable': '" +
               variable + "'}, {'kind': 'remove'}]}]";
    }

    static void verifyWon(const Project& project) {
        const playtest::Report report = playtested(project, 1'500'000, isWon);
        QVERIFY(report.goal);
        QCOMPARE(gameAfter(project, report, *report.goal)->state().session.outcome, Outcome::Won);
    }

    /// `ledge` stands from x = 6 to the east wall, with the goal on it.
    static Scenario ledgeRoom(double height) {
        return walledRoom(12)
            .solid("ledge", {9, height / 2}, {6, height})
            .add("goal", {11, height + 1}, {1, 2}, winsOnEnter);
    }

private slots:
    void variablesAreToldApartByWhatReadsThem() {
        const Project project =
            walledRoom(9)
                .player({}, "'rules': [{'when': 'death', 'actions': [{'kind': 'add_to_variable', "
                            "'variable': 'lives', 'amount': -1}]}]")
                .file("project.dabble",
                      variables("{'name': 'score'}, {'name': 'keys'}, {'name': 'shards'}, {'name': "
                                "'time'}, {'name': 'lives', 'start': 3}, {'name': 'kills'}, "
                                "{'name': 'mana'}"))
                .add("coin", {2, 1}, {1, 1}, pickupOf("score"))
                .add("goal", {8, 1}, {1, 1},
                     winsIf("{'variable': 'keys', 'is': 'at_least', 'value': 1}, {'variable': "
                            "'time', 'is': 'at_least', 'value': 9}"))
                .rules("{'when': 'timer', 'actions': [{'kind': 'add_to_variable', 'variable': "
                       "'time'}]},"
                       "{'when': 'condition', 'conditions': [{'expression': 'vars.shards > 2'}], "
                       "'actions': [{'kind': 'add_to_variable', 'variable': 'keys'}]},"
                       "{'when': 'condition', 'conditions': [{'expression': 'vars.score > 9'}], "
                       "'actions': [{'kind': 'show_dialogue', 'text': 'Rich'}]},"
                       "{'when': 'condition', 'conditions': [{'expression': 'vars.lives == 0'}], "
                       "'actions': [{'kind': 'lose'}]}")
                .scripted("function tick(self)\n vars.kills = vars.kills + 1\n if vars.mana > 3 "
                          "then win() end\nend")
                .project();
        using playtest::VariableRole;
        const playtest::RuleAnalysis analysis(project, {});
        for (const auto& [name, role] : {std::pair("score", VariableRole::Noise),
                                         {"kills", VariableRole::Noise},
                                         {"keys", VariableRole::Progress},
                                         {"shards", VariableRole::Progress},
                                         {"mana", VariableRole::Progress},
                                         {"time", VariableRole::Clock},
                                         {"lives", VariableRole::Resource}})
            QVERIFY2(analysis.projectVariable(name).role == role, name);
    }

    void keysAreFetchedAmongCoinsAndClocks() {
        Scenario level =
            walledRoom(60)
                .player({})
                .file(
                    "project.dabble",
                    variables(
                        "{'name': 'score'}, {'name': 'keys'}, {'name': 'clock'}, {'name': 'laps'}"))
                .add("goal", {0, 3.5}, {1, 1},
                     winsIf("{'variable': 'keys', 'is': 'at_least', 'value': 2}"))
                .add("key_1", {-58, 1}, {1, 1}, pickupOf("keys"))
                .add("key_2", {58, 1}, {1, 1}, pickupOf("keys"))
                .scripted("function lap(self)\n vars.laps = vars.laps + 1\n after(0.5, lap)\nend\n"
                          "function start(self) after(0.5, lap) end\n"
                          "function tick(self, dt)\n vars.clock = vars.clock + dt\n"
                          " if vars.clock > 9000 or vars.laps > 18000 then lose() end\nend");
        for (int i = 0; i < 30; ++i)
            level.add(QString("coin_%1").arg(i), {-55 + 3.7 * i, 1.0 + i % 3}, {0.5, 0.5},
                      pickupOf("score"));
        verifyWon(level.project());
    }

    void aDoorThatOpensLateIsWaitedFor() {
        verifyWon(walledRoom(9)
                      .player({})
                      .file("project.dabble", variables("{'name': 'time'}"))
                      .rules("{'when': 'timer', 'actions': [{'kind': 'add_to_variable', "
                             "'variable': 'time'}]}")
                      .add("goal", {8, 1}, {1, 1},
                           winsIf("{'variable': 'time', 'is': 'at_least', 'value': 40}"))
                      .project());
    }

    void aCrateIsPushedToALedge() {
        verifyWon(
            ledgeRoom(3.3)
                .player({-10, 0})
                .solid("crate", {-7, 0.5}, {1, 1}, "'mass': {'kg': 20, 'fixed_rotation': true}")
                .project());
    }

    void airJumpsAndDashesAreUsed() {
        verifyWon(ledgeRoom(7).player({}, "'agility': {'air_jumps': 2}").project());
        verifyWon(Scenario()
                      .solid("start", {0, -1}, {6, 2})
                      .player({}, "'agility': {'dash_distance': 4}")
                      .solid("far", {15, -1}, {6, 2})
                      .add("goal", {17, 1}, {1, 2}, winsOnEnter)
                      .project());
    }

    void aSlowLiftIsRidden() {
        verifyWon(
            ledgeRoom(12)
                .player({-9, 0})
                .solid(
                    "lift", {4.5, 0.25}, {2, 0.5},
                    "'path': {'speed': 0.7, 'facing': 'fixed', 'points': [[4.5, 0.25], [4.5, 11]]}")
                .project());
    }

    void leversArePulledInOrderWithAnActionOfTheProjects() {
        Scenario level =
            walledRoom(14)
                .player({})
                .file(
                    "project.dabble",
                    variables(
                        "{'name': 'step'}",
                        ", 'interact_action': 'use', 'actions': [{'name': 'use', 'keys': ['E']}]"))
                .add("goal", {13, 1}, {1, 1}, winsIf("{'expression': 'vars.step == 5'}"));
        for (int i = 0; i < 5; ++i)
            level.add(
                QString("lever_%1").arg(i), {-10.0 + i * 2 % 5 * 5, 0.5}, {1, 1},
                QString("'rules': [{'when': 'interact', 'actions': [{'kind': 'set_variable', "
                        "'variable': 'step', 'amount': '=vars.step == %1 and %1 + 1 or 0'}]}]")
                    .arg(i));
        verifyWon(level.project());
    }

    void aRiddleIsAnswered() {
        const auto ask = [](const QString& right) {
            return "{'kind': 'ask', 'text': 'Which?', 'actions': [{'kind': 'choice', 'text': 'a'}, "
                   "{'kind': 'choice', 'text': 'b'},"
                   "{'kind': 'choice', 'text': 'c', 'actions': [" +
                   right + "]}]}";
        };
        verifyWon(walledRoom(9)
                      .player({})
                      .add("sphinx", {6, 1}, {1, 2},
                           "'rules': [{'when': 'interact', 'actions': [" +
                               ask(ask(ask("{'kind': 'win'}"))) + "]}]")
                      .project());
    }

    void aBossIsShotWhileItShootsBack() {
        verifyWon(
            walledRoom(10)
                .file("prefabs/shot.json", "{'parts': [{'id': 'root', 'transform': {'size': [0.4, "
                                           "0.4]}, 'hazard': {'spent': true}}]}")
                .player({-8, 0}, "'health': {'points': 2}, 'player': {'respawns': false}, "
                                 "'weapons': [{'prefab': 'shot', 'fires': 'on_action', 'rate': 3}]")
                .add("boss", {8, 1}, {2, 2},
                     "'health': {'points': 40, 'invulnerability': 0}, 'hazard': {}, 'weapons': "
                     "[{'prefab': 'shot', 'aim': 'at_target', 'range': 30, 'rate': 0.7}],"
                     "'rules': [{'when': 'death', 'actions': [{'kind': 'win'}]}]")
                .project());
    }

    void piecesAreDraggedIntoTheirSlots() {
        Scenario level =
            Scenario()
                .file("project.dabble", variables("{'name': 'placed'}"))
                .add("camera", {}, {20, 11}, "'camera': {'follow': false}")
                .rules("{'when': 'condition', 'conditions': [{'variable': 'placed', 'is': "
                       "'at_least', 'value': 4}], 'actions': [{'kind': 'win'}]}");
        for (int i = 0; i < 4; ++i)
            level
                .add(QString("piece_%1").arg(i), {-6.0 + 4 * i, -3}, {1, 1},
                     "'rules': [{'when': 'dragged', 'actions': [{'kind': 'set_position', "
                     "'position': ['=pointer.x', '=pointer.y']}]}]")
                .add(QString("slot_%1").arg(i), {6.0 - 4 * i, 3}, {1, 1},
                     QString("'rules': [{'when': 'enter', 'tag': 'piece_%1', 'once': true, "
                             "'actions': [{'kind': 'add_to_variable', 'variable': 'placed'}]}]")
                         .arg(i));
        verifyWon(level.project());
    }

    void aWorldIsCrossedByItsEdges() {
        Project project =
            Scenario().solid("floor", {30, -0.5}, {60, 1}).player({2, 0}, "'health': {}").project();
        Level room = *project.levels.at("main");
        room.map = MapArea{.corner = {0, -160}, .size = {960, 176}};
        room.world = WorldPlace();
        for (int i = 0; i < 6; ++i) {
            room.world->position = {960.0 * i, 0};
            project.levels[i == 0 ? "main" : "room_" + std::to_string(i)] = room;
        }
        project.levels["room_5"].edit().entities.push_back(
            Scenario()
                .add("goal", {58, 1}, {1, 2}, winsOnEnter)
                .project()
                .levels.at("main")
                ->entities.back());
        project.settings.startLevel = "main";
        verifyWon(project);
        const playtest::LevelGuide guide(project, "room_2", playtest::RuleAnalysis(project, {}));
        QCOMPARE(guide.exits.size(), 2U);
        QVERIFY(guide.exits.at("room_1")->x < 0 && guide.exits.at("room_3")->x > 60);
    }

    void aWindingMazeIsWalkedFromAbove() {
        Scenario level = Scenario()
                             .player({-13, 0.25})
                             .solid("west", {-15.5, 20}, {1, 44})
                             .solid("east", {15.5, 20}, {1, 44})
                             .solid("south", {0, -1.5}, {32, 1})
                             .solid("north", {0, 41.5}, {32, 1})
                             .add("goal", {-13, 39}, {1, 1}, winsOnEnter);
        for (int i = 0; i < 9; ++i)
            level.solid(QString("wall_%1").arg(i), {i % 2 == 0 ? -1.5 : 1.5, 3.5 + 4 * i}, {27, 1});
        Project project = level.project();
        project.levels["main"].edit().topDown = true;
        verifyWon(project);
    }

    void aLongWayIsGonePastBricksThatNeedNotBeBroken() {
        Scenario level = Scenario().player({}).add("goal", {238, 1}, {1, 2}, winsOnEnter);
        for (int i = 0; i < 20; ++i) {
            level.solid(QString("ground_%1").arg(i), {12.5 * i, -1}, {9, 2});
            for (int k = 0; k < 3; ++k)
                level.solid(QString("brick_%1_%2").arg(i).arg(k), {12.5 * i + k - 1, 3.5}, {1, 1},
                            "'rules': [{'when': 'collision', 'side': 'bottom', 'actions': "
                            "[{'kind': 'remove'}]}]");
        }
        verifyWon(level.project());
    }
};

DABBLE_SUITE(PlaytestGamesTest);

} // namespace dabble::test

#include "playtest_games_test.moc"
