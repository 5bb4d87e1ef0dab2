#include "core/sim/liquids/submersion.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/support/tanks.h"

namespace dabble::test {

class LiquidShapesTest : public QObject {
    Q_OBJECT

    static bool isWet(const Game& game, Vec2 place) {
        return liquidAt(game.cast(), game.state(), place).has_value();
    }

    /// The game's picture is 320 by 180 pixels round the origin, with 16 to the unit.
    static bool isTinted(Game& game, Vec2 place) {
        const Canvas& canvas = game.draw();
        return canvas.row(int(90 - 16 * place.y))[int(160 + 16 * place.x)] != canvas.row(0)[0];
    }

private slots:
    void polygonsAndCellsAreWetWhereTheyAreDrawn() {
        Scenario level;
        level.add("funnel", {-4, 0}, {4, 4},
                  "'liquid': {'shape': 'polygon', 'points': [[-0.5, 0.5], [0, -0.5], [0.5, 0.5]]}");
        level.add("water", {4, 0}, {3, 2}, "'liquid': {'shape': 'cells', 'cells': ['#.#', '###']}");
        Game game(level.project());
        COMPARE_NEAR(liquidOf(game, "funnel").volume(), 8, 0.01);
        COMPARE_NEAR(liquidOf(game).volume(), 5, 0.03);
        for (const auto& [place, wet] : {std::pair(Vec2(-4, -1.5), true),
                                         {{-5, -1.5}, false},
                                         {{-5.5, 1.5}, true},
                                         {{3, 0.5}, true},
                                         {{4, 0.5}, false},
                                         {{4, -0.5}, true}}) {
            QCOMPARE(isWet(game, place), wet);
            QCOMPARE(isTinted(game, place), wet);
        }
    }

    void aTideLiftsWhatFloats() {
        for (const char* flows : {"false", "true"}) {
            Scenario level = tank(10);
            addBetween(
                level, "water", {0, 0}, {10, 10},
                QString("'liquid': {'level': 0.2, 'flows': %1}, 'rules': [{'when': 'timer', "
                        "'interval': 3, 'once': true, 'actions': [{'kind': 'tween', 'property': "
                        "'liquid.level', 'value': [0.7], 'seconds': 4}]}]")
                    .arg(flows));
            Game game(level.solid("crate", {5, 1.8}, {1, 1}, "'mass': {}").project());
            run(game, 170);
            COMPARE_NEAR(stateOf(game, "crate").position.y, 1.8, 0.02);
            run(game, 600);
            COMPARE_NEAR(liquidOf(game).volume(), 70, 0.1);
            COMPARE_NEAR(stateOf(game, "crate").position.y, 6.8, 0.03);
        }
    }

    void anEbbLeavesThingsOnTheFloor() {
        Scenario level = tank(10);
        pour(
            level, "water", {0, 0}, {10, 4}, "",
            "'rules': [{'when': 'start', 'actions': [{'kind': 'tween', 'property': 'liquid.level', "
            "'value': [0], 'seconds': 3}]}]");
        level.solid("crate", {5, 3.8}, {1, 1}, "'mass': {}");
        level.add("mark", {2, 1}, {1, 1},
                  "'rules': [{'when': 'liquid_falls', 'actions': [{'kind': 'add_to_variable', "
                  "'variable': 'falls'}]}]");
        Game game(level.project());
        run(game, 400);
        COMPARE_NEAR(liquidOf(game).volume(), 0, 0.1);
        COMPARE_NEAR(stateOf(game, "crate").position.y, 0.5, 0.02);
        QCOMPARE(stateOf(game, "crate").liquid, noIndex);
        QCOMPARE(variableOf(game, "falls"), 1.0);
    }

    void aCurrentFollowsItsPathRoundABend() {
        Scenario level;
        level.add("water", {}, {40, 40},
                  "'liquid': {'current_speed': 3, 'current_path': [[-10, 0], [0, 0], [0, -10]], "
                  "'default_buoyancy': {'upthrust': 0}}");
        Game game(level.solid("crate", {-9, 0}, {1, 1}, "'mass': {}").project());
        COMPARE_NEAR(liquidAt(game.cast(), game.state(), {-6, 0})->flow.x, 3, 0.01);
        COMPARE_NEAR(liquidAt(game.cast(), game.state(), {0, -6})->flow.y, -3, 0.01);
        run(game, 360);
        COMPARE_NEAR(stateOf(game, "crate").position.x, 0,
                     1); // It coasts by 3 u/s over a drag of 3.
        COMPARE_NEAR(stateOf(game, "crate").position.y, 9 - 3 * (6 - 1 / 3.0), 1.5);
    }

    void fishAndBubblesKeepToWaterThatFalls() {
        Scenario level = tank(10);
        level.add("fish", {5, 4}, {0.5, 0.25}, "'school': {'count': 12}");
        level.add("vent", {2, 0.3}, {0.1, 0.1},
                  "'emitters': [{'spawn_rate': 30, 'duration': [9, 9], 'velocity': {'x': [0, 0], "
                  "'y': [2, 2]}, 'pops': 'out_of_liquid'}]");
        level.add("drain", {9.5, 2.5}, {1, 1}, "'drain': {'rate': 6}");
        Game game(pour(level, "water", {0, 0}, {10, 6}).project());
        run(game, 900);
        COMPARE_NEAR(levelAt(game, 5), 2, 0.1);
        for (const Fish& fish : game.state().components.of<SchoolState>().at("fish").fish)
            QVERIFY(isWet(game, fish.position));
        // A bubble lives for the 1.7 units that it rises.
        COMPARE_NEAR(double(game.effects().sources().at("vent").pools[0].alive()), 30 * 1.7 / 2,
                     14);
    }

    void aFallingStreamIsDrawnWithoutGaps() {
        Scenario level;
        addBetween(level, "floor", {-4, -6}, {4, -5});
        Game game(level
                      .add("water", {0.06, 5}, {1, 1},
                           "'liquid': {'flows': true, 'level': 0}, 'inflow': {'rate': 0.5}")
                      .project());
        run(game, 90);
        for (int row = 12; row < 165; ++row)
            QVERIFY(isTinted(game, {0.03, (90 - row - 0.5) / 16}) ||
                    isTinted(game, {0.09, (90 - row - 0.5) / 16}));
        QVERIFY(!game.effects().waters().surfaces().at("water").marks.puffs().empty());
    }
};

DABBLE_SUITE(LiquidShapesTest);

} // namespace dabble::test

#include "liquid_shapes_test.moc"
