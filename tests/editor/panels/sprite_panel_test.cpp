#include "editor/document/edits/entity_edits.h"
#include "editor/panels/sprite/frame_strip.h"
#include "editor/panels/sprite/sprite_canvas.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/timeline/timeline_session.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace dabble::test {

class SpritePanelTest : public QObject {
    Q_OBJECT

    const Sprite& sprite() { return *m_editor->document().project().sprites.at("s"); }
    SpriteCanvas* canvas() { return m_editor->find<SpriteCanvas>(); }
    QPoint at(int x, int y) { return canvas()->toPoint({x + 0.5, y + 0.5}).toPoint(); }
    Pixel pixel(int x, int y) { return pixelAt(*sprite().image, {x, y}); }
    void choose(const QString& name) { m_editor->click(m_editor->find("sprite " + name)); }

    void clickFrame(int number, Qt::KeyboardModifiers modifiers = {}) {
        auto* strip = m_editor->find<FrameStrip>();
        m_editor->click(strip->viewport(),
                        strip->visualRect(strip->model()->index(number, 0)).center(), modifiers);
    }

    void useAs(const QString& text) {
        QMenu* menu = m_editor->find<QPushButton>("use box")->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->findChildren<QAction*>())
            if (action->text() == text)
                return action->trigger();
        QFAIL("no such use");
    }

    std::unique_ptr<EditorDriver> m_editor;

