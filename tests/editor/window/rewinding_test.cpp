#include "core/model/io/project_files.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/panels/rewind/run_plot.h"
#include "editor/panels/rewind/scrub_track.h"
#include "editor/panels/rewind/tests_panel.h"
#include "editor/panels/tiles/sheet_view.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace dabble::test {

/// The editor, paused after a jump at the ledge that fell short.
class MissedJump : public EditorDriver {
public:
    MissedJump() : EditorDriver("") {
        playback.setPlaying(false);
        document().reset(ledgeTooHigh().project());
        viewport.setGameHasKeyboard(true);
        step(30);
        QTest::keyPress(&viewport, Qt::Key_Right);
        step(42);
        QTest::keyPress(&viewport, Qt::Key_Space);
        step(60);
        viewport.setGameHasKeyboard(false);
        step(30);
        viewport.changeCamera([](ViewCamera& camera) { camera.lookAt({6, 3}); });
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; ++i)
            playback.stepForward();
    }

    bool settle() {
        return eventually(
            [this] { return !playback.retuner().isBusy() && !viewport.trails().isBusy(); });
    }

    void scrubTo(int tick) {
        auto* track = find<ScrubTrack>();
        drag(track, track->pointAt(game().tick()), track->pointAt(tick));
        settle();
    }

    static Vec2 placeIn(const Trace& trace, int tick) {
        return trace.at(trace.find("p")->poses, tick)->position;
    }
    Vec2 trailAt(int tick) {
        return settle() ? placeIn(viewport.trails().current(), tick) : Vec2();
    }

    void setJumpHeight(const QString& height) {
        document().selectEntities({"p"});
        type(find("agility.jump_height"), height);
        settle();
    }

    Playback& playback = window.playback();
    Viewport& viewport = window.viewport();
};

class RewindingTest : public QObject {
    Q_OBJECT

    static constexpr int apex = 72 + 25;
    static constexpr double onLedge = 3.75;

private slots:
    void aMissedJumpIsSolvedOntoTheLedge() {
        MissedJump editor;
        COMPARE_NEAR(feetOf(editor.game()), 0, 0.03);
        editor.scrubTo(50);
        COMPARE_NEAR(double(editor.game().tick()), 50, 2);
        COMPARE_NEAR(playerOf(editor.game()).position.x, 20.0 / 60 * 6, 0.25);

        editor.drag(&editor.viewport, editor.pointAt(editor.trailAt(apex + 8)),
                    editor.pointAt({9, onLedge - 0.2}));
        auto* solve = editor.find<QAbstractButton>("solve");
        VERIFY_EVENTUALLY(solve->isEnabled());
        auto* property = editor.find<QComboBox>("solve first");
        QCOMPARE(property->itemText(0), "Jump height (p)"); // The most promising comes first.
        property->setCurrentIndex(0);
        emit property->activated(0);
        editor.click(solve);
        COMPARE_EVENTUALLY(editor.document().undoHistory().count(), 1);
        QVERIFY(editor.entity("p").agility->jumpHeight > 3);
        QVERIFY(editor.settle());
        QVERIFY(length(playerOf(editor.game()).position - Vec2(9, onLedge)) < 0.3);

        const std::int64_t resumed = editor.game().tick();
        editor.press(Qt::Key_F5);
        QTest::keyPress(&editor.viewport, Qt::Key_Right);
        VERIFY_EVENTUALLY(playerOf(editor.game()).position.x > 11);
        COMPARE_NEAR(feetOf(editor.game()), 3, 0.03);
        QVERIFY(editor.game().history().inputAt(resumed + 5).holds(Action::Right));
        editor.document().undo();
        QCOMPARE(editor.entity("p").agility->jumpHeight, 2.5);
    }

