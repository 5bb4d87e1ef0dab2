#include "core/model/io/project_files.h"
#include "editor/document/content/templates.h"
#include "editor/formats/maps/map_import.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/tools/terrains/cell_terrains.h"
#include "editor/window/theme.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>
#include <set>

namespace dabble::test {

class PaintingTest : public QObject {
    Q_OBJECT

    QPoint pointOf(CellPos at) { return m_editor->pointAt({at.x + 0.5, -at.y - 0.5}); }
    void stroke(CellPos from, CellPos to, Qt::KeyboardModifiers keys = {}) {
        m_editor->drag(m_view, pointOf(from), pointOf(to), keys);
    }
    void choose(CellPos from, CellPos to) {
        auto* sheet = m_editor->find<SheetView>();
        m_editor->drag(sheet, sheet->cellRect(from).center(), sheet->cellRect(to).center());
    }
    const TileGrid& grid() { return m_editor->document().level().layers.back()->grid; }

    /// From the origin, a letter for each tile of the 2 by 2 sheet and a slash between rows.
    QString picture(int columns, int rows) {
        QString text;
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                const Cell cell = grid().at(x, y);
                text += cell ? QChar('a' + cell.tile() / tileIdsPerRow * 2 + cell.tile() % 2) : '.';
            }
            text += '/';
        }
        return text.chopped(1);
    }

    std::unique_ptr<EditorDriver> m_editor;
    Viewport* m_view = nullptr;

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { m_editor.reset(); }

    /// Makes a tileset as a user would.
    void init() {
        m_editor = std::make_unique<EditorDriver>();
        m_view = &m_editor->window.viewport();
        Project project = projectWith("");
        addTestSprite(project, "s", 32, 32, 1);
        m_editor->document().reset(project);
        m_editor->press(Qt::Key_B);
        QMenu* menu = m_editor->find<QToolButton>("add tileset")->menu();
        emit menu->aboutToShow();
        menu->actions().at(0)->trigger();
        choose({0, 0}, {0, 0});
    }

    void aStackedTileMovesAndIsErasedWithItsCell() {
        stroke({0, 0}, {1, 0});
        m_editor->document().edit("stack", [](Draft& draft) {
            draft.level().layers.back().edit().looseTiles = {{.x = 3, .y = -2, .tile = 1},
                                                             {.x = 16, .tile = 1}};
        });
        const auto loose = [&] { return m_editor->document().level().layers.back()->looseTiles; };
        m_editor->press(Qt::Key_M);
        stroke({0, 0}, {0, 1});
        stroke({0, 0}, {0, 2});
        QVERIFY(loose().at(0).y == 30 && loose().at(1).y == 0);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(loose().size(), 1U);
        m_editor->press(Qt::Key_E);
        stroke({1, 0}, {1, 0});
        QVERIFY(loose().empty());
    }

    void eachShapePaintsInOneStep() {
        stroke({0, 0}, {3, 0});
        stroke({3, 3}, {3, 3}, Qt::ShiftModifier);
        m_editor->press(Qt::Key_L);
        stroke({0, 1}, {2, 3});
        QCOMPARE(picture(4, 4), "aaaa/a..a/.a.a/..aa");
        choose({1, 0}, {1, 0});
        m_editor->press(Qt::Key_F);
        stroke({2, 1}, {2, 1});
        QCOMPARE(picture(4, 4), "aaaa/abba/.aba/..aa");
        QTest::mouseClick(m_view, Qt::RightButton, {}, pointOf({0, 0}));
        QCOMPARE(picture(4, 4), "..../.bb./.ab./....");
        m_editor->trigger("undo");
        m_editor->trigger("undo");
        QCOMPARE(picture(4, 4), "aaaa/a..a/.a.a/..aa");
    }

    void aBlockRepeatsOrIsDrawnFromAtRandom() {
        choose({0, 0}, {1, 1});
        m_editor->trigger("rectangle");
        stroke({0, 0}, {2, 2});
        QCOMPARE(picture(4, 3), "aba./cdc./aba.");
        m_editor->trigger("random");
        stroke({0, 0}, {7, 4});
        QCOMPARE(grid().count(), 40U);
        QVERIFY(picture(8, 1) != "abababab");
        for (const QChar tile : QString("abcd"))
            QVERIFY(picture(8, 5).contains(tile));
    }

    void theStampFlipsAndTurnsAsItsPictureDoes() {
        const auto drawn = [&](const TileStamp& stamp) {
            return tileImage(m_editor->document().project(), "s", 0, stamp.cells[0].flips());
        };
        m_editor->document().edit("", [](Draft& draft) {
            draft.project.sprites["s"].edit().image.edit().indices()[1] = 0; // No symmetry is left.
        });
        std::set<std::tuple<bool, bool, bool>> seen;
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_X, Qt::Key_Z, Qt::Key_Z,
                                  Qt::Key_Z, Qt::Key_Y}) {
            const QImage before = drawn(m_view->tileTool().stamp());
            const Flips flips = m_view->tileTool().stamp().cells[0].flips();
            seen.emplace(flips.horizontal, flips.vertical, flips.diagonal);
            m_editor->press(key);
            QCOMPARE(drawn(m_view->tileTool().stamp()),
                     key == Qt::Key_Z ? before.transformed(QTransform().rotate(90))
                                      : before.mirrored(key == Qt::Key_X, key == Qt::Key_Y));
        }
        QCOMPARE(seen.size(), 8U);
        choose({0, 0}, {1, 1});
        m_editor->press(Qt::Key_Z);
        stroke({1, 1}, {1, 1});
        QCOMPARE(picture(2, 2), "ca/db");
    }

    void picksMovesCopiesAndDeletes() {
        choose({0, 0}, {1, 0});
        stroke({1, 0}, {1, 0});
        stroke({1, 0}, {1, 0}, Qt::AltModifier);
        stroke({0, 1}, {0, 1});
        m_editor->press(Qt::Key_M);
        stroke({0, 0}, {1, 1});
        stroke({0, 0}, {1, 0});
        QCOMPARE(picture(5, 2), ".ab../.b...");
        m_editor->press(Qt::Key_X, Qt::ControlModifier);
        m_editor->press(Qt::Key_V, Qt::ControlModifier);
        stroke({4, 1}, {4, 1});
        QCOMPARE(picture(5, 2), "...ab/...b.");
    }

    void undoWithTheMouseHeldEndsTheStroke() {
        stroke({0, 0}, {0, 0});
        m_editor->hold(m_view, pointOf({1, 0}), pointOf({2, 0}));
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseMove(m_view, pointOf({3, 0}));
        QTest::mouseRelease(m_view, Qt::LeftButton);
        QCOMPARE(picture(4, 1), "a...");
        m_editor->trigger("undo");
        QVERIFY(m_editor->document().level().layers.empty());
    }

    void paintedTilesCatchAFallingBodyAtOnce() {
        m_editor->press(Qt::Key_F6);
        emit m_editor->find<QComboBox>("collision")->activated(int(TileCollision::Solid));
        m_editor->trigger("add crate");
        m_editor->press(Qt::Key_B);
        run(m_editor->game(), 10);
        stroke({-3, 3}, {3, 3});
        QCOMPARE(m_editor->pixelAt({-1.5, -3.5}), 0xff204060);
        run(m_editor->game(), 120);
        COMPARE_NEAR(stateOf(m_editor->game(), "crate").position.y, -2.5, 0.02);
    }

    void anAutotileSetIsMarkedOnTheSheet() {
        // a ends a row on the left, b on the right, c lies between, and d stands alone.
        auto* sheet = m_editor->find<SheetView>();
        m_editor->click(m_editor->find("mark autotiles"));
        for (const auto& [at, across] :
             {std::pair(CellPos{0, 0}, 1), {{1, 0}, -1}, {{0, 1}, 1}, {{0, 1}, -1}, {{1, 1}, 0}}) {
            const QRect tile = sheet->cellRect(at);
            m_editor->click(sheet, tile.center() + QPoint(across * tile.width() / 3, 0));
        }
        m_editor->click(m_editor->find("mark autotiles"));
        stroke({0, 0}, {5, 0});
        QCOMPARE(picture(6, 1), "accccb");
        QTest::mouseClick(m_view, Qt::RightButton, {}, pointOf({1, 0}));
        QCOMPARE(picture(6, 1), "d.accb");
    }

    void theGrottosRockHasEveryCaseAndJoinsItsSlopes() {
        const Project project = loadSample("grotto");
        std::set<std::vector<int>> cases;
        std::map<int, bool> joins;
        for (const TerrainTile& tile : project.tilesets.at("rock")->terrainSets.at(0).tiles) {
            cases.insert(tile.marks);
            joins[tile.id] = std::ranges::max(tile.marks) > 0;
        }
        QCOMPARE(cases.size(), 47U);

        const Tileset& tileset = *project.tilesets.at("rock");
        const int slope =
            std::find_if(tileset.tiles.begin(), tileset.tiles.end(), [](const Tile& tile) {
                return tile.collision == TileCollision::SlopeUp;
            })->id;
        // Unflipped, the slope's whole sides are the bottom and the right.
        for (const auto& [flips, joined] : {std::pair(Flips(), "..rb"),
                                            {Flips{.horizontal = true}, "l..b"},
                                            {Flips{.vertical = true}, ".tr."},
                                            {Flips{true, false, true}, "l..b"}}) {
            Layer layer{.tilesets = {"rock"}};
            layer.grid.set(0, 0, Cell(slope, 0, flips));
            const std::vector<CellPos> sides = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
            QString found;
            for (const CellPos at : sides) {
                layer.grid.set(at.x, at.y, Cell(0));
                fitTerrainsAround(project, layer, {at});
                found += joins.at(layer.grid.at(at.x, at.y).tile()) ? "ltrb"[found.size()] : '.';
            }
            QCOMPARE(found, joined);
        }
    }

    void layersAreLockedReorderedAndTuned() {
        stroke({0, 0}, {0, 0});
        m_editor->window.findChild<QDockWidget*>("layers")->raise();
        auto* list = m_editor->find("layers")->findChild<QTreeWidget*>();
        m_editor->click(list->viewport(), list->visualRect(list->model()->index(0, 2)).center());
        stroke({1, 0}, {1, 0});
        QCOMPARE(picture(2, 1), "a.");

        m_editor->trigger("add layer 2");
        m_editor->trigger("add crate");
        m_editor->clickRow("layers", "entities");
        m_editor->type(m_editor->find("name"), "things");
        m_editor->type(m_editor->find("opacity"), "0.5");
        m_editor->click(m_editor->find("layer chevron_down"));
        QCOMPARE(m_editor->entity("crate").layer, "things");
        QCOMPARE(m_editor->document().level().layers.front()->opacity, 0.5);
    }

    void aCollectionIsFilledPaintedAndEmptied() {
        m_editor->document().edit(
            "", [](Draft& draft) { addTestSprite(draft.project, "tree", 16, 48, 2); });
        m_editor->trigger("add collection");
        QMenu* sprites = m_editor->find<QToolButton>("add tiles")->menu();
        emit sprites->aboutToShow();
        sprites->actions().at(1)->menu()->actions().at(0)->trigger();
        choose({0, 0}, {1, 0});
        stroke({1, 0}, {1, 0});
        QCOMPARE(m_editor->pixelAt({0.5, 1.5}), 0xff204060);
        QCOMPARE(m_editor->pixelAt({1.5, 1.5}), 0xff305060);
        choose({0, 0}, {0, 0});
        m_editor->click(m_editor->find("remove tiles"));
        QCOMPARE(picture(2, 1), ".b");
        QCOMPARE(m_editor->document().project().tilesets.at("collection")->tiles.size(), 1U);
        m_editor->trigger("undo");
        QCOMPARE(picture(2, 1), "ab");
    }

    void aPickedTileIsFoundInTheSheetAndGivenProperties() {
        choose({1, 1}, {1, 1});
        stroke({0, 0}, {0, 0});
        choose({0, 0}, {0, 0});
        stroke({0, 0}, {0, 0}, Qt::AltModifier);
        m_editor->expectDialog([](QDialog& dialog) {
            dialog.findChild<QAction*>("add property flag")->trigger();
            dialog.accept();
        });
        m_editor->click(m_editor->find("tile properties"));
        const Tile* tile = m_editor->document().project().tilesets.at("s")->find(1001);
        QVERIFY(tile && tile->properties.size() == 1 && tile->properties[0].flag.has_value());
    }

    void newTilePropertiesAreNamedAtOnceAndNeverAlike() {
        m_editor->find<QAction>("undo")->setShortcut(Qt::CTRL | Qt::Key_J);
        choose({1, 1}, {1, 1});
        m_editor->expectDialog([](QDialog& dialog) {
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            for (const char* kind : {"color", "point", "text"}) {
                dialog.findChild<QScrollArea*>()
                    ->findChild<QAction*>(QString("add property ") + kind)
                    ->trigger();
                QTest::keyClicks(dialog.focusWidget(), "glow");
                dialog.setFocus();
            }
            for (int step = 0; step < 2; ++step)
                QTest::keyClick(&dialog, Qt::Key_J, Qt::ControlModifier);
            dialog.accept();
        });
        m_editor->click(m_editor->find("tile properties"));
        QVERIFY(m_editor->document().project().tilesets.at("s")->find(1001)->properties ==
                (CustomProperties{{.name = "glow", .color = white},
                                  {.name = "glow_2", .point = Vec2()}}));
    }

    void aNameMayBeginWithAnotherAndUndoPassesItsField() {
        choose({1, 1}, {1, 1});
        m_editor->expectDialog([](QDialog& dialog) {
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            for (const char* name : {"hp", "hp_max", "mistake"}) {
                dialog.findChild<QScrollArea*>()
                    ->findChild<QAction*>("add property flag")
                    ->trigger();
                QTest::keyClicks(dialog.focusWidget(), name);
            }
            // The first takes back the typing, and the second the property.
            for (int step = 0; step < 2; ++step)
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
            dialog.accept();
        });
        m_editor->click(m_editor->find("tile properties"));
        QVERIFY(
            m_editor->document().project().tilesets.at("s")->find(1001)->properties ==
            (CustomProperties{{.name = "hp", .flag = false}, {.name = "hp_max", .flag = false}}));
    }

    void aLayerIsRenamedInItsRow() {
        stroke({0, 0}, {0, 0});
        const std::string old = m_editor->document().selection().layer;
        m_editor->clickRow("layers", QString::fromStdString(old));
        auto* list = m_editor->find<QDockWidget>("layers")->findChild<QTreeWidget*>();
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {},
                           list->visualRect(list->currentIndex()).center());
        QTest::keyClicks(QApplication::focusWidget(), "cave walls");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(m_editor->document().selection().layer, "cave walls");
        m_editor->trigger("undo");
        QVERIFY(m_editor->document().level().findLayer(old));
    }

    void theFileMenuExportsTheLevelForTiled() {
        stroke({0, 0}, {2, 0});
        m_editor->trigger("add crate");
        const QTemporaryDir folder;
        QString said;
        m_editor->expectFileDialog(folder.filePath("out.tmx"));
        m_editor->expectDialog([&](QDialog& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            said = box.text() + box.informativeText() + box.detailedText();
            dialog.accept();
        });
        m_editor->trigger("export_map");
        VERIFY_CONTAINS(said.toStdString(), "\"mass\" is left out");
        Project again;
        const MapImport imported = importMap(again, folder.filePath("out.tmx"));
        QVERIFY(imported.notes.empty());
        QCOMPARE(imported.levels.at(0).tiles, 3U);
        QVERIFY(again.levels.at("out")->find("crate"));
    }

    void aLargeLevelIsSeenWholeAndPaintedFromAfar() {
        stroke({0, 0}, {0, 0});
        m_editor->document().edit("", [](Draft& draft) {
            for (int y = 896; y < 1024; ++y)
                draft.level().layers[0].edit().grid.writeRow(896, y, std::vector(128, Cell(1)));
        });
        m_editor->trigger("zoom_level");
        QVERIFY(m_view->camera().reduction() >= 16);
        QVERIFY(m_view->rect().contains(QRect(pointOf({0, 0}), pointOf({1023, 1023}))));
        QVERIFY(m_editor->pixelAt({960, -960}) != m_editor->pixelAt({800, -960}));
        for (int i = 0; i < 3; ++i)
            m_editor->trigger("zoom_out");
        QCOMPARE(m_view->camera().zoom(), 1.0 / 64);
        for (int i = 0; i < 4; ++i)
            m_editor->trigger("zoom_in");
        stroke({500, 520}, {500, 520});
        QVERIFY(grid().at(500, 520));
    }

    void customPropertiesAreTypedAndSaved() {
        m_editor->trigger("add entity");
        m_editor->find("add properties")->findChild<QAction*>("add property whole")->trigger();
        m_editor->type(m_editor->find("properties.0.name"), "pearls");
        m_editor->type(m_editor->find("properties.0.whole"), "3");
        const Project saved = readProject(writeProject(m_editor->document().project()).written);
        QVERIFY(saved.levels.at("main")->find("entity")->properties ==
                (CustomProperties{{.name = "pearls", .whole = 3}}));
    }
};

DABBLE_SUITE(PaintingTest);

} // namespace dabble::test

#include "painting_test.moc"
