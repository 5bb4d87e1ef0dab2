#include "core/sim/scripts/lua_checks.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ExpressionsTest : public QObject {
    Q_OBJECT

    static QString setting(const QString& variable, const QString& lua) {
        return "{'kind': 'set_variable', 'variable': '" + variable + "', 'amount': '=" + lua + "'}";
    }

    static QString atStart(const QString& actions) {
        return "{'when': 'start', 'actions': [" + actions + "]}";
    }

    /// Around the origin: two bats, a wall above, and a pool below whose surface is at -2.
    static Scenario cave() {
        return Scenario()
            .add("near", {3, 4}, {1, 2},
                 "'tags': {'names': ['bat']}, 'variables': [{'name': 'hits', 'start': 7}]")
            .add("far", {-12, 5}, {1, 1}, "'tags': {'names': ['bat']}, 'health': {'points': 3}")
            .solid("wall", {-6, 3}, {1, 6})
            .add("pool", {0, -5}, {10, 6}, "'liquid': {}");
    }

private slots:
    void anExpressionAsksAboutTheGame_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* lua, const char* expected) {
            QTest::newRow(lua) << expected;
        };
        row("2 ^ 3 + 7 // 2", "11");
        row("entity(`near`).x * 10 + entity(`near`).y", "34");
        row("entity(`near`).height", "2");
        row("distance(entity(`near`))", "5");
        row("distance(entity(`far`), {x = -12, y = 0})", "5");
        row("direction(entity(`near`)).y", "0.8");
        row("math.deg(angle({x = 0, y = 2}))", "90");
        row("count(`bat`)", "2");
        row("nearest(`bat`).id", "near");
        row("nearest(`bat`, entity(`near`)).id", "far");
        row("nearest(`cat`) == nil", "true");
        row("nearest(`bat`).vars.hits", "7");
        row("entity(`far`).health", "3");
        row("sees(entity(`near`))", "true");
        row("sees(entity(`far`))", "false");
        row("sees(entity(`wall`))", "true");
        row("liquid_depth({x = 0, y = -3.5})", "1.5");
        row("liquid_depth()", "0");
        row("player == nil and level", "main");
        row("keyed_random(1, `a`) == keyed_random(1.0, `a`)", "true");
        row("keyed_random(1) == keyed_random(2)", "false");
        row("clamp(9, 1, 5) + lerp(10, 20, 0.25)", "17.5");
        row("self:get(`transform.size`)", "1");
    }

    void anExpressionAsksAboutTheGame() {
        QFETCH(QString, expected);
        Game game(cave().rules(atStart(setting("v", QTest::currentDataTag()))).project());
        run(game, 1);
        QCOMPARE(problemsOf(game), "");
        QCOMPARE(shownOf(game, "v"), expected.toStdString());
    }

    void itSeesThePlayersMotionAndTheTime() {
        Game game(Scenario()
                      .floor()
                      .player({}, "'agility': {'foot_speed': 6}")
                      .rules("{'when': 'tick', 'actions': [" + setting("vx", "player.vx") + "," +
                             setting("state", "player.state") + "," + setting("t", "time") + "," +
                             setting("held", "held(`right`) and not held(`left`)") + "]}")
                      .project());
        run(game, 61, {Action::Right});
        COMPARE_NEAR(variableOf(game, "vx"), 6, 1e-4);
        COMPARE_NEAR(variableOf(game, "t"), 1, 1.01 / 60);
        QCOMPARE(shownOf(game, "state"), "grounded");
        QCOMPARE(shownOf(game, "held"), "true");
        run(game, 5, {Action::Jump});
        QCOMPARE(shownOf(game, "state"), "airborne");
    }

    void randomNumbersAreUniform() {
        Game game(
            Scenario()
                .rules(
                    "{'when': 'tick', 'actions': [{'kind': 'repeat', 'times': 100, 'actions': ["
                    "{'kind': 'add_to_variable', 'variable': 'sum', 'amount': '=random(2, 4)'}]}]}")
                .project());
        run(game, 100);
        // Four standard deviations of the mean of 10,000.
        COMPARE_NEAR(variableOf(game, "sum") / 10'000, 3, 4 * std::sqrt(4.0 / 12) / 100);
    }

    void aConditionCanSayOr() {
        Game game(Scenario()
                      .rules("{'when': 'tick', 'conditions': [{'expression': 'held(`left`) or "
                             "held(`up`)'}], "
                             "'actions': [{'kind': 'add_to_variable', 'variable': 'n'}]}")
                      .project());
        run(game, 2, {Action::Left});
        run(game, 4, {Action::Right});
        run(game, 8, {Action::Up});
        QCOMPARE(variableOf(game, "n"), 10.0);
    }

    void aResultIsKeptWithinItsPropertysLimits() {
        Game game(Scenario()
                      .rules(atStart("{'kind': 'set_velocity', 'velocity': ['=1 / 0', '=-3']}"))
                      .project());
        run(game, 2);
        QCOMPARE(stateOf(game, "r").velocity, Vec2(100, -3));
    }

    void aFailureIsNamedAndOnlyItsRuleEnds_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("other.x") << "nil";
        QTest::newRow("0 / 0") << "not a number";
        QTest::newRow("{}") << "gives table";
        QTest::newRow("self.hits") << ".vars";
        QTest::newRow("self:remove()") << "cannot change the game";
        QTest::newRow("self.vars.hitz > 0") << "there is no variable 'hitz'";
        QTest::newRow("1 +") << "near";
        QTest::newRow("(function() while true do end end)()") << "steps";
    }

    void aFailureIsNamedAndOnlyItsRuleEnds() {
        QFETCH(QString, cause);
        Game game(Scenario()
                      .rules(atStart(setting("v", QTest::currentDataTag()) + "," +
                                     setting("after", "1")) +
                             "," + atStart(setting("next", "1")))
                      .project());
        run(game, 2);
        QCOMPARE(game.problems().size(), 1U);
        VERIFY_CONTAINS(problemsOf(game), "levels/main.json: r.rules.0");
        VERIFY_CONTAINS(problemsOf(game), cause.toStdString());
        QVERIFY(game.state().levelState.log.at({"r", 0}).isRefused());
        QVERIFY(shownOf(game, "after") == "nil" && variableOf(game, "next") == 1);
    }

    void checkFindsMistakesWithoutPlaying() {
        const auto problems = checkLua(
            Scenario()
                .script("broken", "\n\nfunction tick(\n")
                .rules(atStart(setting("a", "pearls + 1") + "," + setting("b", "vars.pearls + 1")))
                .project());
        QCOMPARE(problems.size(), 2U);
        VERIFY_CONTAINS(problems[0].text(), "scripts/broken.lua:4");
        VERIFY_CONTAINS(problems[1].text(), "r.rules.0.actions.0.amount");
        VERIFY_CONTAINS(problems[1].text(), "vars.pearls");
    }

    void eachInstanceKeepsItsOwnCount() {
        Game game(Scenario()
                      .file("prefabs/bat.json",
                            "{'parts': [{'id': 'root', 'variables': [{'name': 'hits', 'start': 3}, "
                            "{'name': 'cost'}], 'rules': ["
                            "{'when': 'input_action', 'actions': [{'kind': 'add_to_variable', "
                            "'variable': 'self.hits', 'amount': -1}]},"
                            "{'when': 'variable_changed', 'variable': 'self.hits', 'conditions': "
                            "[{'variable': 'self.hits', 'is': 'at_most', 'value': 0}], 'actions': "
                            "[{'kind': 'remove'}]}]}]}")
                      .add("usual", {}, {1, 1}, "'prefab': 'bat'")
                      .add("weak", {}, {1, 1},
                           "'prefab': 'bat', 'variables': [{'name': 'hits', 'start': 1}]")
                      .project());
        std::vector<int> alive;
        for (int i = 0; i < 3; ++i) {
            run(game, 1, {Action::Jump});
            run(game, 1);
            alive.push_back(game.cast().indexOf("usual").has_value() +
                            game.cast().indexOf("weak").has_value());
        }
        QCOMPARE(alive, (std::vector{1, 1, 0}));
    }

    void aVariableHoldsTextAFlagOrAnEntity() {
        Game game(cave()
                      .file("project.dabble",
                            "{'variables': [{'name': 'open', 'start': false}, {'name': 'who', "
                            "'start': 'Ann'}, {'name': 'foe', 'start': {'entity': 'far'}}]}")
                      .rules(atStart("{'kind': 'set_variable', 'variable': 'open', 'amount': 1}," +
                                     setting("x", "vars.foe.x") + "," +
                                     setting("who", "vars.who .. `e`") +
                                     ", {'kind': 'remove', 'target': '=vars.foe'}," +
                                     setting("gone", "vars.foe == nil") +
                                     ", {'kind': 'show_dialogue', 'text': '{who}: {open}'}"))
                      .project());
        run(game, 1);
        QCOMPARE(problemsOf(game), "");
        QCOMPARE(variableOf(game, "x"), -12.0);
        QCOMPARE(shownOf(game, "gone"), "true");
        QCOMPARE(game.state().levelState.dialogue->text, "Anne: true");
    }

    void aMapsCustomPropertyIsAVariable() {
        Game game(Scenario()
                      .add("chest", {}, {1, 1},
                           "'properties': [{'name': 'gold', 'whole': 25}], 'rules': [" +
                               atStart("{'kind': 'add_to_variable', 'variable': 'purse', 'amount': "
                                       "0, 'plus': 'self.gold'}," +
                                       setting("twice", "self.vars.gold * 2")) +
                               "]")
                      .project());
        run(game, 1);
        QVERIFY(variableOf(game, "purse") == 25 && variableOf(game, "twice") == 50);
    }

    void aRuleThatOutlivesItsEntityStillReadsItsVariables() {
        Game game(Scenario()
                      .add("coin", {4, 0}, {1, 1},
                           "'variables': [{'name': 'worth', 'start': 5}], 'rules': [" +
                               atStart("{'kind': 'remove'}, {'kind': 'wait', 'seconds': 0.1}," +
                                       setting("v", "self.vars.worth + self.x")) +
                               "]")
                      .project());
        run(game, 10);
        QCOMPARE(problemsOf(game), "");
        QCOMPARE(variableOf(game, "v"), 9.0);
    }
};

DABBLE_SUITE(ExpressionsTest);

} // namespace dabble::test

#include "expressions_test.moc"
