#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class LandTest : public QObject {
    Q_OBJECT

private slots:
    void theArcIsAsHighAndWideAsStated() {
        for (const auto& [speed, height, width] :
             {std::tuple(6.0, 2.5, 4.9), {3, 1, 5}, {12, 7, 6}, {9, 0.5, 3}}) {
            Game game(
                Scenario()
                    .floor()
                    .player(
                        {},
                        QString("'agility': {'foot_speed': %1, 'jump_height': %2, 'arc_width': %3}")
                            .arg(speed)
                            .arg(height)
                            .arg(width))
                    .project());
            run(game, 10, {Action::Right});
            const double start = playerOf(game).position.x;
            double highest = 0;
            Vec2 last;
            Vec2 velocity;
            do {
                last = {playerOf(game).position.x, feetOf(game)};
                velocity = playerOf(game).velocity;
                run(game, 1, {Action::Right, Action::Jump});
                highest = std::max(highest, feetOf(game));
            } while (feetOf(game) > 0.02);
            COMPARE_NEAR(highest, height, height * 0.02);
            // The player lands within the last step.
            COMPARE_NEAR(last.x - last.y * velocity.x / velocity.y - start, width, width * 0.02);
        }
    }

    void lettingGoCutsTheJump() {
        Game game(Scenario().floor().player({}).project());
        run(game, 10);
        run(game, 5, {Action::Jump});
        const double height = feetOf(game);
        const double speed = playerOf(game).velocity.y / 2;
        double highest = 0;
        for (int i = 0; i < 40; ++i, highest = std::max(highest, feetOf(game)))
            run(game, 1);
        COMPARE_NEAR(highest, height + speed * speed / 60, 0.05);
    }

    void coyoteTimeLastsAsStated() {
        for (const auto& [late, jumps] : {std::pair(5, true), {6, false}}) {
            Game game(Scenario().solid("ledge", {0, -0.5}, {2, 1}).player({}).project());
            run(game, 5);
            while (playerOf(game).player.stance == Stance::Grounded)
                run(game, 1, {Action::Right});
            run(game, late, {Action::Right});
            run(game, 1, {Action::Jump});
            QCOMPARE(playerOf(game).velocity.y > 0, jumps);
        }
    }

    void anEarlyJumpIsBuffered() {
        // A fall of 2.4 takes 0.4 s, or 24 ticks.
        for (const auto& [pressedAt, jumps] : {std::pair(20, true), {15, false}}) {
            Game game(Scenario().floor().player({0, 2.4}).project());
            run(game, pressedAt);
            run(game, 35 - pressedAt, {Action::Jump});
            QCOMPARE(feetOf(game) > 1, jumps);
        }
    }

    void turnsAtOnceAndPushesACrate() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .solid("crate", {2, 0.5}, {1, 1}, "'mass': {'kg': 20}")
                      .project());
        run(game, 10, {Action::Left});
        run(game, 1, {Action::Right});
        COMPARE_NEAR(playerOf(game).velocity.x, 6, 1e-4);
        run(game, 90, {Action::Right});
        QVERIFY(stateOf(game, "crate").position.x > 6);
    }

    void keepsItsFeetOverAHillAndDoesNotSlide() {
        Game game(Scenario()
                      .floor()
                      .player({-6, 0})
                      .add("hill", {0, 2}, {8, 4},
                           "'collider': {'shape': 'polygon', 'points': [[-0.5, -0.5], [0.5, -0.5], "
                           "[0, 0.5]]}")
                      .project());
        run(game, 5);
        run(game, 40, {Action::Right});
        run(game, 2);
        const Vec2 resting = playerOf(game).position;
        QVERIFY(feetOf(game) > 1);
        run(game, 60);
        COMPARE_NEAR(length(playerOf(game).position - resting), 0, 0.02);
        for (int i = 0; i < 120; ++i) {
            run(game, 1, {Action::Right});
            QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
        }
        COMPARE_NEAR(feetOf(game), 0, 0.02);
    }

    void aOneWayPlatformIsJumpedOntoAndDroppedThrough() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .add("shelf", {0, 1.9}, {4, 0.2}, "'collider': {'one_way': true}")
                      .project());
        run(game, 5);
        run(game, 70, {Action::Jump});
        COMPARE_NEAR(feetOf(game), 2, 0.02);
        run(game, 1, {Action::Down});
        run(game, 40, {Action::Down, Action::Jump});
        COMPARE_NEAR(feetOf(game), 0, 0.02);
    }

    void aLadderLeadsThroughAPlatformAndBack() {
        Game game(Scenario()
                      .floor()
                      .player({0.3, 0})
                      .add("ladder", {0, 2.5}, {1, 5}, "'ladder': {}")
                      .add("shelf", {0, 4.9}, {4, 0.2}, "'collider': {'one_way': true}")
                      .project());
        run(game, 5);
        run(game, 30, {Action::Up});
        run(game, 30);
        QCOMPARE(playerOf(game).player.stance, Stance::Climbing);
        COMPARE_NEAR(feetOf(game), 4 * 0.5, 0.02);
        COMPARE_NEAR(playerOf(game).position.x, 0, 1e-3);
        run(game, 80, {Action::Up});
        QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
        COMPARE_NEAR(feetOf(game), 5, 0.02);
        run(game, 45, {Action::Down});
        COMPARE_NEAR(feetOf(game), 2, 0.05);
        run(game, 20, {Action::Jump});
        QVERIFY(feetOf(game) > 4);
    }

    void aPlatformCarriesThroughItsTurns() {
        Game game(
            Scenario()
                .player({})
                .solid("crate", {1.5, 0.5}, {1, 1}, "'mass': {}")
                .solid("lift", {}, {6, 1},
                       "'path': {'facing': 'fixed', 'speed': 5, 'points': [[0, -0.5], [4, 2.5]]}")
                .project());
        run(game, 40);
        const auto seat = [&](const char* id) {
            return stateOf(game, id).position - stateOf(game, "lift").position;
        };
        const Vec2 player = seat("p");
        const Vec2 crate = seat("crate");
        for (int i = 0; i < 300; ++i) {
            run(game, 1);
            COMPARE_NEAR(length(seat("p") - player), 0, 0.05);
            COMPARE_NEAR(length(seat("crate") - crate), 0, 0.05);
        }
    }

    void aPlatformsMomentumIsKeptInAirAndLostInLiquid() {
        for (const bool wet : {false, true}) {
            Scenario level;
            level.player({0, 5}).solid("lift", {}, {4, 1},
                                       "'path': {'speed': 3, 'points': [[0, 4.5], [90, 4.5]]}");
            Game game((wet ? level.water() : level).project());
            run(game, 90);
            COMPARE_NEAR(playerOf(game).velocity.x, 3, 0.01);
            run(game, 5, {Action::Jump});
            COMPARE_NEAR(playerOf(game).velocity.x, wet ? 0 : 3, 0.01);
        }
    }

    void aPressKillsButAShoveDoesNot() {
        const QString press = "'path': {'speed': 2, 'points': [[0, 3], [0, 0.5]]}";
        Game crushed(Scenario().floor().player({}).solid("press", {}, {3, 1}, press).project());
        run(crushed, 60);
        QVERIFY(playerOf(crushed).isDead());
        QCOMPARE(playerOf(crushed).player.deathCause, DeathCause::Crushed);
        COMPARE_NEAR(playerOf(crushed).position.x, 0, 0.05);

        Game shoved(
            Scenario()
                .floor()
                .player({})
                .solid("ram", {}, {1, 3}, "'path': {'speed': 8, 'points': [[-2, 1.5], [20, 1.5]]}")
                .project());
        run(shoved, 120);
        QCOMPARE(playerOf(shoved).player.deathCause, DeathCause::None);
        QVERIFY(playerOf(shoved).position.x > 14);
    }

    void aDeathReturnsToTheLastRespawnPoint() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .add("flag", {3, 1}, {1, 2}, "'checkpoint': {}")
                      .add("spikes", {8, 0.5}, {1, 1}, "'hazard': {}")
                      .project());
        run(game, 90, {Action::Right});
        QVERIFY(playerOf(game).isDead());
        COMPARE_NEAR(playerOf(game).position.x, 8 - 0.375 - 0.375, 0.11);
        run(game, 60);
        COMPARE_NEAR(playerOf(game).position.x, 3, 1e-4);
        QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
    }

    void aHitKnocksBackAndThenSpares() {
        Game game(Scenario()
                      .floor()
                      .player({}, "'health': {'variable': 'hearts', 'invulnerability': 1}")
                      .add("lava", {5, 5}, {20, 20}, "'hazard': {'knockback': 5}")
                      .project());
        run(game, 1);
        QCOMPARE(variableOf(game, "hearts"), 2.0);
        COMPARE_NEAR(playerOf(game).velocity.x, -3, 1e-4);
        run(game, 59);
        QCOMPARE(variableOf(game, "hearts"), 2.0);
        run(game, 2);
        QCOMPARE(variableOf(game, "hearts"), 1.0);
    }

    void aPatrollerTurnsAtWallsAndLedgesUntilItIsStomped() {
        Scenario level;
        level.solid("ledge", {0, -0.5}, {6, 1})
            .solid("wall", {3.5, 1}, {1, 2})
            .solid("crab", {0, 0.5}, {1, 1},
                   "'mass': {}, 'patrol': {'speed': 3}, 'hazard': {'stompable': true}");
        Game alone(level.project());
        Range reach;
        for (int i = 0; i < 400; ++i) {
            run(alone, 1);
            const double x = stateOf(alone, "crab").position.x;
            reach = {std::min(reach.min, x), std::max(reach.max, x)};
        }
        COMPARE_NEAR(reach.min, -2.5, 0.1);
        COMPARE_NEAR(reach.max, 2.5, 0.1);

        Game game(level.player({1, 2.5}).project());
        run(game, 25);
        QVERIFY(!game.cast().indexOf("crab"));
        QVERIFY(playerOf(game).velocity.y > 5);
    }

    void aLowJumpMakesNoHigherReboundThanAFall() {
        Game game(Scenario()
                      .solid("ledge", {0, -0.5}, {1, 1})
                      .add("crab", {10, -1.5}, {18, 1},
                           "'hazard': {'stompable': true, 'stomp_bounce': 10}")
                      .player({}, "'agility': {'jump_height': 0.3}")
                      .project());
        run(game, 5);
        for (int i = 0; i < 300 && game.cast().indexOf("crab"); ++i)
            run(game, 1, {Action::Right, Action::Jump});
        QVERIFY(playerOf(game).player.jumping);
        const double from = feetOf(game);
        while (playerOf(game).velocity.y > 0)
            run(game, 1);
        COMPARE_NEAR(feetOf(game) - from, 10 * 10 / (-2 * game.cast().level().pull().y), 0.3);
    }

    void theCameraKeepsItsDeadZoneAndBoundsWithoutJitter() {
        Game game(Scenario()
                      .floor()
                      .player({}, "'agility': {'foot_speed': 2.37}")
                      .add("camera", {}, {40, 40}, "'camera': {'dead_zone': [4.1, 4]}")
                      .project());
        run(game, 45, {Action::Right});
        QCOMPARE(cameraCentre(game.cast(), game.state()).x, 0.0);
        run(game, 30, {Action::Right});
        for (int i = 0; i < 200; ++i) {
            run(game, 1, {Action::Right});
            const Projection view(cameraCentre(game.cast(), game.state()), 16, 320, 180);
            QCOMPARE(view.snappedToCanvas(playerOf(game).position).x, 160.0 + 33);
        }
        run(game, 200, {Action::Right});
        QCOMPARE(cameraCentre(game.cast(), game.state()).x, 10.0);
    }

    void aZoneTakesTheViewSmoothly() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .add("room", {13, 0}, {20, 20},
                           "'camera': {'zone': true, 'follow': false, 'glide': 1}")
                      .project());
        run(game, 31, {Action::Right});
        run(game, 30);
        COMPARE_NEAR(cameraCentre(game.cast(), game.state()).x, 8, 0.4);
        run(game, 31);
        QCOMPARE(cameraCentre(game.cast(), game.state()).x, 13.0);
    }
};

DABBLE_SUITE(LandTest);

} // namespace dabble::test

#include "land_test.moc"
