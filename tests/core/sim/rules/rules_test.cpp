#include "core/model/checks/check.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RulesTest : public QObject {
    Q_OBJECT

    static QString counting(const QString& when, const QString& variable,
                            const QString& more = {}) {
        return QString(
                   "{'when': '%1', %3 'actions': [{'kind': 'add_to_variable', 'variable': '%2'}]}")
            .arg(when, variable, more.isEmpty() ? "" : more + ",");
    }

    static QString doing(const QString& actions) {
        return "{'when': 'start', 'actions': [" + actions + "]}";
    }

    /// A door to a cave. Each level gives a coin as it starts, and boost restarts the cave.
    static Scenario journey() {
        return Scenario()
            .floor()
            .player({})
            .add("door", {0, 1}, {1, 2}, "'door': {'level': 'cave', 'target': 'mouth'}")
            .rules(counting("start", "coins"))
            .file("project.dabble", "{'pause_level': 'menu', 'variables': [{'name': 'coins', "
                                    "'start': 1}, {'name': 'best', 'saved': true}]}")
            .file("levels/menu.json", "{'entities': []}")
            .file("levels/cave.json", "{'entities': [{'id': 'p', 'mass': {}, 'player': {}}, {'id': "
                                      "'mouth', 'transform': {'position': [20, 0]}, 'rules': [" +
                                          counting("start", "coins") + "," +
                                          counting("start", "best") +
                                          ", {'when': 'input_action', 'action': 'boost', "
                                          "'actions': [{'kind': 'restart_level'}]}]}]}");
    }