    void aPlaceOutOfReachSaysSoAndOffersTheNearest() {
        MissedJump editor;
        editor.scrubTo(50);
        editor.drag(&editor.viewport, editor.pointAt(editor.trailAt(apex)), editor.pointAt({3, 6}));
        auto* property = editor.find<QComboBox>("solve first");
        property->setCurrentText("Jump height (p)");
        emit property->activated(property->currentIndex());
        editor.click(editor.find("solve"));
        VERIFY_EVENTUALLY(
            editor.find<QLabel>("solve status")->text().startsWith("No values get there"));
        QCOMPARE(editor.document().undoHistory().count(), 0);
        editor.click(editor.find("use nearest"));
        QVERIFY(editor.entity("p").agility->jumpHeight > 5);
    }

    void aPausedEditChangesTheRunThatWasPlayed() {
        MissedJump editor;
        const std::uint64_t missed = editor.game().state().hash();
        editor.setJumpHeight("4");
        COMPARE_NEAR(editor.trailAt(apex).y, 0.75 + 4, 0.08);
        COMPARE_NEAR(feetOf(editor.game()), 3, 0.03);
        editor.document().undo();
        QVERIFY(editor.settle());
        QCOMPARE(editor.game().state().hash(), missed);

        // Lowering the ledge with the mouse bends the trail while the button is still down.
        editor.hold(&editor.viewport, editor.pointAt({12, 1.5}), editor.pointAt({12, 0.5}));
        COMPARE_NEAR(editor.trailAt(160).y, onLedge - 1, 0.08);
    }

    void aPaintedTileBendsTheTrail() {
        MissedJump editor;
        editor.document().edit("", [](Draft& draft) {
            addTestSprite(draft.project, "s", 16, 16, 1);
            Tileset& tileset = draft.project.tilesets["t"].edit();
            tileset.sprite = "s";
            tileset.tiles = {{.id = 0, .collision = TileCollision::Solid}};
            draft.level().layers.emplace_back(Layer{.name = "walls", .tilesets = {"t"}});
        });
        QVERIFY(editor.trailAt(70).x > 3);
        editor.press(Qt::Key_B);
        auto* sheet = editor.find<SheetView>();
        editor.click(sheet, sheet->cellRect({0, 0}).center());
        // A wall from x = 2 to 3 stops the run-up while the button is still down.
        editor.hold(&editor.viewport, editor.pointAt({2.5, 0.5}), editor.pointAt({2.5, 4.5}));
        QVERIFY(editor.document().level().layers.back()->grid.at(2, -1));
        COMPARE_NEAR(editor.trailAt(70).x, 2 - 0.75 / 2, 0.05);
    }

    void thePastShowsOlderValuesAndPlayResumesUnderTodays() {
        MissedJump editor;

        editor.playback.setPlaying(true);
        editor.setJumpHeight("4");
        editor.scrubTo(apex);
        COMPARE_NEAR(feetOf(editor.game()), 2.5, 0.08);
        editor.document().selectEntities({"ledge"});
        QCOMPARE(editor.game().cast().level().find("p")->agility->jumpHeight, 2.5);

        const std::int64_t end = editor.playback.history().lastTick();
        editor.step(5); // Stepping with the editor's keys replays the recorded input.
        QCOMPARE(editor.playback.history().lastTick(), end);
        editor.viewport.setGameHasKeyboard(true);
        editor.step(1);
        QCOMPARE(editor.playback.history().lastTick(), editor.game().tick());
        QVERIFY(editor.game().cast().snapshot() == editor.document().project());
    }

    void anEditThatLeavesTheLevelSoonerKeepsTheEditorThere() {
        MissedJump editor;
        editor.document().edit("", [](Draft& draft) {
            draft.project.levels["next"] = Level();
            draft.level().edit("goal")->rules[0].actions = {
                {.kind = ruleActionNamed("change_level"), .level = "next"}};
        });
        QVERIFY(editor.settle());
        // Only input that was played can leave a level; `MissedJump` held the keys until tick 132.
        editor.document().edit(
            "", [](Draft& draft) { draft.level().edit("goal")->transform.position = {3, 1}; });
        QVERIFY(editor.settle());
        QCOMPARE(editor.document().selection().level, "main");
        QVERIFY(editor.game().tick() < 60);
        editor.document().undo();
        QVERIFY(editor.settle());
        QCOMPARE(editor.game().tick(), 162);
    }

