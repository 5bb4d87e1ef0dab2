#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class MovementTest : public QObject {
    Q_OBJECT

    static std::string player(double x, double y) {
        return QString(R"({"id": "p", "transform": {"position": [%1, %2], "size": [0.75, 1.5]},
                   "collider": {}, "mass": {"kg": 70}, "player": {}, "agility": {"turn_rate": 4}})")
            .arg(x)
            .arg(y)
            .toStdString();
    }

    static std::string block(const QString& id, double x, double y, double width, double height) {
        return QString(R"(, {"id": "%1", "transform": {"position": [%2, %3], "size": [%4, %5]},
                             "collider": {}})")
            .arg(id)
            .arg(x)
            .arg(y)
            .arg(width)
            .arg(height)
            .toStdString();
    }

    /// Water from y = -10 to 0, over a floor.
    static Project pool(double playerY, const std::string& more = {}) {
        return projectWith(player(0, playerY) + block("floor", 0, -10.5, 100, 1) + more + R"(,
            {"id": "pool", "transform": {"position": [0, -5], "size": [100, 10]}, "liquid": {}})");
    }

private slots:
    void aPathGoesThereAndBack() {
        Game game(projectWith(R"({"id": "f", "wiggle": {},
            "path": {"points": [[1, 1], [4, 1], [4, 5]], "speed": 2}})"));
        QVERIFY(stateOf(game, "f").position == Vec2(1, 1));
        for (const auto& [tick, x, y] :
             {std::tuple(60, 3, 1), {150, 4, 3}, {240, 4, 4}, {390, 2, 1}}) {
            game.seek(tick);
            COMPARE_NEAR(length(stateOf(game, "f").position - Vec2(x, y)), 0, 1e-9);
            COMPARE_NEAR(stateOf(game, "f").wiggleDistance, 2 * tick / 60.0, 1e-9);
        }
        QVERIFY(stateOf(game, "f").mirrored);
    }

    void walksOverSeamsAtFootSpeed() {
        std::string level = player(0, 0.75);
        for (int i = 0; i < 200; ++i)
            level += block("b" + QString::number(i), i * 0.37, -0.5, 0.37, 1);
        Game game(projectWith(level));
        run(game, 10);
        for (int tick = 1; tick <= 600; ++tick) {
            run(game, 1, {Action::Right});
            QCOMPARE(stateOf(game, "p").player.stance, Stance::Grounded);
            COMPARE_NEAR(stateOf(game, "p").position.x, 6 * tick / 60.0, 0.01);
        }
    }

    void jumpsAsHighAsItSaysAndOnlyOncePerPress() {
        Game game(projectWith(player(0, 0.75) + block("floor", 0, -0.5, 9, 1)));
        run(game, 10);
        double highest = 0;
        for (int tick = 0; tick < 70; ++tick) {
            run(game, 1, {Action::Jump});
            highest = std::max(highest, stateOf(game, "p").position.y - 0.75);
        }
        COMPARE_NEAR(highest, Agility().jumpHeight, 0.02);
        QCOMPARE(stateOf(game, "p").player.stance, Stance::Grounded);
    }

    void ridesAPlatform() {
        Game game(projectWith(player(0, 0.75) + R"(, {"id": "lift", "collider": {},
            "path": {"points": [[0, -0.5], [50, -0.5]], "speed": 3}})"));
        run(game, 180);
        COMPARE_NEAR(stateOf(game, "p").position.x, 9, 0.11);
    }

    void anInputFirstAffectsTheNextTick() {
        Game game(projectWith(player(0, 0)));
        game.setInputs({.inputs = {{.tick = 5, .hold = {{"right"}}}}});
        game.seek(5);
        QCOMPARE(stateOf(game, "p").velocity.x, 0.0);
        game.step();
        QCOMPARE(stateOf(game, "p").velocity.x, 6.0);
    }

    void swimsHeadFirstOnTopOfTheDrift() {
        Game game(pool(-8));
        run(game, 12, {Action::Right});
        COMPARE_NEAR(stateOf(game, "p").rotation, -4 * 0.2, 1e-5);
        COMPARE_NEAR(stateOf(game, "p").velocity.x, 4 * std::sin(0.8), 1e-4);
        run(game, 48, {Action::Right, Action::Boost});
        COMPARE_NEAR(stateOf(game, "p").velocity.x, 4 * 1.8, 1e-4);
        COMPARE_NEAR(stateOf(game, "p").velocity.y, 1 - std::exp(-4), 1e-4);
        QCOMPARE(stateOf(game, "p").player.stance, Stance::Suspended);

        run(game, 1, {Action::Left}); // A reversal goes counter-clockwise.
        COMPARE_NEAR(stateOf(game, "p").rotation, -pi / 2 + 4 / 60.0, 1e-5);
        run(game, 120);
        QCOMPARE(stateOf(game, "p").rotation, 0.0);
    }

    void swimmingAgainstAWallStoresNoSpeed() {
        Game game(pool(-8, block("wall", 2, -5, 1, 10)));
        run(game, 90, {Action::Right});
        run(game, 2);
        COMPARE_NEAR(stateOf(game, "p").velocity.x, 0, 0.01);
    }

    void staysInAtTheSurfaceUntilItJumpsOut() {
        Game game(pool(-2, block("shore", 3, -4.5, 4, 10)));
        for (int tick = 0; tick < 240; ++tick) {
            run(game, 1, {Action::Up});
            QCOMPARE(stateOf(game, "p").player.stance, Stance::Suspended);
        }
        COMPARE_NEAR(stateOf(game, "p").position.y, 1.5 * (0.3 - 0.5), 0.4 * 0.35);
        run(game, 35, {Action::Jump, Action::Right});
        run(game, 30);
        QCOMPARE(stateOf(game, "p").player.stance, Stance::Grounded);
        COMPARE_NEAR(stateOf(game, "p").position.y, 0.5 + 0.75, 0.01);
    }

    void walksAndJumpsOnTheBottom() {
        Game game(pool(-8));
        run(game, 120, {Action::Down});
        run(game, 30, {Action::Right});
        QCOMPARE(stateOf(game, "p").player.stance, Stance::Grounded);
        QCOMPARE(stateOf(game, "p").rotation, 0.0);
        COMPARE_NEAR(stateOf(game, "p").velocity.x, 6 * 0.5, 1e-4);
        run(game, 1, {Action::Jump});
        COMPARE_NEAR(stateOf(game, "p").velocity.y, 0.4 * std::sqrt(2 * 30 * 2.5), 0.11);
    }
};

DABBLE_SUITE(MovementTest);

} // namespace dabble::test

#include "movement_test.moc"
