#include "core/game/analysis/solver.h"
#include "core/game/analysis/trace.h"
#include "core/model/rules/rule_types.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ScriptsTest : public QObject {
    Q_OBJECT

    static Project withScript(Project project, const std::string& lua) {
        project.scripts.at("main").edit().code = ScriptSource(lua);
        return project;
    }

    /// Ships that wander, shoot at each other by timers, and talk.
    static Project fleet() {
        Scenario level;
        level.script("shot", R"(
            function enter(self, other)
              if other:has_tag("ship") and other ~= self.vars.owner then
                send_message("hit", other)
                self:remove()
              end
            end)");
        level.script("ship", R"(
            parameter("speed", 3)
            function start(self) after(random(0.5), shoot) end
            function shoot(self)
              local shot = spawn("shot", self.x, self.y, 2)
              shot.vars.owner = self
              shot:move_towards(nearest("ship"), 12)
              after(random(0.2, 0.6), shoot)
            end
            function tick(self, dt)
              self.x = self.x + math.sin(time + self.y) * self.vars.speed * dt
              self:push(0, random(-0.1, 0.1) ^ 3)
            end
            function message(self, name, other)
              self.vars.hits = (self.vars.hits or 0) + 1
              for key, value in pairs(self.vars) do vars.last = key .. tostring(value) end
              vars.hits = (vars.hits or 0) + 1
              self:burst(3)
            end)");
        level.file("prefabs/shot.json",
                   "{'parts': [{'id': 'root', 'scripts': [{'name': 'shot'}]}]}");
        for (int i = 0; i < 6; ++i)
            level.add("ship" + QString::number(i), {i * 2.0 - 5, i % 3 * 3.0 - 3}, {1, 1},
                      "'tags': {'names': ['ship']}, 'scripts': [{'name': 'ship'}], 'emitters': "
                      "[{'rate': 0}]");
        return level.project();
    }