    void aLoopReplaysUnderEachEdit() {
        MissedJump editor;
        auto* track = editor.find<ScrubTrack>();
        editor.drag(track, track->pointAt(66), track->pointAt(102), Qt::ShiftModifier);
        QVERIFY(editor.playback.isPlaying());
        const TickRange loop = *editor.playback.loop();
        COMPARE_NEAR(double(loop.first), 66, 2);
        editor.setJumpHeight("4");
        int laps = 0;
        std::int64_t last = 0;
        double highest = 0;
        const auto watching = connect(&editor.playback, &Playback::frameChanged, this, [&] {
            QVERIFY(loop.contains(editor.game().tick()));
            laps += std::exchange(last, editor.game().tick()) > editor.game().tick() ? 1 : 0;
            highest = std::max(highest, feetOf(editor.game()));
        });
        VERIFY_EVENTUALLY(laps >= 2);
        disconnect(watching);
        COMPARE_NEAR(highest, 4, 0.1);
        editor.press(Qt::Key_F5);
        QVERIFY(!editor.playback.loop());
    }

    void aAndBAreListedPlottedAndEitherIsKept() {
        MissedJump editor;
        editor.raise("tune");
        editor.click(editor.find("pin a"));
        editor.setJumpHeight("4");
        const QTreeWidgetItem* row = editor.find<QTreeWidget>("differences")->topLevelItem(0);
        QCOMPARE((QStringList{row->text(0), row->text(1), row->text(2)}),
                 (QStringList{"p › Agility › Jump height", "2.5 u", "4 u"}));
        auto* plot = editor.find<RunPlot>();
        COMPARE_NEAR(plot->points(0).at(apex).y(), 0.75 + 2.5, 0.08);
        COMPARE_NEAR(plot->points(1).at(apex).y(), 0.75 + 4, 0.08);
        editor.find<QComboBox>("plotted quantity")->setCurrentText("State");
        editor.scrubTo(125);
        QCOMPARE(editor.find<QLabel>("plot reading")->text(), "A grounded   B grounded");
        editor.scrubTo(apex);
        QCOMPARE(editor.find<QLabel>("plot reading")->text(), "A airborne   B airborne");
        editor.click(editor.find("keep a"));
        QCOMPARE(editor.entity("p").agility->jumpHeight, 2.5);
        editor.document().undo();
        QCOMPARE(editor.entity("p").agility->jumpHeight, 4.0);
    }

    void aSweepFansOutAndAValueIsKept() {
        MissedJump editor;
        editor.raise("tune");
        editor.find<QTabWidget>("tune tabs")->setCurrentIndex(1);
        auto* box = editor.find<QComboBox>("swept");
        emit box->activated(box->findText("Jump height (p)"));
        editor.type(editor.find("sweep from"), "1");
        editor.type(editor.find("sweep to"), "7");
        QVERIFY(editor.settle());
        const std::vector<Trace>& sweepTraces = editor.viewport.trails().sweepTraces();
        QCOMPARE(sweepTraces.size(), 7U);
        for (std::size_t i = 0; i < sweepTraces.size(); ++i)
            COMPARE_NEAR(MissedJump::placeIn(sweepTraces[i], apex).y - 0.75, double(i + 1),
                         0.02 * double(i + 2));
        editor.click(editor.find("sweep 4"));
        QCOMPARE(editor.entity("p").agility->jumpHeight, 5.0);
    }

