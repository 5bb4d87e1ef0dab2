#include "core/model/queries/world.h"
#include "core/render/scene/tiles/auto_tiler.h"
#include "editor/document/storage/file_io.h"
#include "editor/panels/auto_layers/pattern_grid.h"
#include "editor/panels/tiles/shape_canvas.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/world/world_view.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>

namespace dabble::test {

class MapEditingTest : public QObject {
    Q_OBJECT

    QPoint pointOf(double x, double y) { return m_editor->pointAt({x, -y}); }
    const Project& project() { return m_editor->document().project(); }
    void chooseIn(SheetView* sheet, CellPos from, CellPos to) {
        m_editor->drag(sheet, sheet->cellRect(from).center(), sheet->cellRect(to).center());
    }

    std::unique_ptr<EditorDriver> m_editor;
    Viewport* m_view = nullptr;

private slots:
    void init() {
        m_editor = std::make_unique<EditorDriver>();
        m_view = &m_editor->window.viewport();
        Project fresh = projectWith("");
        addTestSprite(fresh, "s", 64, 64, 1);
        fresh.tilesets["t"] = Tileset{.sprite = "s"};
        m_editor->document().reset(fresh);
        m_editor->raise("tiles");
    }

    void cleanup() { m_editor.reset(); }

    void oneClickMakesATerrainToPaintWith() {
        chooseIn(m_editor->find<SheetView>(), {1, 1}, {3, 3});
        m_editor->click(m_editor->find("recognise terrain"));
        m_editor->press(Qt::Key_P);
        m_editor->drag(m_view, pointOf(0.5, 0.5), pointOf(2.5, 1.5));
        const TileGrid& grid = m_editor->document().level().layers.at(0)->grid;
        QVERIFY(grid.at(0, 0) == Cell(1001) && grid.at(1, 0) == Cell(1002) &&
                grid.at(2, 1) == Cell(3003));
        QCOMPARE(m_editor->document().undoHistory().count(), 2);
    }

    void ofSetsThatShareTilesTheChosenOneIsPainted() {
        m_editor->document().edit("", [](Draft& draft) {
            const auto setOf = [](int alone, int joined) {
                return TerrainSet{
                    .kind = TerrainKind::Edge,
                    .terrains = {{}},
                    .tiles = {{.id = alone, .centre = 1, .marks = std::vector(8, 0)},
                              {.id = joined, .centre = 1, .marks = {1, 0, 1, 0, 1, 0, 1, 0}}}};
            };
            draft.project.tilesets.at("t").edit().terrainSets = {setOf(1, 2), setOf(2, 1)};
        });
        auto* list = m_editor->find<QListWidget>("terrains");
        for (const int row : {0, 1}) {
            m_editor->click(list->viewport(), list->visualItemRect(list->item(row)).center());
            m_editor->click(m_view, pointOf(0.5 + 3 * row, 0.5));
            QCOMPARE(m_editor->document().level().layers.at(0)->grid.at(3 * row, 0).tile(),
                     row + 1);
        }
    }

    void aDragFromAMarkGoesOnMarkingAndTheBrushTakesTheTerrain() {
        auto* sheet = m_editor->find<SheetView>("tile sheet");
        m_editor->click(m_editor->find("mark autotiles"));
        m_editor->click(sheet, sheet->cellRect({1, 0}).center());
        chooseIn(sheet, {1, 0}, {2, 0});
        QCOMPARE(project().tilesets.at("t")->terrainSets.at(0).tiles.size(), 2U);
        QTest::mouseClick(sheet, Qt::RightButton, {}, sheet->cellRect({1, 0}).center());
        m_editor->click(m_editor->find("mark autotiles"));
        m_editor->click(m_view, pointOf(0.5, 0.5));
        QCOMPARE(m_editor->document().level().layers.at(0)->grid.at(0, 0).tile(), 2);
    }

    void valuesGrowALevelButNotOverItsNeighbour() {
        m_editor->trigger("add auto-layer");
        m_editor->document().edit("", [](Draft& draft) {
            draft.level().map = MapArea{.size = {32, 32}};
            draft.level().world = WorldPlace();
            Level east = draft.level();
            east.world->position = {32, 0};
            draft.project.levels["east"] = east;
        });
        m_editor->press(Qt::Key_P);
        m_editor->drag(m_view, pointOf(-0.5, 0.5), pointOf(3.5, 0.5));
        const Level& level = m_editor->document().level();
        QCOMPARE(level.map->corner, Vec2(-16, 0));
        QCOMPARE(level.map->size, Vec2(48, 32));
        QCOMPARE(level.findLayer("values")->grid.count(), 3U);
    }

