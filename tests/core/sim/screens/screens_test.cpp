#include "core/model/io/variables_json.h"
#include "core/sim/screens/menus.h"
#include "core/sim/screens/saved_games.h"
#include "tests/support/menu_helpers.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/support/tanks.h"

namespace dabble::test {

class ScreensTest : public QObject {
    Q_OBJECT

    using enum Action;

    static constexpr std::uint32_t red = 0xffff0000;

    static int redsInRow(Game& game, int y) {
        const std::uint32_t* row = &game.draw().row(y)[0];
        return static_cast<int>(std::count(row, row + 320, red));
    }

    /// A coin, a checkpoint and a door lie to the right in each of two levels.
    static Project adventure(const QString& settings) {
        const auto level = [](const char* next) {
            return Scenario()
                .floor()
                .player({})
                .add("coin", {2, 1}, {1, 1},
                     "'rules': [{'when': 'enter', 'actions': [{'kind': 'add_to_variable', "
                     "'variable': 'coins'}, {'kind': 'remove'}]}]")
                .add("flag", {4, 1}, {1, 2}, "'checkpoint': {}")
                .add("door", {6, 1}, {1, 2}, QString("'door': {'level': '%1'}").arg(next));
        };
        Project project =
            level("second")
                .file("project.dabble", "{'title_level': 'title', " + settings +
                                            ", 'variables': [{'name': 'coins'}]}")
                .file("levels/title.json", "{'entities': [{'id': 'm', 'menu': {'items': [{'kind': "
                                           "'continue'}, {'kind': 'new_game'}]}}]}")
                .project();
        project.levels["second"] = level("main").project().levels["main"];
        return project;
    }
    static void goThroughDoor(Game& game) {
        while (playerOf(game).position.x < 6)
            run(game, 1, {Right});
        tap(game, {Up});
        run(game, 60);
    }

private slots:
    void aBarIsFilledByItsShare() {
        for (const auto& [shows, filled] :
             {std::pair("'variable': 'n', 'most': 40", 25),
              {"'shows': 'expression', 'expression': 'vars.n * 6'", 60},
              {"'shows': 'health'", 100},
              {"'shows': 'health', 'hides_when_full': true", 0},
              {"'shows': 'breath'", 75}}) {
            Game game(
                Scenario()
                    .file("project.dabble", "{'variables': [{'name': 'n', 'start': 10}]}")
                    .floor()
                    .water()
                    .player({}, "'health': {}, 'agility': {'breath': 4}")
                    .add("g", {}, {1, 1},
                         QString(
                             "'gauge': {'style': 'bar', 'size': [102, 6], 'color': 'ff0000ff', %1}")
                             .arg(shows))
                    .project());
            run(game, 60);
            COMPARE_NEAR(redsInRow(game, 6), filled, 1);
        }
    }

    void aGaugeAboveAnEntityShowsItsOwnHealth() {
        Game game(Scenario()
                      .add("camera", {}, {20, 11.25}, "'camera': {'follow': false}")
                      .add("e", {}, {1, 2},
                           "'health': {'points': 4, 'invulnerability': 0}, 'rules': [{'when': "
                           "'start', 'actions': [{'kind': 'damage'}]}], "
                           "'gauge': {'shows': 'health', 'style': 'bar', 'size': [22, 4], 'color': "
                           "'ff0000ff', 'anchor': 'above', 'margin': [0, 2]}")
                      .project());
        run(game, 3);
        QCOMPARE(redsInRow(game, 90 - 16 - 2 - 2), 15);
    }

    void aPanelKeepsItsCornersAndStretchesTheRest() {
        Project project =
            Scenario()
                .add("p", {}, {5, 2.5},
                     "'panel': {'sprite': 'box', 'anchor': 'top_left', 'margin': [0, 0]}")
                .project();
        Image image = Image::fullColor(6, 6);
        const auto colorOf = [](int column, int row) {
            return 0xff000000 + 0x10 * static_cast<std::uint32_t>(1 + 3 * row + column);
        };
        for (int i = 0; i < 36; ++i)
            image.colors()[i] = colorOf(i % 6 / 2, i / 12);
        project.sprites["box"] = Sprite{.frames = {{.width = 6, .height = 6}}, .image = image};
        Game game(project);
        const Canvas& canvas = game.draw();
        const auto slice = [](int at, int size) { return at < 2 ? 0 : at < size - 2 ? 1 : 2; };
        for (int y = 0; y < 40; ++y)
            for (int x = 0; x < 80; ++x)
                QCOMPARE(canvas.row(y)[x], colorOf(slice(x, 80), slice(y, 40)));
    }

