#include "editor/panels/rewind/tests_panel.h"
#include "tests/core/game/analysis/playtests.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace dabble::test {

/// The editor, paused in a room with a goal on a ledge, and a gem that no jump reaches.
class PlaytestedLedge : public EditorDriver {
public:
    PlaytestedLedge() : EditorDriver("") {
        playback.setPlaying(false);
        document().reset(walledRoom(8)
                             .player({0, 0}, "'agility': {}")
                             .solid("ledge", {6, 1}, {4, 2})
                             .add("goal", {7, 4}, {1, 4}, winsOnEnter)
                             .add("gem", {-4, 12}, {1, 1}, noticesEnter)
                             .project());
        viewport.changeCamera([](ViewCamera& camera) { camera.lookAt({0, 2}); });
    }

    bool hasWon() const { return session.isUpToDate() && session.report()->goal; }

    Playback& playback = window.playback();
    Viewport& viewport = window.viewport();
    PlaytestSession& session = viewport.playtestSession();
};

class PlaytestingTest : public QObject {
    Q_OBJECT

private slots:
    void theTintSpreadsAndAClickWatchesARunToTakeOver() {
        PlaytestedLedge editor;
        const std::uint32_t plain = editor.pixelAt({-2.5, 2.5});
        const std::uint32_t sky = editor.pixelAt({-5.5, 5.5});
        editor.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_EVENTUALLY(editor.hasWon() &&
                          editor.session.coverageOf("main")->places.contains({-3, 2}));
        QVERIFY(qGreen(editor.pixelAt({-2.5, 2.5})) > qGreen(plain) + 30);
        QCOMPARE(editor.pixelAt({-5.5, 5.5}), sky);

        editor.click(&editor.viewport, editor.pointAt({-2.5, 2.5}));
        QVERIFY(editor.playback.isPlaying() && editor.playback.isReplaying());
        editor.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_EVENTUALLY(!editor.playback.isPlaying());
        COMPARE_NEAR(playerOf(editor.game()).position.x, -2.5, 0.5);
        COMPARE_NEAR(playerOf(editor.game()).position.y, 2.5, 0.5);
        editor.press(Qt::Key_F5);
        QTest::keyPress(&editor.viewport, Qt::Key_Left);
        VERIFY_EVENTUALLY(playerOf(editor.game()).position.x < -7);
    }

    void watchingSetsTheUsersOwnRunAside() {
        PlaytestedLedge editor;
        QVERIFY(!editor.window.findChild<QAction*>("own_run")->isEnabled());
        run(editor.game(), 40, {Action::Left});
        const Vec2 place = playerOf(editor.game()).position;
        for (const int ticks : {10, 20})
            editor.playback.watchReplay({.level = "main", .ticks = ticks}, 0);
        QVERIFY(playerOf(editor.game()).position != place);
        editor.trigger("own_run");
        VERIFY_EVENTUALLY(editor.game().tick() == 40);
        QCOMPARE(playerOf(editor.game()).position, place);
    }

    void aDraggedLedgeGoesOutOfReachAndComesBack() {
        PlaytestedLedge editor;
        editor.trigger("playtest");
        VERIFY_EVENTUALLY(editor.hasWon());
        editor.hold(&editor.viewport, editor.pointAt({5, 1}), editor.pointAt({5, 2}));
        VERIFY_EVENTUALLY(editor.session.isUpToDate() &&
                          editor.session.report()->hasTriedKnownRoutes);
        QVERIFY(!editor.hasWon());
        editor.document().undo();
        VERIFY_EVENTUALLY(editor.session.isUpToDate());
        QVERIFY(editor.hasWon()); // In the very first slice.
    }

    void aFindingLeadsToItsPlaceAndTheWinIsSaved() {
        PlaytestedLedge editor;
        editor.trigger("playtest");
        VERIFY_EVENTUALLY(!editor.session.isBusy());
        QVERIFY(editor.find<QLabel>("playtest status")->text().startsWith("Resting after"));
        auto* list = editor.find<QTreeWidget>("findings");
        QCOMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(1)->text(0), "\"gem\" was not reached.");
        editor.click(list->viewport(), list->visualItemRect(list->topLevelItem(1)).center());
        QVERIFY(editor.document().selection().contains("gem"));
        QVERIFY(length(editor.viewport.camera().centre() - Vec2(-4, 12)) < 0.1);