    void aCornerTerrainIsPaintedAtTheNearestCorner() {
        m_editor->document().edit("", [](Draft& draft) {
            draft.project.tilesets.at("t").edit().terrainSets = {
                {.kind = TerrainKind::Corner,
                 .turns = true,
                 .terrains = {{}},
                 .tiles = {{.marks = {0, 1, 0, 0, 0, 0, 0, 0}}}}};
        });
        auto* list = m_editor->find<QListWidget>("terrains");
        m_editor->click(list->viewport(), list->visualItemRect(list->item(0)).center());
        m_editor->click(m_view, pointOf(1.8, 1.2));
        QVERIFY(m_editor->document().level().layers.at(0)->grid.bounds() == (CellRect{1, 0, 3, 2}));
        QTest::mouseClick(m_view, Qt::RightButton, {}, pointOf(2.2, 0.8));
        QCOMPARE(m_editor->document().level().tileCount(), 0U);
    }

    void aShapeIsDrawnAndReshapedInOneStep() {
        chooseIn(m_editor->find<SheetView>(), {1, 0}, {1, 0});
        m_editor->expectDialog([this](QDialog& dialog) {
            auto* canvas = dialog.findChild<ShapeCanvas*>();
            const auto at = [&](double x, double y) { return canvas->toPoint({x, y}).toPoint(); };
            m_editor->drag(canvas, at(0, 8), at(16, 16));
            m_editor->drag(canvas, at(8, 8), at(8, 2));
            QTest::mouseClick(canvas, Qt::RightButton, {}, at(0, 8));
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            const auto cornersAfter = [&](Qt::Key key) {
                QTest::keyClick(&dialog, key, Qt::ControlModifier);
                const Tile* tile = project().tilesets.at("t")->find(1);
                return !tile || tile->shapes.empty() ? 0 : tile->shapes[0].points.size();
            };
            for (const std::size_t corners : {5U, 4U, 0U, 0U})
                QCOMPARE(cornersAfter(Qt::Key_Z), corners);
            for (const std::size_t corners : {4U, 5U, 4U, 4U})
                QCOMPARE(cornersAfter(Qt::Key_Y), corners);
            dialog.accept();
        });
        m_editor->click(m_editor->find("tile shapes"));
        QCOMPARE(project().tilesets.at("t")->find(1)->shapes.at(0).points,
                 (std::vector<Vec2>{{8, 2}, {16, 8}, {16, 16}, {0, 16}}));
        QCOMPARE(m_editor->document().undoHistory().count(), 1);
    }

    void anAutoLayerIsMadePaintedAndGivenARule() {
        m_editor->trigger("add auto-layer");
        m_editor->press(Qt::Key_P);
        m_editor->drag(m_view, pointOf(0.5, 0.5), pointOf(0.5, 1.5));
        m_editor->click(m_editor->find("tile rule add"));
        chooseIn(m_editor->find<SheetView>("tile rule sheet"), {2, 0}, {2, 0});
        auto* pattern = m_editor->find<PatternGrid>();
        QTest::mouseClick(pattern, Qt::RightButton, {}, pattern->cellRect(1).center());
        const auto tiles = [&] {
            QStringList found;
            const Level& level = m_editor->document().level();
            for (const RuleTile& tile : ruleTilesOf(project(), level, *level.findLayer("auto")))
                found += QString("%1:%2").arg(tile.row).arg(tile.cell.tile());
            return found.join(' ');
        };
        QCOMPARE(tiles(), "1:0 0:2");
        QVERIFY(m_editor->game().solids().terrain().shapeAt({0.5, -1.5}));
        m_editor->type(m_editor->find("tile rule chance"), "0");
        QCOMPARE(tiles(), "0:0 1:0");
        m_editor->document().undo();
        m_editor->click(m_editor->find("tile rule chevron_down"));
        QCOMPARE(tiles(), "0:0 1:0");
    }