    void aSavedRunBecomesATestThatAChangeBreaks() {
        MissedJump editor;
        editor.setJumpHeight("4");
        editor.expectDialog([&](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("target")->currentText(), "goal");
            editor.type(dialog.findChild<QLineEdit*>("name"), "up");
        });
        editor.trigger("replay");
        const Project& project = editor.document().project();
        QCOMPARE(project.replays.at("up")->expect.size(), 2U);
        QVERIFY(readProject(writeProject(project).written).replays == project.replays);
        QCOMPARE(editor.find<QComboBox>("expect.0.target")->currentText(), "goal");
        editor.document().edit("", [](Draft& draft) { renameEntity(draft, "goal", "flag"); });
        editor.raise("tests");
        auto* panel = editor.find<TestsPanel>();
        VERIFY_EVENTUALLY(!panel->isBusy());
        QCOMPARE(editor.find<QLabel>("test summary")->text(), "1 of 1 pass.");

        editor.setJumpHeight("2");
        VERIFY_EVENTUALLY(!panel->isBusy());
        QCOMPARE(editor.find<QLabel>("test summary")->text(), "1 of 1 fail. Broken levels: main");
        QVERIFY(editor.window.statusBar()->currentMessage().contains("never reaches \"flag\""));
        editor.click(editor.find("go to tick"));
        COMPARE_NEAR(feetOf(editor.game()), 2, 0.1); // The closest approach to the goal.

        editor.document().undo();
        VERIFY_EVENTUALLY(!panel->isBusy());
        QCOMPARE(editor.window.statusBar()->currentMessage(), "The tests pass again.");
    }

    void theRunGivesWayToUndoSteps() {
        constexpr int side = 2048, edits = 20;
        MissedJump editor;
        for (int i = 1; i <= edits; ++i) {
            editor.playback.setPlaying(true);
            editor.document().edit("Redraw", [&](Draft& draft) {
                draft.project.sprites["big"] =
                    Sprite{.frames = {{.width = i, .height = i}},
                           .image = enlarged(Image::indexed(1, 1), {side, side}, Pixel(i))};
            });
            editor.step(120);
        }
        // The history or the undo steps alone would fit the budget.
        const std::size_t undone = editor.document().undoHistory().byteSize();
        COMPARE_NEAR(double(undone), (edits - 1.0) * side * side, 1e6);
        QVERIFY(editor.playback.history().byteSize() + undone <= History::defaultBudget);
        QVERIFY(editor.playback.history().firstTick() > 0);
        QCOMPARE(editor.document().undoHistory().count(), edits);
    }

    void aSeekIntoWhatIsBeingRebuiltReturnsAtOnceAndArrivesLater() {
        MissedJump editor;
        editor.step(5000);
        editor.playback.seek(apex);
        editor.document().edit(
            "Raise", [](Draft& draft) { draft.level().edit("p")->agility->jumpHeight = 3.5; });
        editor.playback.seek(5100);
        QVERIFY(editor.playback.retuner().isSeeking() && editor.game().tick() < 1000);
        QCOMPARE(editor.playback.retuner().playhead(), 5100);
        editor.playback.stepBack();
        editor.playback.stepBack();
        editor.playback.stepForward();
        QCOMPARE(editor.playback.tick(), 5099);
        COMPARE_EVENTUALLY(editor.game().tick(), 5099);
        QVERIFY(!editor.playback.retuner().isSeeking());
        const SimState arrived = editor.game().state();
        editor.playback.seek(0);
        editor.playback.seek(5099);
        QVERIFY(editor.game().state() == arrived);
    }

    void oneKeyPlaysFromTheCursor() {
        MissedJump editor;
        QCursor::setPos(editor.viewport.mapToGlobal(editor.pointAt({12, 5})));
        editor.press(Qt::Key_F7);
        QVERIFY(editor.viewport.gameHasKeyboard());
        COMPARE_EVENTUALLY(playerOf(editor.game()).player.stance, Stance::Grounded);
        QVERIFY(length(playerOf(editor.game()).position - Vec2(12, onLedge)) < 0.1);
        QCOMPARE(editor.document().undoHistory().count(), 0);
        COMPARE_NEAR(editor.playback.recording()->start->x, 12, 0.1);
    }
};

DABBLE_SUITE(RewindingTest);

} // namespace dabble::test

#include "rewinding_test.moc"