private slots:
    void init() {
        m_editor = std::make_unique<EditorDriver>();
        Project project =
            projectWith(R"({"id": "hero", "sprite": {"name": "s"}}, {"id": "torch"})");
        addTestSprite(project, "s", 16, 16, 3);
        project.sprites.at("s").edit().sequences.clear();
        m_editor->document().reset(project);
        m_editor->document().selectEntities({"hero"});
        m_editor->trigger("pencil");
        QApplication::processEvents();
    }

    void cleanup() { m_editor.reset(); }

    void aStrokeShowsInTheGameAsItIsDrawnAndIsOneStep() {
        m_editor->document().selectEntities({});
        const Vec2 place(0.5 / 16, -0.5 / 16);
        const std::uint32_t before = m_editor->pixelAt(place);
        choose("erase");
        m_editor->hold(canvas(), at(4, 8), at(12, 8));
        QVERIFY(m_editor->pixelAt(place) != before);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at(12, 8));
        for (int x = 3; x <= 13; ++x)
            QCOMPARE(pixel(x, 8), x == 3 || x == 13 ? 1U : 0U);
        QCOMPARE(m_editor->document().undoHistory().count(), 1);
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->pixelAt(place), before);
    }

    void escapeCancelsAStrokeAndAnIdleClickIsNoStep() {
        m_editor->click(canvas(), at(5, 5));
        m_editor->press(Qt::Key_E);
        m_editor->hold(canvas(), at(1, 1), at(5, 5));
        QCOMPARE(pixel(3, 3), 0U);
        m_editor->press(Qt::Key_Escape);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at(5, 5));
        QCOMPARE(pixel(3, 3), 1U);
        QCOMPARE(m_editor->document().undoHistory().count(), 0);
    }

    void movedPixelsUncoverWhatTheyLayOn() {
        clickFrame(1);
        m_editor->click(canvas(), at(3, 3), Qt::AltModifier);
        clickFrame(0);
        m_editor->click(canvas(), at(3, 3));
        choose("marquee");
        m_editor->drag(canvas(), at(3, 3), at(4, 4));
        m_editor->drag(canvas(), at(3, 3), at(8, 3));
        QVERIFY(pixel(3, 3) == 0 && pixel(8, 3) == 2);
        m_editor->press(Qt::Key_Right);
        QVERIFY(pixel(8, 3) == 1 && pixel(9, 3) == 2);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(pixel(9, 3), 0U);
        QVERIFY(m_editor->document().level().find("hero"));
    }

    void pixelsAreCutAndPastedAndEntitiesLeftAlone() {
        choose("marquee");
        m_editor->drag(canvas(), at(3, 3), at(4, 4));
        m_editor->press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(pixel(3, 3), 0U);
        clickFrame(1);
        m_editor->press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(pixel(3, 16 + 3) == 1 && pixel(5, 16 + 3) == 2);
        m_editor->drag(canvas(), at(3, 3), at(8, 3));
        QVERIFY(pixel(3, 16 + 3) == 2 && pixel(9, 16 + 4) == 1);
        clickFrame(2);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(sprite().frames.size(), 2U);
        QCOMPARE(m_editor->document().level().entities.size(), 2U);
    }

    void aPlayersAttackPlaysOnAKeyAndHurtsAnEnemy() {
        m_editor->document().edit("arm", [](Draft& draft) {
            Sprite& own = draft.project.sprites.at("s").edit();
            own.sequences = {{.name = "idle", .steps = {{.frame = 0}}},
                             {.name = "attack", .steps = {{.frame = 1}, {.frame = 2}}}};
            own.frames[2].boxes = {{.name = "sword", .position = {16, 0}, .size = {16, 16}}};
            draft.level().gravity = {};
            addComponent(*draft.level().edit("hero"), "player");
            draft.level().edit("torch")->transform.position = {1.5, 0};
            draft.level().edit("torch")->health = Health();
        });
        m_editor->find<QListWidget>("boxes")->setCurrentRow(0);
        useAs("Attack");
        Game game(m_editor->document().project());
        run(game, 30);
        QCOMPARE(stateOf(game, "torch").damage, 0);
        run(game, 30, {Action::Boost});
        QCOMPARE(stateOf(game, "torch").damage, 1);
    }

    void theOtherPanelsGetTheirWidthsBack() {
        m_editor->raise("inspector");
        m_editor->trigger("workspace art");
        const int before = m_editor->find("assets")->width() + m_editor->find("inspector")->width();
        for (int turn = 0; turn < 3; ++turn) {
            m_editor->raise("sprite_panel");
            QVERIFY(m_editor->find("sprite_panel")->width() > 400);
            m_editor->raise("inspector");
        }
        QCOMPARE(m_editor->find("assets")->width() + m_editor->find("inspector")->width(), before);
    }

    void itsWidthStaysInItsOwnWorkspace() {
        m_editor->raise("inspector");
        const auto widths = [&] {
            return std::pair(m_editor->find("assets")->width(),
                             m_editor->find("inspector")->width());
        };
        const std::pair before = widths();
        for (int turn = 0; turn < 3; ++turn) {
            m_editor->trigger("workspace art");
            m_editor->raise("sprite_panel");
            QVERIFY(m_editor->find("sprite_panel")->width() > 400);
            m_editor->trigger("workspace level");
            QCOMPARE(widths(), before);
        }
    }

    void aPivotIsSetForTheChosenFramesOrAll() {
        choose("pivot");
        m_editor->click(canvas(), at(4, 15));
        QVERIFY(sprite().frames[0].pivot == Vec2(4.5, 15.5) && !sprite().frames[1].pivot);
        m_editor->click(m_editor->find("all frames"), {6, 10});
        m_editor->click(canvas(), at(8, 15));
        for (const Frame& frame : sprite().frames)
            QCOMPARE(frame.pivot, Vec2(8.5, 15.5));
    }

    void aBoxIsDrawnResizedUsedAndRenamed() {
        clickFrame(1);
        choose("box");
        m_editor->drag(canvas(), at(10, 4), at(13, 9));
        QCOMPARE(sprite().frames[1].boxes.at(0),
                 (FrameBox{.name = "box", .position = {10, 4}, .size = {4, 6}}));
        m_editor->drag(canvas(), canvas()->toPoint({14, 7}).toPoint(),
                       canvas()->toPoint({16, 7}).toPoint());
        QCOMPARE(sprite().frames[1].boxes.at(0).size, Vec2(6, 6));
        QVERIFY(sprite().frames[0].boxes.empty());
        useAs("Attack");
        m_editor->find<QListWidget>("boxes")->item(0)->setText("sword");
        QCOMPARE(m_editor->entity("hero").hazard->box, "sword");
    }

    void aColliderBoxHasNoCornersToDragInTheLevel() {
        const Collider collider{.box = "body"};
        m_editor->document().edit("box", [&](Draft& draft) {
            draft.project.sprites.at("s").edit().frames[0].boxes = {
                {.name = "body", .position = {-16, -16}, .size = {48, 48}}};
            draft.level().edit("hero")->collider = collider;
        });
        for (const Vec2 corner : {Vec2(-1.5, -1.5), Vec2(-1.5, 1.5)}) {
            m_editor->document().selectEntities({"hero"});
            m_editor->drag(&m_editor->window.viewport(), m_editor->pointAt(corner),
                           m_editor->pointAt(corner * 1.5));
            QVERIFY(m_editor->entity("hero").collider == collider);
        }
    }

    void aPointHoldsAnEntity() {
        choose("point");
        m_editor->click(canvas(), at(15, 0));
        useAs("torch");
        QCOMPARE(m_editor->entity("torch").parent, "hero");
        QCOMPARE(stateOf(m_editor->game(), "torch").position, Vec2(7.5, 7.5) / 16);
    }

    void chosenFramesBecomeASequenceInOneStep() {
        clickFrame(1);
        clickFrame(2, Qt::ShiftModifier);
        m_editor->expectDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("walk");
            dialog.accept();
        });
        choose("timeline");
        QCOMPARE(sprite().sequences.at(0).steps, (std::vector<Step>{{.frame = 1}, {.frame = 2}}));
        QCOMPARE(m_editor->window.findChild<TimelineSession*>()->sequence()->name, "walk");
        QCOMPARE(m_editor->document().undoHistory().count(), 1);
    }

    void aNewSpriteOpensAndIsCut() {
        m_editor->expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(48);
            dialog.accept();
        });
        m_editor->trigger("new_sprite");
        m_editor->expectDialog([](QDialog& dialog) {
            for (const char* name : {"cell width", "cell height"})
                dialog.findChild<QSpinBox*>(name)->setValue(16);
            dialog.accept();
        });
        choose("split");
        QCOMPARE(areaOf(m_editor->document().project().sprites.at("sprite")->frames.at(2)),
                 QRect(32, 0, 16, 16));
    }

    void aTileIsTouchedUpWithoutItsNeighbours() {
        m_editor->document().edit("tiles", [](Draft& draft) {
            draft.project.tilesets["t"] = Tileset{.sprite = "s", .tileSize = {8, 8}};
            draft.select(AssetId{Refers::Tileset, "t"});
        });
        m_editor->raise("tiles");
        auto* sheet = m_editor->find<SheetView>();
        m_editor->click(sheet, sheet->cellRect({0, 0}).center());
        m_editor->click(m_editor->find("touch up tile"));
        choose("erase");
        m_editor->drag(canvas(), at(5, 5), at(10, 5));
        QVERIFY(pixel(7, 5) == 0 && pixel(8, 5) == 1);
    }
};

DABBLE_SUITE(SpritePanelTest);

} // namespace dabble::test

#include "sprite_panel_test.moc"
