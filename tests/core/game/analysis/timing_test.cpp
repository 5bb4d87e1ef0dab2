#include "core/game/analysis/timing.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class TimingTest : public QObject {
    Q_OBJECT

    /// The player runs right at 0.1 u a tick, towards a gap that begins at x = 6, and jumps.
    static std::vector<JumpWindow> windowsOver(double gap, int jumpTick) {
        Game game(Scenario()
                      .solid("near", {-4, -1}, {20, 2})
                      .solid("far", {6 + gap + 20, -1}, {40, 2})
                      .player({}, "'agility': {'coyote_time': 0}")
                      .project());
        run(game, 10);
        run(game, jumpTick, {Action::Right});
        run(game, 120, {Action::Right, Action::Jump});
        return jumpWindowsOf(game.history(), {0, game.tick()}, "main");
    }

private slots:
    void aGapsWindowIsTheArcsSpareLength() {
        for (const double gap : {4.2, 4.8, 5.4}) {
            // The centre may take off 0.375 past the edge, and land as far before the other.
            const double latest = (6 + 0.375) / 0.1;
            const double earliest = (6 + gap - 0.375 - 4.9) / 0.1;
            const int tick = int(std::lround((latest + earliest) / 2));
            const std::vector<JumpWindow> windows = windowsOver(gap, tick);
            QCOMPARE(windows.size(), 1U);
            COMPARE_NEAR(windows[0].late, latest - tick, 1.5);
            COMPARE_NEAR(windows[0].early, tick - earliest, 1.5);
            COMPARE_NEAR(windows[0].position.x, tick * 0.1, 0.11);
            QCOMPARE(windows[0].isTight(), gap == 5.4);
        }
    }

    void aHopOnLevelGroundCannotBeMistimed() {
        const std::vector<JumpWindow> windows = windowsOver(0, 20);
        QCOMPARE(windows.size(), 1U);
        QCOMPARE(windows[0].ticks(), 2 * JumpWindow::mostTicks + 1);
    }

    void aJumpThatNeverLandsHasNoWindow() { QVERIFY(windowsOver(9, 60).empty()); }
};

DABBLE_SUITE(TimingTest);

} // namespace dabble::test

#include "timing_test.moc"
