#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PatrolTest : public QObject {
    Q_OBJECT

    /// The least and the greatest x that the patroller `c` reaches in half a minute.
    static Range beatOf(Scenario level, Vec2 start = {0, 0.5}, const QString& more = {}) {
        Game game(level.solid("c", start, {1, 1}, "'mass': {}, 'patrol': {}" + more).project());
        Range beat(start.x);
        for (int tick = 0; tick < 1800 && game.cast().indexOf("c"); ++tick) {
            const double x = stateOf(game, "c").position.x;
            beat = {std::min(beat.min, x), std::max(beat.max, x)};
            game.stepSim();
        }
        return game.cast().indexOf("c") ? beat : Range();
    }

    static Scenario firstBox() { return Scenario().solid("a", {0, -0.5}, {8, 1}); }

private slots:
    void aPatrolCrossesSeamsAndNarrowGaps() {
        for (const double gap : {0.0, 0.01, 0.3}) {
            const Range beat = beatOf(firstBox().solid("b", {8 + gap, -0.5}, {8, 1}));
            COMPARE_NEAR(beat.max, 11.5 + gap, 0.05);
            COMPARE_NEAR(beat.min, -3.5, 0.05);
            QVERIFY(beatOf(firstBox().solid("b", {8 + gap, -0.5}, {8, 1}), {0, 1.2}, ", 'legs': {}")
                        .max > 10);
        }
    }

    void aPatrolTurnsAtARealDropOrWall() {
        COMPARE_NEAR(beatOf(firstBox().solid("b", {9.5, -0.5}, {8, 1})).max, 3.5, 0.05);
        COMPARE_NEAR(beatOf(firstBox().solid("b", {8, -1.25}, {8, 1})).max, 3.5, 0.05);
        COMPARE_NEAR(beatOf(firstBox().solid("b", {8, 0}, {8, 1})).max, 3.5, 0.05);
    }

    void aPatrolWalksUpAndDownWhatAPlayerCould() {
        for (const double rise : {1.0, 4.0}) {
            // A ramp from x = 4 to 8 leads up to a shelf that ends at 12.
            const Scenario ramp =
                firstBox()
                    .add("ramp", {6, rise / 2}, {4, rise}, "'collider': {'shape': 'polygon'}")
                    .solid("shelf", {10, rise - 0.5}, {4, 1});
            for (const Vec2 start : {Vec2(0, 0.5), Vec2(10, rise + 0.5)}) {
                const Range beat = beatOf(ramp, start);
                COMPARE_NEAR(beat.min, -3.5, 0.05);
                COMPARE_NEAR(beat.max, 11.5, 0.05);
            }
        }
    }

    void aPatrolAndAPlayerWalkThroughAValley() {
        const Scenario valley = firstBox()
                                    .add("down", {5, -1}, {2, 2},
                                         "'collider': {'shape': 'polygon', 'points': [[-0.5, "
                                         "-0.5], [0.5, -0.5], [-0.5, 0.5]]}")
                                    .add("up", {7, -1}, {2, 2}, "'collider': {'shape': 'polygon'}")
                                    .solid("b", {10, -0.5}, {4, 1});
        COMPARE_NEAR(beatOf(valley).max, 11.5, 0.05);
        COMPARE_NEAR(beatOf(valley, {10, 0.5}).min, -3.5, 0.05);
        Game game(Scenario(valley).player({}).project());
        run(game, 120, {Action::Right});
        QVERIFY(playerOf(game).position.x > 9);
    }

    void aPatrolsRangeGoesWithTheGroundThatItIsOn() {
        Game game(
            Scenario()
                .solid("deck", {0, -0.5}, {12, 1}, "'path': {'points': [[0, -0.5], [90, -0.5]]}")
                .solid("c", {0, 0.5}, {1, 1}, "'mass': {}, 'patrol': {'range': 2}")
                .project());
        Range beat;
        for (int tick = 0; tick < 900; ++tick) {
            game.stepSim();
            const double x = stateOf(game, "c").position.x - stateOf(game, "deck").position.x;
            beat = {std::min(beat.min, x), std::max(beat.max, x)};
        }
        COMPARE_NEAR(beat.min, -2, 0.15);
        COMPARE_NEAR(beat.max, 2, 0.15);
    }
};

DABBLE_SUITE(PatrolTest);

} // namespace dabble::test

#include "patrol_test.moc"
