#include "core/model/checks/check.h"
#include "core/render/scene/tiles/auto_tiler.h"
#include "core/render/scene/tiles/map_picture.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <random>

namespace dabble::test {

class AutoLayersTest : public QObject {
    Q_OBJECT

    /// A level of 80 by 40 cells, whose values 1 and 2 are in group 7. Tile n has the colour n + 1.
    static Project dressed(std::vector<TileRule> rules) {
        Project project = projectWith("");
        addTestSprite(project, "s", 16, 16, 4);
        project.tilesets["art"] = Tileset{.sprite = "s"};
        project.tilesets["values"] =
            Tileset{.tiles = {{.id = 1, .color = white, .group = 7},
                              {.id = 2, .color = white, .group = 7},
                              {.id = 3, .color = white}},
                    .ruleSets = {{.name = "r", .groups = {{.rules = std::move(rules)}}}}};
        Level& level = project.levels.at("main").edit();
        level.map = MapArea{.size = {1280, 640}};
        level.layers = {Layer{.name = "v", .visible = false, .tilesets = {"values"}},
                        Layer{.name = "a",
                              .tilesets = {"art"},
                              .rules = AutoLayer{.source = "v", .ruleSet = "r"}}};
        return project;
    }

    static Layer& layerOf(Project& project, std::size_t index) {
        return project.levels.at("main").edit().layers[index].edit();
    }

    static std::vector<RuleTile> tilesOf(const Project& project) {
        return ruleTilesOf(project, *project.levels.at("main"),
                           *project.levels.at("main")->layers[1]);
    }

    /// Each tile as `x,y:id`, in drawing order, for these values along row 1 from column 1.
    static QString placed(std::vector<TileRule> rules, std::initializer_list<int> values) {
        Project project = dressed(std::move(rules));
        int x = 0;
        for (const int value : values)
            layerOf(project, 0).grid.set(++x, 1, value == 0 ? Cell() : Cell(value));
        QStringList tiles;
        for (const RuleTile& tile : tilesOf(project))
            tiles += QString("%1,%2:%3%4")
                         .arg(tile.x)
                         .arg(tile.y)
                         .arg(tile.cell.tile())
                         .arg(tile.cell.flips().horizontal ? "h" : "");
        return tiles.join(' ');
    }

private slots:
    void patternsAskForValuesGroupsAndAnything() {
        const TileRule leftEnd{
            .pattern = {0, 0, 0, -anyRuleValue, patternCodeOfGroup(7), 0, 0, 0, 0},
            .tiles = {{1}},
            .flipX = true};
        QCOMPARE(placed({leftEnd, {.pattern = {2}, .tiles = {{0}}}}, {1, 2, 2, 0, 3}),
                 "32,16:0 16,16:1 48,16:1h");
        QCOMPARE(placed({{.pattern = {1}, .tiles = {{1}}, .stops = false},
                         {.pattern = {1}, .tiles = {{0}}}},
                        {1}),
                 "16,16:0 16,16:1");
        QCOMPARE(
            placed({{.pattern = {1}, .tiles = {{0, 1}}, .pivot = {1, 0}, .offset = {0, -3}}}, {1}),
            "0,13:0 16,13:1");
        QCOMPARE(placed({{.pattern = {1}, .tiles = {{0}}, .modulo = {3, 1}, .phase = {2, 0}}},
                        {1, 1, 1, 1, 1}),
                 "32,16:0 80,16:0");
    }

    void beyondTheAreaLiesTheRulesValue() {
        TileRule underValue{.pattern = {0, 1, 0, 0, 0, 0, 0, 0, 0}, .tiles = {{0}}, .outside = 1};
        QCOMPARE(tilesOf(dressed({underValue})).size(), 80U);
        underValue.pattern[1] = -1;
        underValue.outside = -1;
        QCOMPARE(tilesOf(dressed({underValue})).size(), 80U * 39);
    }

    void chanceGivesItsShare() {
        COMPARE_NEAR(double(tilesOf(dressed({{.tiles = {{0}}, .chance = 0.25}})).size()), 800,
                     4 * std::sqrt(3200 * 0.25 * 0.75));
    }