    void theHudJoinsEveryLevelThatIsPlayedAndFollowsEdits() {
        Project project = adventure("'hud_level': 'hud'");
        project.levels["hud"] = Scenario()
                                    .add("g", {}, {1, 1},
                                         "'gauge': {'variable': 'coins', 'style': 'bar', 'most': "
                                         "2, 'size': [42, 6], 'color': 'ff0000ff'}")
                                    .project()
                                    .levels["main"];
        Game game(project, "title");
        run(game, 2);
        QVERIFY(game.cast().withText.size() == 1);
        tap(game, {Jump});
        goThroughDoor(game);
        QCOMPARE(game.cast().levelName(), "second");
        QCOMPARE(redsInRow(game, 6), 20);
        project.levels["hud"].edit().edit("g")->gauge->most = 4;
        game.edit(project);
        QCOMPARE(redsInRow(game, 6), 10);
        project.levels["second"].edit().showsHud = false;
        game.edit(project);
        QCOMPARE(redsInRow(game, 6), 0);
    }

    void thePauseLiesOverTheFrozenGameWhichResumesWithItsParticles() {
        const auto withPause = [](const char* background) {
            return Scenario()
                .file("project.dabble", "{'pause_level': 'pause'}")
                .file("levels/pause.json",
                      QString("{'background': '%1', 'entities': []}").arg(background))
                .floor()
                .player({})
                .add("e", {2, 2}, {1, 1},
                     "'emitters': [{'spawn_rate': 200, 'duration': 3, 'speed': [1, 3]}]")
                .project();
        };
        const auto pixelsOf = [](Game& game) {
            const Canvas& canvas = game.draw();
            std::vector<std::uint32_t> pixels;
            for (int y = 0; y < 180; ++y)
                pixels.insert(pixels.end(), &canvas.row(y)[0], &canvas.row(y)[0] + 320);
            return pixels;
        };
        Game game(withPause("00000000"));
        run(game, 100);
        tap(game, {Pause});
        QCOMPARE(game.cast().levelName(), "pause");
        const auto frozen = pixelsOf(game);
        QVERIFY(std::count(frozen.begin(), frozen.end(), 0xffffffff) > 300);
        run(game, 400);
        QVERIFY(pixelsOf(game) == frozen);
        run(game, 1, {Pause});
        QCOMPARE(game.cast().levelName(), "main");
        QVERIFY(pixelsOf(game) == frozen);
        run(game, 20);
        const auto resumed = pixelsOf(game);
        const std::int64_t end = game.tick();
        game.seek(400);
        QVERIFY(pixelsOf(game) == frozen);
        game.seek(10);
        game.seek(end);
        QVERIFY(pixelsOf(game) == resumed);

        Game dimmed(withPause("00000080"));
        run(dimmed, 100);
        tap(dimmed, {Pause});
        const auto dim = pixelsOf(dimmed);
        for (std::size_t i = 0; i < dim.size(); ++i)
            COMPARE_NEAR(dim[i] & 255, (frozen[i] & 255) * 127 / 255.0, 1.01);
    }

