#include "core/sim/liquids/drop_test.h"
#include "core/sim/liquids/submersion.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class LiquidTest : public QObject {
    Q_OBJECT

    /// The surface is at y = 0.
    static Project pool(double crateY) {
        return projectWith(R"(
            {"id": "pool", "transform": {"position": [0, -50], "size": [200, 100]},
             "liquid": {"direction_of_flow": [2, -0.25], "default_buoyancy": {"upthrust": 1.25,
                        "drag_coefficients": [0.15, 3], "waterline": 0.3, "settle_rate": 0.01}}},
            {"id": "crate", "transform": {"position": [0, )" +
                           std::to_string(crateY) + R"(], "size": [1, 2]},
             "collider": {}, "mass": {}})");
    }

private slots:
    void velocityFollowsTheExactSolution() {
        Game game(pool(-40));
        for (int tick = 1; tick <= 400; ++tick) {
            game.step();
            const double t = tick / 60.0;
            COMPARE_NEAR(stateOf(game, "crate").velocity.x, 2 * (1 - std::exp(-0.15 * t)), 1e-5);
            COMPARE_NEAR(stateOf(game, "crate").velocity.y, 1 - std::exp(-3 * t), 1e-5);
        }
    }

    void gravityRulesUntilTheFirstOverlap() {
        Game game(pool(4));
        while (stateOf(game, "crate").position.y - 1 >= 0) {
            QVERIFY(game.state().submerged.empty());
            game.step();
            COMPARE_NEAR(stateOf(game, "crate").velocity.y, -30.0 * double(game.tick()) / 60, 1e-4);
        }
        QCOMPARE(game.state().submerged.size(), 1U);
        const double entry = stateOf(game, "crate").velocity.y;
        game.step();
        COMPARE_NEAR(stateOf(game, "crate").velocity.y, 1 + (entry - 1) * std::exp(-0.05), 1e-5);
    }

    void settlesAtTheWaterlineWithoutFlicker() {
        Game game(pool(-0.9));
        const double resting = -1 + 0.3 * 2;
        for (int tick = 1; tick <= 900; ++tick) {
            game.step();
            QCOMPARE(game.state().submerged.size(), 1U);
            COMPARE_NEAR(stateOf(game, "crate").position.y, resting - 0.5 * std::pow(0.99, tick),
                         1e-4);
        }
    }

    void anEntityOverridesSingleFields() {
        Game game(withValue(pool(-40), "crate", "buoyancy.upthrust", "-1.75"));
        run(game, 30);
        COMPARE_NEAR(stateOf(game, "crate").velocity.y, -2 * (1 - std::exp(-3 * 0.5)), 1e-5);
    }

    void defaultsStopARunningEntryWithinThreeBodyLengths() {
        const double coast = Agility().footSpeed / Buoyancy().dragCoefficients.x;
        QVERIFY(coast < 3 * 0.75);
    }

    void onlyWhatMovedIsTestedAgain() {
        const Cast cast(projectWith(R"({"id": "a", "mass": {}}, {"id": "b", "mass": {}},
            {"id": "pool", "transform": {"position": [0, -5]}, "liquid": {}})"),
                        "main");
        SimState state = Sim(cast).state();
        Events events;
        QCOMPARE(updateSubmersion(cast, state, events), 0U);
        state.entities[1].position = {0, -5};
        state.entities[1].moved = true;
        QCOMPARE(updateSubmersion(cast, state, events), 1U);
        QCOMPARE(state.submerged, std::vector<std::size_t>{1});
        QCOMPARE(events.splashes.size(), 1U);

        state.entities[1].moved = false;
        state.entities[2].position = {};
        state.entities[2].moved = true;
        QCOMPARE(updateSubmersion(cast, state, events), 2U);
        QCOMPARE(state.submerged, std::vector<std::size_t>{0});
    }

    void aTurnedLiquidHasItsOwnShape() {
        // A diamond with its tips 5 √2 from the origin.
        const Game game(projectWith(R"(
            {"id": "in", "transform": {"position": [2, 2]}, "mass": {}},
            {"id": "out", "transform": {"position": [5, 5]}, "mass": {}},
            {"id": "pool", "transform": {"size": [10, 10], "rotation": 0.7853981633974483},
             "liquid": {}})"));
        QCOMPARE(stateOf(game, "out").liquid, noIndex);
        COMPARE_NEAR(stateOf(game, "in").surface, 5 * std::sqrt(2) - 2, 1e-9);
    }

    void theDropTestEndsAtTheWaterlineOrTheFloor() {
        DropTest drop{Liquid(), 5, {0, -30}};
        COMPARE_NEAR(drop.run().back().depth, 0.5 - Buoyancy().waterline, 1e-3);
        drop.liquid.defaultBuoyancy.upthrust = -2;
        COMPARE_NEAR(drop.run().back().depth, 4.5, 0.01);
    }
};

DABBLE_SUITE(LiquidTest);

} // namespace dabble::test

#include "liquid_test.moc"