        editor.click(editor.find("save win"));
        const Project& project = editor.document().project();
        QVERIFY(!testReplay(project, *project.replays.at("playtest")).failure());
        QVERIFY(!editor.session.isBusy()); // A new replay changes nothing that it found.
        list->setCurrentItem(list->topLevelItem(0));
        editor.click(editor.find("watch finding"));
        VERIFY_EVENTUALLY(!editor.playback.isPlaying());
        QCOMPARE(editor.game().state().session.outcome, Outcome::Won);
        VERIFY_EVENTUALLY(!editor.viewport.jumpWindows().windows().empty());
    }

    void aBrokenTestIsOfferedANewRoute() {
        PlaytestedLedge editor;
        editor.document().edit("", [](Draft& draft) {
            draft.project.replays["walk"] =
                Replay{.level = "main",
                       .ticks = 300,
                       .expect = {{.kind = Expected::Wins}},
                       .inputs = {{.tick = 0, .hold = std::vector<std::string>{"right"}}}};
        });
        editor.raise("tests");
        auto* panel = editor.find<TestsPanel>();
        VERIFY_EVENTUALLY(!panel->isBusy());
        QVERIFY(editor.find<QLabel>("test summary")->text().startsWith("1 of 1 fail"));
        editor.click(editor.find("find new route"));
        VERIFY_EVENTUALLY(!panel->isBusy());
        QCOMPARE(editor.find<QLabel>("test summary")->text(), "1 of 1 pass.");
        editor.document().undo();
        QCOMPARE(editor.document().project().replays.at("walk")->inputs.size(), 1U);
    }

    void aSolutionLeavesTheEarlierRunAsItWas() {
        PlaytestedLedge editor;
        const auto step = [&](int ticks) {
            for (int i = 0; i < ticks; ++i)
                editor.playback.stepForward();
        };
        editor.viewport.setGameHasKeyboard(true);
        for (const Qt::Key way : {Qt::Key_Down, Qt::Key_Left}) { // Two jumps, four seconds apart
            step(20);
            QTest::keyPress(&editor.viewport, way);
            QTest::keyPress(&editor.viewport, Qt::Key_Space);
            step(50);
            QTest::keyRelease(&editor.viewport, way);
            QTest::keyRelease(&editor.viewport, Qt::Key_Space);
            step(way == Qt::Key_Down ? 170 : 20);
        }
        editor.viewport.setGameHasKeyboard(false);
        editor.viewport.changeCamera([](ViewCamera& camera) { camera.lookAt({0, 3}); });
        const auto trailAt = [&](int tick) {
            eventually([&] {
                return !editor.playback.retuner().isBusy() && !editor.viewport.trails().isBusy();
            });
            const Trace& trace = editor.viewport.trails().current();
            return trace.at(trace.find("p")->poses, tick)->position;
        };
        const Vec2 apex = trailAt(260 + 25);
        editor.drag(&editor.viewport, editor.pointAt(apex), editor.pointAt(apex + Vec2(0, 1.5)));
        auto* solve = editor.find<QAbstractButton>("solve");
        VERIFY_EVENTUALLY(solve->isEnabled());
        QCOMPARE(editor.find<QComboBox>("solve first")->currentText(), "Jump height (p)");
        editor.click(solve);
        COMPARE_EVENTUALLY(editor.document().undoHistory().count(), 1);
        COMPARE_NEAR(trailAt(260 + 25).y, 0.75 + 4, 0.25);
        COMPARE_NEAR(trailAt(20 + 25).y, 0.75 + 2.5, 0.08);
    }
};

DABBLE_SUITE(PlaytestingTest);

} // namespace dabble::test

#include "playtesting_test.moc"