    void aPictureAfterEditsEqualsOneDrawnAfresh() {
        Project project =
            dressed({{.id = 1,
                      .pattern = std::vector<int>(81, -3),
                      .tiles = {{2, 3}},
                      .chance = 0.1,
                      .scatterTo = {40, 40}},
                     {.id = 2, .pattern = {0, -1, 0, 0, 1, 0, 0, 0, 0}, .tiles = {{0}, {1}}}});
        Game game(project);
        std::mt19937 random(4);
        for (int step = 0; step < 60; ++step) {
            layerOf(project, 0)
                .grid.set(28 + int(random() % 8), 28 + int(random() % 8),
                          step % 5 == 0 ? Cell() : Cell(step % 11 == 0 ? 3 : 1));
            if (step % 20 == 19)
                project.levels.at("main").edit().map->size.y += step == 19 ? -110 : 32;
            game.edit(project);
            Canvas kept(256, 256);
            Canvas fresh(256, 256);
            const DrawOptions view{.centre = Vec2(32, -32), .reduction = step < 40 ? 1 : 4};
            game.draw(kept, view);
            Game(project).draw(fresh, view);
            QVERIFY(kept == fresh);
        }
    }

    void aTileThatARuleOfTheGameSetsIsDressed() {
        Project project = dressed({{.pattern = {1}, .tiles = {{0}}}});
        project.levels.at("main").edit().entities =
            projectWith(
                R"({"id": "r",  "rules": [{"when": "start", "actions": [{"kind": "set_tile", "position": [2.5, -1.5], "layer": "v", "tile": 1}]}]})")
                .levels.at("main")
                ->entities;
        Game game(project);
        QCOMPARE(drawMap(game.cast()).row(24)[40], 0U);
        run(game, 2);
        QCOMPARE(drawMap(game.cast()).row(24)[40] >> 24, 0xffU);
    }

    void missingRulesAndTilesAreProblems() {
        Project project = dressed({});
        QVERIFY(checkProject(project).empty());
        layerOf(project, 1).rules->ruleSet = "gone";
        layerOf(project, 0).grid.set(0, 0, Cell(9));
        const std::vector<Problem> problems = checkProject(project);
        VERIFY_CONTAINS(problems.at(0).cause, "has no tile 9");
        VERIFY_CONTAINS(problems.at(1).cause, "has no rules \"gone\"");
    }

    void layersBlendAsQtBlendsThem() {
        using enum QPainter::CompositionMode;
        const std::array modes = {
            CompositionMode_SourceOver, CompositionMode_Plus,       CompositionMode_Multiply,
            CompositionMode_Screen,     CompositionMode_Overlay,    CompositionMode_Darken,
            CompositionMode_Lighten,    CompositionMode_ColorDodge, CompositionMode_ColorBurn,
            CompositionMode_HardLight,  CompositionMode_SoftLight,  CompositionMode_Difference,
            CompositionMode_Exclusion};
        for (std::size_t i = 0; i < 2 * modes.size(); ++i) {
            const Color back(0xc8642dff);
            const Color top(i % 2 == 0 ? 0x3ca0d2ff : 0x3ca0d280);
            Project project = projectWith("");
            project.tilesets["t"] =
                Tileset{.tiles = {{.id = 0, .color = back}, {.id = 1, .color = top}}};
            project.levels.at("main").edit().layers = {
                Layer{.name = "a", .tilesets = {"t"}},
                Layer{.name = "b", .blend = LayerBlend(i / 2), .tilesets = {"t"}}};
            layerOf(project, 0).grid.set(0, 0, Cell(0));
            layerOf(project, 1).grid.set(0, 0, Cell(1));
            QImage expected(1, 1, QImage::Format_ARGB32_Premultiplied);
            expected.fill(back.argb());
            QPainter painter(&expected);
            painter.setCompositionMode(modes[i / 2]);
            painter.fillRect(0, 0, 1, 1, QColor::fromRgba(top.argb()));
            const std::uint32_t found = drawMap(Cast(project, "main")).row(8)[8];
            for (int shift = 0; shift < 32; shift += 8)
                COMPARE_NEAR(double(found >> shift & 0xff),
                             double(expected.pixel(0, 0) >> shift & 0xff), 2);
        }
    }

    void parallaxScalesAboutItsOrigin() {
        Project project = projectWith("");
        project.tilesets["t"] = Tileset{.tiles = {{.id = 0, .color = white}}};
        project.levels.at("main").edit().parallaxOrigin = {2, -2};
        project.levels.at("main").edit().layers = {
            Layer{.name = "a", .parallax = {0.5, 0.5}, .parallaxScale = 0.5, .tilesets = {"t"}}};
        layerOf(project, 0).grid.set(0, 0, Cell(0));
        Canvas canvas(64, 64);
        Game(project).draw(canvas, {.centre = Vec2(2, -2)});
        for (const int at : {15, 16, 23, 24})
            QCOMPARE(canvas.row(at)[at] == 0xffffffff, at == 16 || at == 23);
    }
};

DABBLE_SUITE(AutoLayersTest);

} // namespace dabble::test

#include "auto_layers_test.moc"