    void continueGoesOnFromTheCheckpointWithWhatWasCollected() {
        const Project project = adventure("'autosaves': true");
        Game first(project, "title");
        run(first, 2);
        tap(first, {Jump}); // Continue is dimmed, so this is New game.
        goThroughDoor(first);
        run(first, 50, {Right});

        Game second(project, "title", storedVariables(variablesJson(first.progress())));
        run(second, 2);
        tap(second, {Jump});
        run(second, 10);
        QCOMPARE(second.cast().levelName(), "second");
        COMPARE_NEAR(playerOf(second).position.x, 4, 0.01);
        run(second, 40, {Left});
        QCOMPARE(variableOf(second, "coins"), 2);

        Project restartable = project;
        restartable.levels["second"].edit().edit("floor")->rules = {
            {.when = triggerNamed("input_action"),
             .action = "boost",
             .actions = {{.kind = ruleActionNamed("restart_level")}}}};
        second.edit(restartable);
        tap(second, {Boost});
        COMPARE_NEAR(playerOf(second).position.x, 0, 0.01);
        QCOMPARE(variableOf(second, "coins"), 1);
        run(second, 25, {Right});
        QCOMPARE(variableOf(second, "coins"), 2);

        Game fresh(project, "title", first.progress());
        run(fresh, 2);
        tap(fresh, {Down, Jump, Up, Down, Jump}); // It warns, and again after the focus has left.
        QCOMPARE(fresh.cast().levelName(), "title");
        QCOMPARE(
            labelOf(fresh.cast(), fresh.state(), 0, fresh.cast().componentsOf(0).menu->items[1]),
            "Lose saved game?");
        tap(fresh, {Jump});
        QCOMPARE(fresh.cast().levelName(), "main");
        QCOMPARE(variableOf(fresh, "coins"), 0);
        QCOMPARE(savedLevelOf(fresh.state().session), "main");
    }

    void aSavedGameSurvivesALaterVersionAndDamage() {
        Project project = adventure("'autosaves': true");
        Game first(project);
        run(first, 50, {Right});
        Variables progress = first.progress();
        std::erase_if(project.levels["main"].edit().entities, [](const Shared<Entity>& entity) {
            return entity->id == "flag" || entity->id == "coin";
        });
        for (const bool isDamaged : {false, true}) {
            if (isDamaged)
                progress["dabble/saved_game"] = VariableValue::ofText("[[\"memory");
            Game game(project, "title", progress);
            run(game, 2);
            tap(game, {Jump});
            QCOMPARE(game.cast().levelName(), "main");
            COMPARE_NEAR(playerOf(game).position.x, 0, 0.01);
            QCOMPARE(variableOf(game, "coins"), isDamaged ? 0 : 1);
        }
    }

    void liquidsStayWhereTheyRanUnlessTheirShapeHasChanged() {
        Scenario level = tank(8);
        pour(level, "water", {0, 0}, {2, 6});
        pour(level, "oil", {6, 0}, {8, 4}, "'density': 0.8");
        level.player({4, 9});
        level.rules("{'when': 'timer', 'interval': 20, 'actions': [{'kind': 'save_game'}]},"
                    "{'when': 'input_action', 'action': 'boost', 'actions': [{'kind': "
                    "'continue_game'}]}");
        Game game(level.project());
        run(game, 1210);
        QVERIFY(variablesJson(game.progress()).size() < 2000);
        Game later(level.project(), "main", storedVariables(variablesJson(game.progress())));
        tap(later, {Boost});
        for (const double x : {1.0, 7.0}) {
            COMPARE_NEAR(levelAt(later, x), 12.0 / 8, 0.05);
            COMPARE_NEAR(levelAt(later, x, "oil"), 20.0 / 8, 0.05);
        }
        COMPARE_NEAR(liquidOf(later).volume(), 12, 0.01);

        Game edited(withValue(level.project(), "water", "transform.size", "[2, 4]"), "main",
                    game.progress());
        tap(edited, {Boost});
        COMPARE_NEAR(liquidOf(edited).volume(), 8, 0.01);
    }

    void levelsAreRememberedOnlyIfTheProjectSaysSo() {
        for (const bool remembers : {false, true}) {
            Game game(adventure(remembers ? "'remembers_levels': true" : "'autosaves': false"));
            for (int door = 0; door < 3; ++door)
                goThroughDoor(game);
            QCOMPARE(variableOf(game, "coins"), remembers ? 2 : 3);
            QVERIFY(game.progress().empty());
        }
    }
};

DABBLE_SUITE(ScreensTest);

} // namespace dabble::test

#include "screens_test.moc"
