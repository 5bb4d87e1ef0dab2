#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <clocale>

namespace dabble::test {

class SandboxTest : public QObject {
    Q_OBJECT

    /// Plays a script beside a rule that counts the steps, to show that the game goes on.
    static std::unique_ptr<Game> played(const std::string& lua) {
        auto game = std::make_unique<Game>(
            Scenario()
                .scripted(lua)
                .rules("{'when': 'tick', 'actions': [{'kind': 'add_to_variable', 'variable': "
                       "'steps'}]}")
                .project());
        run(*game, 3);
        return game;
    }

    static std::string resultOf(const std::string& body) {
        const auto game =
            played("function start(self) vars.v = (function() " + body + " end)() end");
        return problemsOf(*game) + shownOf(*game, "v");
    }

private slots:
    void nothingReachesOutsideTheGame() {
        for (const std::string name :
             {"io", "os", "package", "require", "load", "loadfile", "dofile", "debug", "coroutine",
              "collectgarbage", "string.dump", "string.pack", "math.randomseed", "('').dump"})
            QCOMPARE(resultOf("return type(" + name + ")"), "nil");
        VERIFY_CONTAINS(problemsOf(*played("\x1bLuaT")), "scripts/main.lua");
    }

    void aBudgetCannotBeEscaped_data() {
        QTest::addColumn<bool>("unused");
        for (const char* lua :
             {"while true do end",
              "while true do pcall(function() while true do end end) end",
              "while true do xpcall(error, function() while true do end end) end",
              "::again:: goto again",
              "local function f() return f() end f()",
              "local function f() return pcall(f), pcall(f) end f()",
              "local t = {} for i = 1, 1e9 do t[i] = {} end",
              "local s = 'x' while true do s = s .. s end",
              "while true do pcall(string.rep, 'x', 1e9) end",
              "while true do string.rep('', 1e15) end",
              "string.find(('a'):rep(60000), ('a*'):rep(30) .. 'b')",
              "while true do string.find(('a'):rep(60000), ('a'):rep(30000) .. 'b', 1, true) end",
              "local s = ('a'):rep(60000) while true do s:gsub('.', '') end",
              "local s = ('a'):rep(60000) while true do utf8.len(s) end",
              "local a, b = ('a'):rep(60000), ('a'):rep(60000) while a <= b do end",
              "local s = ('0'):rep(60000) while true do tonumber(s) end",
              "table.move({}, 1, 1e15, 2)",
              "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 1)",
              "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1e15)",
              "local t = {} for i = 1, 50000 do t[i] = -i end while true do table.sort(t) end",
              "local t = {} for i = 1, 50000 do t['k' .. i] = i end while true do next(t) end",
              "while true do table.unpack({}, 1, 100000) end",
              "while true do self:push(1, 0) end",
              "for i = 1, 1e9 do self.vars['v' .. i] = i end",
              "while true do after(1, start) end"})
            QTest::newRow(lua) << true;
    }

    void aBudgetCannotBeEscaped() {
        const auto game = played(std::string("function start(self)\n") + QTest::currentDataTag() +
                                 "\nvars.survived = 1\nend");
        VERIFY_CONTAINS(problemsOf(*game), "scripts/main.lua:2: ");
        QCOMPARE(shownOf(*game, "survived"), "nil");
        QCOMPARE(variableOf(*game, "steps"), 3.0);
    }

    void aTopLevelHasABudgetToo() {
        VERIFY_CONTAINS(problemsOf(*played("\nwhile true do end")), "scripts/main.lua:2: ");
        VERIFY_CONTAINS(problemsOf(*played("import('main')")), "imports itself");
        VERIFY_CONTAINS(problemsOf(*played("x = " + std::string(100'000, '('))),
                        "scripts/main.lua:1: ");
    }

    void noCodeRunsWhenGarbageIsCollected() {
        QCOMPARE(resultOf("local ran = false for i = 1, 100000 do setmetatable({}, {__gc = "
                          "function() ran = true end}) end return ran"),
                 "false");
        QCOMPARE(resultOf("local weak = setmetatable({{}}, {__mode = 'v'}) for i = 1, 100000 do "
                          "local t = {} end return #weak"),
                 "1");
    }

    void stateCannotHideInLua_data() {
        QTest::addColumn<bool>("unused");
        for (const char* lua :
             {"count = 1", "_G.count = 1", "number = number + 1", "list[1] = 5", "list.inner.x = 1",
              "table.insert(list, 1)", "table.sort(list)", "table.remove(list)",
              "rawset(list, 1, 0)", "setmetatable(list, {})", "counter()", "math.pi = 3",
              "getmetatable('').__index.len = nil"})
            QTest::newRow(lua) << true;
    }

    void stateCannotHideInLua() {
        const auto game = played(
            std::string(
                "local number, list = 0, {2, 1, inner = {}} "
                "local counter = (function() local n = 0 return function() n = n + 1 end end)() "
                "function tick(self) ") +
            QTest::currentDataTag() + " end");
        VERIFY_CONTAINS(problemsOf(*game), "scripts/main.lua:1: ");
        VERIFY_CONTAINS(problemsOf(*game), "self.vars");
    }

    void whatACallMakesItMayChange() {
        QCOMPARE(
            resultOf(
                "local n, t = 0, {3, 1, 2} local function add(x) n = n * 10 + x end "
                "table.sort(t) table.insert(t, 4) for _, x in ipairs(t) do add(x) end return n"),
            "1234");
    }

    void pairsHasOneOrder() {
        QCOMPARE(resultOf("local s = '' for k in pairs({zz = 1, a = 1, [10] = 1, [2] = 1, [true] = "
                          "1, B = 1}) do s = s .. tostring(k) .. ' ' end return s"),
                 "2 10 B a zz true ");
        QCOMPARE(resultOf("return next({b = 1, c = 1, a = 1}, 'a')"), "b");
    }

    void noAddressShows() {
        QCOMPARE(resultOf("return table.concat({tostring({}), tostring(print), tostring(self), "
                          "('%s'):format(self.vars)}, ' ')"),
                 "table function s userdata");
        QVERIFY(resultOf("return ('%p'):format({})").find("0x") == std::string::npos);
    }

    void numbersAndOrderIgnoreTheLocale() {
        const std::string before = std::setlocale(LC_ALL, nullptr);
        for (const char* name : {"C", "de_DE.UTF-8"}) {
            std::setlocale(LC_ALL, name);
            QCOMPARE(resultOf("return 1.5 .. ' ' .. tonumber('2.25') .. (' %.2f %g '):format(1 / "
                              "3, 1e20) .. tostring('Z' < 'a')"),
                     "1.5 2.25 0.33 1e+20 true");
        }
        std::setlocale(LC_ALL, before.c_str());
    }

    void itsMathsIsThePortableOne() {
        const auto game = played("function start(self) local x = self.x + 1.7 vars.a, vars.b, "
                                 "vars.c = math.sin(x), x ^ 0.3, math.log(x) end");
        QVERIFY(variableOf(*game, "a") == portable::sin(1.7) &&
                variableOf(*game, "b") == portable::pow(1.7, 0.3) &&
                variableOf(*game, "c") == portable::log(1.7));
    }
};

DABBLE_SUITE(SandboxTest);

} // namespace dabble::test

#include "sandbox_test.moc"
