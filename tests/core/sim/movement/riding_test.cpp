#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RidingTest : public QObject {
    Q_OBJECT

    static Scenario raft(const QString& liquid = "{}") {
        return Scenario()
            .solid("bed", {0, -10.5}, {200, 1})
            .add("pool", {0, -5}, {200, 10}, "'liquid': " + liquid)
            .solid("raft", {}, {4, 0.5}, "'mass': {'kg': 50, 'fixed_rotation': true}");
    }

    static inline const QStringList riders = {"'mass': {}", "'mass': {}, 'player': {}",
                                              "'mass': {}, 'patrol': {'speed': 0}",
                                              "'mass': {}, 'legs': {}"};

private slots:
    void aRaftDipsUnderAPlayerAsUnderACrate() {
        Game crate(raft().solid("p", {0, 1}, {0.75, 1.5}, "'mass': {'kg': 70}").project());
        Game player(raft().player({0, 0.25}, "'agility': {}").project());
        run(crate, 600);
        run(player, 600);
        COMPARE_NEAR(stateOf(crate, "raft").position.y, -1.28, 0.01);
        COMPARE_NEAR(stateOf(player, "raft").position.y, stateOf(crate, "raft").position.y, 0.02);
        QCOMPARE(playerOf(player).player.stance, Stance::Grounded);
        run(player, 20, {Action::Jump});
        QVERIFY(feetOf(player) > 0);
    }

    void aRaftDipsUnderAWalkerAndDoesNotSink() {
        Game game(
            raft().solid("walker", {0, 1.5}, {1, 1}, "'mass': {'kg': 70}, 'legs': {}").project());
        run(game, 900);
        QVERIFY(stateOf(game, "raft").position.y < -0.5);
        COMPARE_NEAR(stateOf(game, "walker").position.y, 0.25, 0.3);
    }

    void aTiltedRaftLiesFlatAgain() {
        Project project = withValue(raft().project(), "raft", "mass.fixed_rotation", "false");
        Game game(withValue(project, "raft", "transform.rotation", "0.7"));
        run(game, 300);
        COMPARE_NEAR(stateOf(game, "raft").rotation, 0, 1e-3);
    }

    void aPlayerDriftsWithARaft() {
        Game game(
            raft("{'direction_of_flow': [2, 0]}").player({0, 0.25}, "'agility': {}").project());
        run(game, 600);
        QVERIFY(stateOf(game, "raft").position.x > 15);
        COMPARE_NEAR(playerOf(game).position.x, stateOf(game, "raft").position.x, 0.1);
    }

    void everyRiderIsCarriedByEveryKindOfGround() {
        const QStringList grounds = {"'path': {'speed': 3, 'points': [[0, 0.5], [6, 0.5]]}",
                                     "'mass': {'kg': 500}, 'patrol': {'speed': 3, 'range': 6}",
                                     "'parent': 'crane'",
                                     "'path': {'speed': 9, 'points': [[0, 0.5], [9, 0.5]]}"};
        for (const QString& ground : grounds) {
            for (const QString& rider : riders) {
                Game game(
                    Scenario()
                        .floor()
                        .add("crane", {0, 9}, {1, 1},
                             "'path': {'speed': 3, 'points': [[0, 9], [6, 9]]}")
                        .solid("ground", {0, 0.5}, {4, 1}, ground)
                        .solid("rider", {0, rider.contains("legs") ? 2.2 : 1.5}, {1, 1}, rider)
                        .project());
                run(game, 60);
                const auto lead = [&] {
                    return stateOf(game, "rider").position.x - stateOf(game, "ground").position.x;
                };
                const double start = lead();
                for (int second = 0; second < 8; ++second) {
                    run(game, 60);
                    QVERIFY2(
                        std::abs(lead() - start) < 0.6 && stateOf(game, "rider").position.y > 1.4,
                        qPrintable(QString("%1 on %2: %3").arg(rider, ground).arg(lead() - start)));
                }
            }
        }
    }

    void aStackRidesAsOneAndACrateRidesOnAPlayer() {
        Game game(
            Scenario()
                .floor()
                .player({-20, 0})
                .solid("hat", {-20, 2}, {0.75, 1}, "'mass': {}")
                .solid("lift", {0, 3}, {4, 1}, "'path': {'speed': 8, 'points': [[0, 3], [8, 3]]}")
                .solid("low", {0, 4}, {1, 1}, "'mass': {}")
                .solid("high", {0, 5}, {1, 1}, "'mass': {}")
                .project());
        run(game, 60);
        const double lead = stateOf(game, "high").position.x - stateOf(game, "low").position.x;
        run(game, 100, {Action::Left});
        run(game, 200);
        COMPARE_NEAR(stateOf(game, "high").position.x - stateOf(game, "low").position.x, lead,
                     0.05);
        COMPARE_NEAR(stateOf(game, "hat").position.x, -30, 0.1);
        COMPARE_NEAR(stateOf(game, "hat").position.y, 2, 0.05);
    }

    void aPartGainsNoVelocityWhenItsParentFlips() {
        Game game(Scenario()
                      .floor()
                      .player({})
                      .solid("arm", {1, 1}, {0.25, 0.25}, "'parent': 'p'")
                      .add("hand", {1.5, 1}, {0.25, 0.25}, "'parent': 'arm'")
                      .project());
        for (int tick = 0; tick < 40; ++tick) {
            run(game, 1, {tick / 10 % 2 == 0 ? Action::Right : Action::Left});
            for (const char* part : {"arm", "hand"})
                COMPARE_NEAR(stateOf(game, part).velocity.x, playerOf(game).velocity.x, 1e-6);
        }
        COMPARE_NEAR(stateOf(game, "hand").position.x, playerOf(game).position.x - 1.5, 1e-9);
    }

    void aJumpKeepsTheArcThatItStartedWith() {
        const auto jump = [](const QString& rule) {
            Game game(Scenario().floor().player({}, "'agility': {}").rules(rule).project());
            run(game, 5);
            std::vector<Vec2> arc;
            do {
                run(game, 1, {Action::Right, Action::Jump});
                arc.push_back(playerOf(game).position);
            } while (playerOf(game).player.stance != Stance::Grounded);
            return arc;
        };
        for (const char* property : {"foot_speed", "arc_width", "jump_height"})
            QVERIFY(jump({}) ==
                    jump(QString("{'when': 'timer', 'interval': 0.15, 'actions': [{'kind': "
                                 "'set_property', 'target': 'p', 'property': "
                                 "'agility.%1', 'value': [2]}]}")
                             .arg(property)));
    }
};

DABBLE_SUITE(RidingTest);

} // namespace dabble::test

#include "riding_test.moc"
