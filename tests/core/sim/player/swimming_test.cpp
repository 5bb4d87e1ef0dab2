#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class SwimmingTest : public QObject {
    Q_OBJECT

private slots:
    void everyCourseIsReachedHeadFirst() {
        const std::vector<std::vector<Action>> courses = {
            {Action::Right}, {Action::Right, Action::Up},
            {Action::Up},    {Action::Left, Action::Up},
            {Action::Left},  {Action::Left, Action::Down},
            {Action::Down},  {Action::Right, Action::Down}};
        for (std::size_t i = 0; i < courses.size(); ++i) {
            Game game(Scenario().water().player({0, 10}).project());
            run(game, 40, {courses[i].front(), courses[i].back()});
            COMPARE_NEAR(length(playerOf(game).velocity - rotated({4, 0}, double(i) * tau / 8)), 0,
                         1e-3);
        }
    }

    void itBobsAtTheSurfaceAndNeverLeaves() {
        Game game(Scenario().water(5).player({0, 3}).project());
        run(game, 60, {Action::Up});
        Range feet(9, 0);
        for (int i = 0; i < 200; ++i) {
            run(game, 1, {Action::Up});
            QCOMPARE(playerOf(game).player.stance, Stance::Suspended);
            feet = {std::min(feet.min, feetOf(game)), std::max(feet.max, feetOf(game))};
        }
        COMPARE_NEAR(feet.min, 5 - 1.5 * 0.7, 0.03);
        COMPARE_NEAR(feet.max - feet.min, 0.4 * 0.35, 0.02);
    }

    void aStrongerUpthrustLiftsAWalkerAndBoostDoesNotHurryIt() {
        const Project calm = Scenario().floor().water().player({}).project();
        Game game(calm);
        run(game, 10);
        game.edit(withValue(calm, "water", "liquid.default_buoyancy.upthrust", "3.9"));
        run(game, 60, {Action::Right, Action::Boost});
        QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
        COMPARE_NEAR(playerOf(game).velocity.x, 3, 1e-3);
        game.edit(withValue(calm, "water", "liquid.default_buoyancy.upthrust", "4.5"));
        run(game, 60);
        QVERIFY(feetOf(game) > 1);
    }

    void turningUprightBesideFloorWallOrInATunnelNeitherKillsNorEjects() {
        for (const double roof : {0.9, 1.2, 1.6, 9.0}) {
            Project project = Scenario()
                                  .floor()
                                  .water()
                                  .player({0, -0.3})
                                  .solid("roof", {0, roof + 0.1}, {40, 0.2})
                                  .solid("wall", {3.1, 5}, {0.2, 10})
                                  .project();
            Game game(withValue(project, "p", "transform.rotation", "-1.5708"));
            for (const Action held : {Action::Right, Action::Down, Action::Pause, Action::Jump,
                                      Action::Up, Action::Right}) {
                for (int i = 0; i < 120; ++i) {
                    run(game, 1, {held});
                    const Bounds body =
                        game.cast().box(*game.cast().indexOf("p"), game.state()).bounds();
                    QVERIFY(body.min.y > -0.05 && body.max.y < roof + 0.05 && body.max.x < 3.05);
                }
            }
            QCOMPARE(playerOf(game).player.deathCause, DeathCause::None);
        }
    }

    void aLadderUnderWaterIsDroppedFrom() {
        Game game(Scenario()
                      .water()
                      .player({0, 5})
                      .add("ladder", {0, 8}, {1, 12}, "'ladder': {}")
                      .project());
        run(game, 30, {Action::Up});
        QCOMPARE(playerOf(game).player.stance, Stance::Climbing);
        COMPARE_NEAR(feetOf(game), 7, 0.01);
        run(game, 20, {Action::Jump});
        QCOMPARE(playerOf(game).player.stance, Stance::Suspended);
        COMPARE_NEAR(feetOf(game), 7, 0.01);
    }

    void aDoorOpensToUpOnLandAndToATapUnderWater() {
        for (const auto& [wet, held, opens] :
             {std::tuple(false, 60, true), {true, 29, true}, {true, 30, false}}) {
            Scenario level;
            level.floor()
                .player({})
                .add("door", {0, 5}, {2, 10}, "'door': {'target': 'exit'}")
                .add("exit", {30, 1}, {1, 2}, {});
            Game game((wet ? level.water() : level).project());
            run(game, 5);
            run(game, held, {Action::Up});
            QCOMPARE(playerOf(game).position.x > 29, !wet);
            run(game, 2);
            QCOMPARE(playerOf(game).position.x > 29, opens);
        }
    }

    void theLiquidThatHoldsMostOfItGoverns() {
        const auto flowing = [](double x) {
            return QString("'liquid': {'direction_of_flow': [%1, 0], 'default_buoyancy': "
                           "{'upthrust': 0}}")
                .arg(x);
        };
        // Each current runs into the other, so the body ends at their border.
        Game game(Scenario()
                      .player({-3, 0})
                      .add("west", {-5, 0}, {10, 10}, flowing(2))
                      .add("east", {5, 0}, {10, 10}, flowing(-2))
                      .project());
        for (int i = 0; i < 600; ++i) {
            run(game, 1);
            QCOMPARE(playerOf(game).player.stance, Stance::Suspended);
        }
        COMPARE_NEAR(playerOf(game).position.x, 0, 0.1);
    }

    void aRotatedOrMovingLiquidHasItsOwnSurface() {
        const Project tilted = Scenario()
                                   .add("pool", {}, {20, 10}, "'liquid': {}")
                                   .solid("cork", {3, 2}, {1, 1}, "'mass': {}")
                                   .project();
        Game game(withValue(tilted, "pool", "transform.rotation", "0.3"));
        run(game, 600);
        COMPARE_NEAR(stateOf(game, "cork").position.y,
                     5 / std::cos(0.3) + 3 * std::tan(0.3) + 0.3 - 0.5, 0.01);

        Game draining(Scenario()
                          .floor()
                          .player({})
                          .add("tide", {}, {20, 4},
                               "'liquid': {'default_buoyancy': {'upthrust': 0}}, 'path': {'speed': "
                               "1, 'points': [[0, 1], [0, -9]]}")
                          .project());
        run(draining, 170);
        QVERIFY(playerOf(draining).liquid != noIndex);
        run(draining, 20);
        QCOMPARE(playerOf(draining).liquid, noIndex);
    }
};

DABBLE_SUITE(SwimmingTest);

} // namespace dabble::test

#include "swimming_test.moc"