private slots:
    void startRunsOnceAndTickInEveryStep() {
        Game game(Scenario()
                      .scripted(R"(
            function start(self) vars.starts = (vars.starts or 0) + 1 end
            function tick(self, dt) self.x = self.x + 3 * dt end)")
                      .project());
        run(game, 300);
        QCOMPARE(variableOf(game, "starts"), 1.0);
        COMPARE_NEAR(stateOf(game, "s").position.x, 15, 1e-9);
    }

    void aTimerCallsAFunctionLater() {
        Game game(Scenario()
                      .scripted("function ring(self) vars.at = ticks end\nfunction start(self) "
                                "after(2.5, ring) end")
                      .project());
        run(game, 200);
        QCOMPARE(variableOf(game, "at"), 150.0);
    }

    void triggersCallFunctionsOfTheirNames() {
        Game game(Scenario()
                      .floor()
                      .player({-3, 0}, "'agility': {}")
                      .scripted(R"(
            local function note(word) vars.log = (vars.log or "") .. word .. " " end
            function enter(self, other) if other == player then note("in") end end
            function leave(self, other) note("out") self:damage(1) end
            function hurt(self) note(self.health) send_message("ouch") end
            function message(self, name, other) note(name .. ":" .. other.id) end
            function click(self) note("click") end)",
                                "'health': {'points': 3}")
                      .project());
        run(game, 90, {Action::Right});
        game.click({});
        run(game, 1);
        QCOMPARE(problemsOf(game), "");
        QCOMPARE(shownOf(game, "log"), "in out 2 ouch:s click ");
    }

    void everyActionOfRulesIsAFunction() {
        for (std::size_t kind = 0; kind < ruleActionTypes().size(); ++kind) {
            const std::string name = ruleActionTypes()[kind].name;
            Game game(Scenario()
                          .scripted("function start(self) vars.type = type(" +
                                    std::string(isMethod(RuleActionKind(kind)) ? "self." : "") +
                                    name + ") end")
                          .project());
            run(game, 1);
            QVERIFY2(!ruleActionTypes()[kind].isInLua || shownOf(game, "type") == "function",
                     name.c_str());
        }
    }

    void anEntityOverridesAParameter() {
        const Project project =
            Scenario()
                .scripted(R"(
            parameter("speed", 3, {min = -1, max = 10, help = "How fast."})
            function tick(self, dt) self.x = self.x + self.vars.speed * dt end)")
                .add("fast", {}, {1, 1},
                     "'scripts': [{'name': 'main', 'parameters': [{'name': 'speed', 'start': 8}]}]")
                .project();
        Game game(project);
        run(game, 60);
        COMPARE_NEAR(stateOf(game, "s").position.x, 3, 1e-9);
        COMPARE_NEAR(stateOf(game, "fast").position.x, 8, 1e-9);

        const TunableParameter speed{"main", "s", "vars.speed"};
        QVERIFY(speed.hints(project)->min == -1 && speed.hints(project)->max == 10);
        const Solution solution =
            solve(project, game.history(), {"main", "s", 0, 60, {9, 0}}, {speed});
        QVERIFY(solution.found);
        COMPARE_NEAR(solution.values[0] * double(solution.tick) / 60, 9, 0.125);
    }

    void solveFindsAParameterOfAPrefabForWhatWasSpawned() {
        const Project project =
            Scenario()
                .script("fly", "parameter('speed', 3) function tick(self, dt) self.x = self.x + "
                               "self.vars.speed * dt end")
                .file("prefabs/bat.json",
                      "{'parts': [{'id': 'root', 'scripts': [{'name': 'fly'}]}]}")
                .scripted("function start(self) spawn('bat', 0, 0) end")
                .project();
        Game game(project);
        run(game, 61);
        const Solution solution = solve(project, game.history(), {"main", ".bat.1", 0, 61, {9, 0}},
                                        {{"main", {}, "vars.speed", 0, "bat"}});
        QVERIFY(solution.found);
        COMPARE_NEAR(solution.values[0] * double(solution.tick - 1) / 60, 9, 0.125);
    }

    void whatIsPrintedRewinds() {
        Game game(Scenario().scripted("function tick(self) print('at', ticks) end").project());
        run(game, 200);
        game.seek(150);
        const std::vector<std::string>& lines = game.state().levelState.printed;
        QVERIFY(lines.size() == 100 && lines.back() == "scripts/main.lua:1: at 149");
    }

    void oneScriptImportsAnother() {
        Game game(Scenario()
                      .script("tools", "return {twice = function(x) return 2 * x end}")
                      .scripted("local tools = import('tools')\nfunction start(self) vars.v = "
                                "tools.twice(21) end")
                      .project());
        run(game, 1);
        QCOMPARE(variableOf(game, "v"), 42.0);
    }

    void seekingIsExact() {
        Game game(fleet());
        std::map<std::int64_t, std::pair<SimState, Canvas>, std::greater<>> played;
        while (game.tick() < 500) {
            game.step();
            if (game.tick() % 37 == 0)
                played.try_emplace(game.tick(), game.state(), game.draw());
        }
        QCOMPARE(problemsOf(game), "");
        QVERIFY(variableOf(game, "hits") > 20);
        for (const auto& [tick, expected] : played) {
            game.seek(tick);
            QVERIFY2(game.state() == expected.first && game.draw() == expected.second,
                     qPrintable(QString::number(tick)));
        }
    }

    void aChangedLineChangesTheRunThatWasPlayed() {
        const auto lua = [](int speed) {
            return "function tick(self, dt) if held('right') then self.x = self.x + " +
                   std::to_string(speed) + " * dt end end";
        };
        const Project project = Scenario().scripted(lua(2)).project();
        Game game(project);
        run(game, 180, {Action::Right});
        run(game, 60);
        const Trace trace =
            traceUnder(withScript(project, lua(5)), game.history(), {0, 240}, "main", {"s"});
        COMPARE_NEAR(trace.trails[0].poses.back()->position.x, 15, 1e-9);
    }

    void aFailureStopsOnlyThatEntitysScriptUntilItIsEdited() {
        const Project project =
            Scenario()
                .scripted("function tick(self)\n  vars[self.id] = ticks + self.vars.extra\nend")
                .add("fine", {}, {1, 1},
                     "'scripts': [{'name': 'main'}], 'variables': [{'name': 'extra', 'start': 1}]")
                .project();
        Game game(project);
        run(game, 10);
        VERIFY_CONTAINS(problemsOf(game), "scripts/main.lua:2: ");
        QVERIFY(shownOf(game, "s") == "nil" && variableOf(game, "fine") == 10);
        game.edit(withScript(project, "function tick(self) vars[self.id] = 1 end"));
        run(game, 1);
        QVERIFY(game.problems().empty() && variableOf(game, "s") == 1);
    }

    void aChangedStartSetsItsVariablesButSpawnsNothingAgain() {
        const auto lua = [](int value) {
            return "function start(self) vars.v = " + std::to_string(value) +
                   " spawn('dot', 0, 0) end";
        };
        const Project project = Scenario()
                                    .file("prefabs/dot.json", "{'parts': [{'id': 'root'}]}")
                                    .scripted(lua(1))
                                    .project();
        Game game(project);
        run(game, 5);
        game.edit(withScript(project, lua(2)));
        run(game, 5);
        QVERIFY(variableOf(game, "v") == 2 &&
                game.state().levelState.overrides.spawns.lastNumber == 1);
    }

    void aFileReadsAlikeHoweverItWasSaved() {
        QCOMPARE(readScript("\xef\xbb\xbflocal a = [[x\r\ny]]\r\n").code.text(),
                 "local a = [[x\ny]]\n");
        VERIFY_CONTAINS(
            errorOf(
                [] { Scenario().script("big", std::string(maxScriptBytes + 1, ' ')).project(); }),
            "scripts/big.lua");
    }
};

DABBLE_SUITE(ScriptsTest);

} // namespace dabble::test

#include "scripts_test.moc"