private slots:
    void enterAndLeaveFireOncePerVisitAndFilterByTag() {
        Game game(
            Scenario()
                .floor()
                .player({-3, 0})
                .add(
                    "fish", {}, {1, 1},
                    "'tags': {'names': ['wet']}, 'path': {'speed': 6, 'points': [[-3, 0], [3, 0]]}")
                .rules(counting("enter", "in") + "," + counting("leave", "out") + "," +
                       counting("enter", "fish", "'tag': 'wet'") + "," +
                       counting("enter", "first", "'tag': 'wet', 'once': true"))
                .project());
        run(game, 30, {Action::Right});
        QCOMPARE(variableOf(game, "in"), 1.0);
        QCOMPARE(variableOf(game, "out"), 0.0);
        run(game, 150, {Action::Right});
        QCOMPARE(game.state().session.variables,
                 (Variables{{"in", 1}, {"out", 1}, {"fish", 3}, {"first", 1}}));
    }

    void collisionsKnowTheirSide() {
        QStringList rules;
        for (const char* side : {"top", "bottom", "left", "right"})
            rules += counting("collision", side, QString("'side': '%1'").arg(side));
        Game game(Scenario()
                      .floor()
                      .player({-2, 0})
                      .solid("block", {0, 0.5}, {2, 1}, "'rules': [" + rules.join(',') + "]")
                      .project());
        run(game, 30, {Action::Right});
        QCOMPARE(game.state().session.variables, (Variables{{"left", 1}}));
        run(game, 20, {Action::Right, Action::Jump});
        run(game, 200);
        QCOMPARE(variableOf(game, "top"), 1.0);
        QCOMPARE(variableOf(game, "bottom") + variableOf(game, "right"), 0.0);
    }

    void startInteractActionAndTimer() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .file("project.dabble", "{'actions': [{'name': 'fire'}]}")
                      .rules(counting("start", "start") + "," + counting("interact", "use") + "," +
                             counting("input_action", "shot", "'action': 'fire'") + "," +
                             counting("timer", "lap", "'interval': 0.13"))
                      .project());
        game.setInputs({.inputs = {{.tick = 10, .hold = {{"up", "fire"}}},
                                   {.tick = 20, .hold = {{"up"}}},
                                   {.tick = 30, .hold = {{"fire"}}}}});
        game.seek(780);
        QCOMPARE(game.state().session.variables,
                 (Variables{{"start", 1}, {"use", 1}, {"shot", 2}, {"lap", 100}}));
    }

    void conditionsAndChance() {
        QStringList rules = {counting("timer", "n", "'interval': 0"),
                             counting("timer", "lucky", "'interval': 0, 'probability': 0.25")};
        for (const char* is : choicesOf(Relation()))
            rules += counting(
                "variable_changed", is,
                QString(
                    "'variable': 'n', 'conditions': [{'variable': 'n', 'is': '%1', 'value': 10}]")
                    .arg(is));
        Game game(Scenario().rules(rules.join(',')).project());
        run(game, 2000);
        for (const auto& [is, count] : {std::pair("equal_to", 1),
                                        {"not_equal_to", 1999},
                                        {"less_than", 9},
                                        {"at_most", 10},
                                        {"more_than", 1990},
                                        {"at_least", 1991}})
            QCOMPARE(variableOf(game, is), double(count));
        COMPARE_NEAR(variableOf(game, "lucky"), 500, 4 * std::sqrt(2000 * 0.25 * 0.75));
    }

    void actionsWaitSetAndRemoveWithoutTouchingTheProject() {
        const Project project =
            Scenario()
                .floor()
                .player({})
                .add("gate", {3, 1}, {1, 2}, "'collider': {}")
                .rules(doing("{'kind': 'set_property', 'target': '.player', 'property': 'mass.kg', "
                             "'value': [5]}, {'kind': 'remove'}, {'kind': 'wait', 'seconds': 1},"
                             "{'kind': 'remove', 'target': 'gate'}, {'kind': 'set_variable', "
                             "'variable': 'v', 'amount': 7}"))
                .project();
        Game game(project);
        run(game, 60, {Action::Right});
        QCOMPARE(game.cast()[*game.cast().indexOf("p")].mass->kg, 5.0);
        COMPARE_NEAR(playerOf(game).position.x, 2.125, 0.02);
        run(game, 30, {Action::Right});
        COMPARE_NEAR(playerOf(game).position.x, 5.125, 0.11);
        QCOMPARE(variableOf(game, "v"), 7.0);
        QVERIFY(game.cast().snapshot() == project);

        game.edit(withValue(withValue(project, "p", "mass.kg", "9"), "gate", "transform.z", "1"));
        QCOMPARE(game.cast()[*game.cast().indexOf("p")].mass->kg, 9.0);
        QVERIFY(game.cast().indexOf("gate"));
    }

    void aProjectileFliesExpiresAndIsSpentOnWallsAndVictims() {
        Scenario level;
        level
            .file("prefabs/shot.json", "{'parts': [{'id': 'root', 'transform': {'size': [0.5, "
                                       "0.5]}, 'hazard': {'spent': true}}]}")
            .rules(doing("{'kind': 'spawn', 'prefab': 'shot', 'offset': [1, 1], 'velocity': [6, "
                         "0], 'lifetime': 2}"));
        Game open(level.project());
        run(open, 120);
        QVERIFY(length(stateOf(open, ".shot.1").position - Vec2(13, 1)) < 1e-6);
        run(open, 1);
        QCOMPARE(open.cast().backToFront.size(), 1U);

        Game hit(level.floor().player({5, 0}, "'health': {}").project());
        run(hit, 40);
        QCOMPARE(playerOf(hit).damage, 1.0);
        QVERIFY(!hit.cast().indexOf(".shot.1"));
        Game sheltered(level.solid("wall", {3, 1}, {0.01, 2}).project());
        run(sheltered, 60);
        QCOMPARE(playerOf(sheltered).damage, 0.0);
    }

    void dialogueHoldsThePlayerAndTheRule() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .rules(doing("{'kind': 'set_variable', 'variable': 'n', 'amount': 2}, "
                                   "{'kind': 'show_dialogue', 'text': 'You have {n}, and no "
                                   "{m}.'}, {'kind': 'set_mission', 'text': 'Go'}"))
                      .project());
        run(game, 60, {Action::Right});
        QCOMPARE(game.state().levelState.dialogue->text, "You have 2, and no {m}.");
        COMPARE_NEAR(playerOf(game).position.x, 0, 0.11);
        QCOMPARE(game.state().session.mission, "");
        run(game, 10, {Action::Jump});
        QCOMPARE(game.state().session.mission, "Go");
        COMPARE_NEAR(feetOf(game), 0, 0.01);
    }

    void theCameraMovesShakesAndFades() {
        Game game(Scenario()
                      .add("far", {10, 0}, {1, 1}, {})
                      .rules(doing("{'kind': 'move_camera', 'target': 'far', 'seconds': 0}, "
                                   "{'kind': 'shake_camera', 'amount': 4, 'seconds': 1}, {'kind': "
                                   "'fade', 'color': 'ff0000ff', 'seconds': 1}"))
                      .project());
        double widest = 0;
        for (int i = 0; i < 30; ++i) {
            run(game, 1);
            widest =
                std::max(widest, std::abs(cameraCentre(game.cast(), game.state()).x - 10) * 16);
        }
        QVERIFY(widest >= 2 && widest <= 4);
        COMPARE_NEAR(game.draw().row(0)[0] >> 16 & 0xff, (0x14 + 0xff) / 2.0, 1.5);
        run(game, 30);
        QVERIFY(cameraCentre(game.cast(), game.state()) == Vec2(10, 0));
        QCOMPARE(game.draw().row(179)[319], 0xffff0000);
    }

    void soundsAndTimelinesPlayAndAnswer() {
        Project project = Scenario()
                              .file("sounds/beep.json", "{}")
                              .rules(doing("{'kind': 'play_sound', 'sound': 'beep'}, {'kind': "
                                           "'play_timeline', 'timeline': 'cut'}") +
                                     "," + counting("timeline_trigger", "heard", "'name': 'end'"))
                              .project();
        project.levels["main"].edit().timelines = {
            {.name = "cut",
             .mode = PlayMode::Once,
             .events = {{.time = 0.5, .kind = CueKind::Trigger, .name = "end"}}}};
        Game game(project);
        run(game, 1);
        QVERIFY(!game.mixer().isSilent());
        run(game, 29);
        QCOMPARE(variableOf(game, "heard"), 0.0);
        run(game, 60);
        QCOMPARE(variableOf(game, "heard"), 1.0);
    }

    void variablesCrossLevelsAndARestartTakesBackThisOnes() {
        Game game(journey().project(), {}, {{"best", 4}, {"coins", 99}});
        run(game, 5);
        run(game, 5, {Action::Up});
        QCOMPARE(game.cast().levelName(), "cave");
        COMPARE_NEAR(playerOf(game).position.x, 20, 1e-6);
        QCOMPARE(variableOf(game, "coins"), 3.0);
        run(game, 5, {Action::Boost});
        QCOMPARE(variableOf(game, "coins"), 3.0);
        COMPARE_NEAR(playerOf(game).position.x, 20, 1e-6);
        QCOMPARE(game.progress(), (Variables{{"best", 6}}));

        run(game, 300, {Action::Right});
        const std::uint64_t hash = game.state().hash();
        game.seek(3);
        QCOMPARE(game.cast().levelName(), "main");
        game.seek(315);
        QCOMPARE(game.state().hash(), hash);
    }

    void theGameStaysInALevelThatIsBeingEdited() {
        Game game(journey().project());
        run(game, 5);
        game.setInput(Input{Input::staying}.hold(Action::Up));
        game.seek(10);
        QCOMPARE(game.cast().levelName(), "main");
    }

    void aPauseLevelSetsTheGameAside() {
        Game game(journey().project());
        run(game, 5);
        run(game, 10, {Action::Jump});
        const EntityState before = playerOf(game);
        run(game, 200, {Action::Pause});
        QCOMPARE(game.cast().levelName(), "menu");
        run(game, 1);
        run(game, 1, {Action::Pause});
        QVERIFY(playerOf(game).position == before.position &&
                playerOf(game).velocity == before.velocity);
        const std::uint64_t hash = game.state().hash();
        game.seek(130);
        game.seek(217);
        QCOMPARE(game.state().hash(), hash);
    }

    void winningAndLosing() {
        Game won(Scenario()
                     .file("project.dabble", "{'win_level': 'end'}")
                     .file("levels/end.json", "{'entities': []}")
                     .rules(doing("{'kind': 'win'}"))
                     .project());
        run(won, 1);
        QCOMPARE(won.state().session.outcome, Outcome::Won);
        QCOMPARE(won.cast().levelName(), "end");

        Game lost(Scenario()
                      .floor()
                      .player({}, "'player': {'respawns': false}")
                      .rules(doing("{'kind': 'wait'}, {'kind': 'damage', 'target': '.player'}"))
                      .project());
        run(lost, 100);
        QCOMPARE(lost.state().session.outcome, Outcome::Lost);
        QCOMPARE(playerOf(lost).player.deathCause, DeathCause::Rule);
        run(lost, 2, {Action::Jump});
        QCOMPARE(lost.state().session.outcome, Outcome::Playing);
    }

    void aRuleThatLoopsIsStoppedAndReported() {
        const QString spawn = "{'kind': 'spawn', 'prefab': 'cell'}";
        for (const QString& rules :
             {counting("variable_changed", "n", "'variable': 'n'") + "," + counting("start", "n"),
              doing("{'kind': 'restart_level'}"), doing(spawn)}) {
            Game game(Scenario()
                          .file("prefabs/cell.json", "{'parts': [{'id': 'root', 'rules': [" +
                                                         doing(spawn + "," + spawn) + "]}]}")
                          .rules(rules)
                          .project());
            run(game, 40);
            QCOMPARE(game.problems().size(), 1U);
            VERIFY_CONTAINS(game.problems()[0].text(), rules == doing(spawn)
                                                           ? "prefabs/cell.json: rules.0"
                                                           : "levels/main.json: r.rules.0");
            QVERIFY(game.state().levelState.clock > 10);
        }
    }

    void checksNameWhatARuleLacks() {
        std::string all;
        for (const Problem& problem :
             checkProject(Scenario()
                              .rules(doing("{'kind': 'remove', 'target': 'ghost'}, {'kind': "
                                           "'set_property', 'property': 'mass.kg'}, {'kind': "
                                           "'spawn'}, {'kind': 'set_variable', 'variable': 'v'}"))
                              .project()))
            all += problem.place + " ";
        for (const char* place : {"0.target", "1.property", "2.prefab", "3.variable"})
            VERIFY_CONTAINS(all, std::string("r.rules.0.actions.") + place);
    }

    void aConditionWithNoVariableIsNamed() {
        std::string all;
        for (const Problem& problem :
             checkProject(Scenario()
                              .add("a", {}, {1, 1},
                                   "'rules': [{'conditions': [{}]}], 'door': {'conditions': [{}]}")
                              .project()))
            all += problem.place + " ";
        VERIFY_CONTAINS(all, "a.rules.0.conditions.0.variable");
        VERIFY_CONTAINS(all, "a.door.conditions.0.variable");
    }
};

DABBLE_SUITE(RulesTest);

} // namespace dabble::test

#include "rules_test.moc"