    void levelsAreJoinedByADragAndOpenedByADoubleClick() {
        Project two = Scenario()
                          .solid("floor", {5, -0.5}, {10, 1})
                          .add("hat", {8, 3}, {1, 1}, "'parent': 'p'")
                          .player({8, 0}, "'agility': {}")
                          .project();
        two.levels["next"] =
            Scenario().solid("floor", {5, -0.5}, {10, 1}).project().levels.at("main");
        m_editor->document().reset(two);
        m_editor->trigger("world");
        auto* world = m_editor->find<WorldView>();
        const QPointF from = world->rectOf("next").center();
        m_editor->drag(world, from.toPoint(),
                       (from + world->rectOf("main").topRight() - world->rectOf("next").topLeft() +
                        QPointF(3, 2))
                           .toPoint());
        QCOMPARE(worldAreaOf(*project().levels.at("next")).min -
                     worldAreaOf(*project().levels.at("main")).min,
                 Vec2(160, 0));
        QCOMPARE(m_editor->document().undoHistory().count(), 1);
        LatestJobRunner::finishAll();
        QVERIFY(project().levels.at("next")->find("p")->agility);
        const auto hatFromPlayer = [&](const char* name) {
            const Level& level = *project().levels.at(name);
            return level.find("hat")->transform.position - level.find("p")->transform.position;
        };
        QCOMPARE(project().levels.at("next")->find("hat")->parent, "p");
        COMPARE_NEAR(length(hatFromPlayer("next") - hatFromPlayer("main")), 0, 1e-9);
        QVERIFY(!world->pictures().of("next").isNull());
        run(m_editor->game(), 50, {Action::Right});
        QCOMPARE(m_editor->game().cast().levelName(), "next");
        QTest::mouseDClick(world, Qt::LeftButton, {}, world->rectOf("next").center().toPoint());
        QCOMPARE(m_editor->document().selection().level, "next");
    }

    void joiningLevelsKeepsTheOthersInSight() {
        Project many = Scenario().solid("floor", {5, -0.5}, {10, 1}).project();
        for (const char* name : {"a", "b", "c", "d", "e", "f"})
            many.levels[name] = many.levels.at("main");
        m_editor->document().reset(many);
        m_editor->trigger("world");
        auto* world = m_editor->find<WorldView>();
        const QPointF from = world->rectOf("f").center();
        m_editor->drag(
            world, from.toPoint(),
            (from + world->rectOf("b").topRight() - world->rectOf("f").topLeft()).toPoint());
        QVERIFY(project().levels.at("f")->world);
        for (const auto& [name, level] : many.levels)
            QVERIFY2(QRectF(world->rect()).contains(world->rectOf(name)), name.c_str());
    }

    void levelsThatADroppedOneOnlyCoversStayOutOfTheWorld() {
        Project many = Scenario().solid("floor", {5, -0.5}, {10, 1}).project();
        for (const char* name : {"a", "b", "c"})
            many.levels[name] = many.levels.at("main");
        m_editor->document().reset(many);
        m_editor->trigger("world");
        auto* world = m_editor->find<WorldView>();
        const QPointF from = world->rectOf("main").center();
        m_editor->drag(
            world, from.toPoint(),
            (from + world->rectOf("a").topRight() - world->rectOf("main").topLeft()).toPoint());
        QVERIFY(project().levels.at("a")->world && project().levels.at("main")->world);
        QVERIFY(!project().levels.at("b")->world && !project().levels.at("c")->world);
    }

    void anImportOffersGroundAPlayerAndPrefabs() {
        const QTemporaryDir folder;
        writePng(folder.filePath("t.png"), imageOfPixels(16, std::vector<QRgb>(256, pureRed)));
        writeWholeFile(
            folder.filePath("m.tmx"),
            R"(<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16"><tileset firstgid="1" name="red" tilewidth="16" tileheight="16"><image source="t.png"/></tileset><layer name="stuff" width="3" height="3"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer><objectgroup name="o"><object id="1" name="c" type="Coin"/></objectgroup></map>)");
        m_editor->expectDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("ground stuff")->setCurrentIndex(1);
            dialog.findChild<QComboBox*>("type Coin")->setCurrentIndex(2);
            dialog.accept();
        });
        auto* dropped = new QMimeData;
        dropped->setUrls({QUrl::fromLocalFile(folder.filePath("m.tmx"))});
        m_editor->drop(dropped, {});
        QTRY_VERIFY(m_editor->allDialogsCame());
        m_editor->document().selectEntities({"c"});
        m_editor->raise("inspector");
        QVERIFY(m_editor->find("properties.0.text") &&
                !m_editor->window.findChild<QWidget*>("properties.0.tiled_type"));
        QCOMPARE(m_editor->entity("c").prefab, "Coin");
        run(m_editor->game(), 60);
        const std::size_t player = m_editor->game().cast().players.at(0);
        COMPARE_NEAR(m_editor->game().cast().box(player, m_editor->game().state()).bounds().min.y,
                     -2, 0.03);
    }
};

DABBLE_SUITE(MapEditingTest);

} // namespace dabble::test

#include "map_editing_test.moc"
