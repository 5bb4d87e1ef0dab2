#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class JointsTest : public QObject {
    Q_OBJECT

    static Scenario body(Vec2 place, const QString& joint, const QString& more = {}) {
        return Scenario().add("b", place, {0.2, 0.2},
                              "'collider': {'shape': 'circle'}, 'mass': {'kg': 10}, 'joints': [{" +
                                  joint + "}]" + (more.isEmpty() ? "" : ", " + more));
    }

    /// Links half a unit long that hang from (0, 0). The last is `l` and their count less one.
    static Scenario& hang(Scenario& level, int count, const QString& components) {
        for (int i = 0; i < count; ++i)
            level.add(
                "l" + QString::number(i), {0, -0.25 - 0.5 * i}, {0.125, 0.5},
                components + ", 'joints': [{'kind': 'hinge', 'anchor': [0, 0.25]" +
                    (i == 0
                         ? ""
                         : QString(", 'target': 'l%1', 'target_anchor': [0, -0.25]").arg(i - 1)) +
                    "}]");
        return level;
    }

    /// The mean time between the moments at which `measure` rises through 0.
    static double periodOf(Game& game, int seconds, const std::function<double()>& measure) {
        std::vector<double> crossings;
        for (double before = measure(); game.tick() < std::int64_t{seconds} * 60;) {
            game.step();
            if (const double now = measure(); before < 0 && now >= 0)
                crossings.push_back((double(game.tick()) - now / (now - before)) / 60);
            before = measure();
        }
        return crossings.size() < 2
                   ? 0
                   : (crossings.back() - crossings.front()) / double(crossings.size() - 1);
    }

private slots:
    void aPendulumKeepsItsPeriod() {
        const Vec2 start = rotated({0, -4}, 0.15);
        for (const QString& joint :
             {QString("'kind': 'rope'"),
              QString("'kind': 'hinge', 'anchor': [%1, %2]").arg(-start.x).arg(-start.y)}) {
            Game game(body(start, joint).project());
            const double period = periodOf(game, 30, [&] { return stateOf(game, "b").position.x; });
            COMPARE_NEAR(period / (tau * std::sqrt(4 / 30.0)), 1, 0.005);
            COMPARE_NEAR(length(stateOf(game, "b").position), 4, 0.01);
        }
    }

    void aSpringHasItsFrequencyAndSagsByItsWeight() {
        Game game(body({0, -3}, "'kind': 'spring', 'frequency': 1, 'damping': 0").project());
        const double sag = 30 / (tau * tau);
        COMPARE_NEAR(periodOf(game, 6, [&] { return stateOf(game, "b").position.y + 3 + sag; }), 1,
                     0.02);
        Game damped(body({0, -3}, "'kind': 'spring', 'frequency': 1, 'damping': 1").project());
        run(damped, 300);
        COMPARE_NEAR(stateOf(damped, "b").position.y, -3 - sag, 0.01);
    }

    void aRopeIsSlackUntilItsLength() {
        Game game(body({0, -1}, "'kind': 'rope', 'length': 5").project());
        run(game, 20);
        COMPARE_NEAR(stateOf(game, "b").velocity.y, -10, 1e-6);
        run(game, 100);
        COMPARE_NEAR(stateOf(game, "b").position.y, -5, 0.01);
    }

    void aWeldFollowsAMovingEntity() {
        Scenario level = body({2, 0}, "'kind': 'weld', 'target': 'lift', 'target_anchor': [2, 0]");
        Game game(level.add("lift", {}, {1, 1}, "'path': {'points': [[0, 0], [0, 9]]}").project());
        run(game, 200);
        COMPARE_NEAR(
            length(stateOf(game, "b").position - stateOf(game, "lift").position - Vec2(2, 0)), 0,
            0.01);
        COMPARE_NEAR(stateOf(game, "b").rotation, 0, 0.01);
    }

    void motorsRunUpToTheirLimitsAndRulesDriveThem() {
        const QString reverse =
            "'rules': [{'when': 'timer', 'interval': 3, 'once': true, 'actions': "
            "[{'kind': 'drive_motor', 'throttle': -0.5}]}]";
        Game slider(body({},
                         "'kind': 'slider', 'axis': [0, 1], 'motor': true, 'limited': true, "
                         "'travel_limits': [-1, 3]",
                         reverse)
                        .project());
        Game hinge(body({},
                        "'kind': 'hinge', 'motor': true, 'motor_spin': 2, 'limited': true, "
                        "'angle_limits': [-1, 3]",
                        reverse)
                       .project());
        for (const auto& [ticks, expected] :
             {std::pair(60, 2.0), {110, 3.0}, {69, 2.0}, {300, -1.0}}) {
            run(slider, ticks);
            run(hinge, ticks);
            COMPARE_NEAR(stateOf(slider, "b").position.y, expected, 0.04);
            COMPARE_NEAR(stateOf(hinge, "b").rotation, expected, 0.04);
        }
        Game weak(body({}, "'kind': 'slider', 'axis': [0, 1], 'motor': true, 'motor_force': 200")
                      .project());
        run(weak, 60);
        COMPARE_NEAR(stateOf(weak, "b").velocity.y, 200.0 / 10 - 30, 1e-3);
    }

    void aJointBreaksAboveItsForce() {
        for (const int force : {290, 310}) {
            Game game(body({0, -2}, QString("'kind': 'rope', 'breaking_force': %1").arg(force),
                           "'rules': [{'when': 'joint_broke', 'actions': [{'kind': "
                           "'add_to_variable', 'variable': 'snaps'}]}]")
                          .project());
            run(game, 40);
            QCOMPARE(variableOf(game, "snaps"), force < 10 * 30 ? 1.0 : 0.0);
            QCOMPARE(stateOf(game, "b").position.y < -3, force < 10 * 30);
        }
    }

    void aRuleCutsAJointThatHasGoneToSleep() {
        Game game(
            body({0, -2}, "'kind': 'rope'",
                 "'rules': [{'when': 'timer', 'interval': 5, 'actions': [{'kind': 'cut_joint'}]}]")
                .project());
        run(game, 299);
        QVERIFY(!stateOf(game, "b").awake);
        run(game, 30);
        COMPARE_NEAR(stateOf(game, "b").velocity.y, -15, 1e-3);
    }

    void aLoadedChainDoesNotTwitchAtACheckpoint() {
        Scenario level =
            body({0, -5}, "'kind': 'hinge', 'target': 'l9', 'target_anchor': [0, -0.25], "
                          "'motor': true, 'motor_spin': 0.1, 'motor_torque': 0.001");
        Game game(withValue(hang(level, 10, "'collider': {}, 'mass': {'kg': 2}").project(), "b",
                            "mass.kg", "40"));
        run(game, 3 * checkpointTicks - 20);
        for (int tick = 0; tick < 40; ++tick) {
            game.step();
            QVERIFY(stateOf(game, "b").awake);
            // Without its impulses, the weight would fall by 0.5 u/s in a step.
            COMPARE_NEAR(stateOf(game, "b").velocity.y, 0, 0.002);
        }
        const std::uint64_t hash = game.state().hash();
        game.seek(100);
        game.seek(3 * checkpointTicks + 20);
        QCOMPARE(game.state().hash(), hash);
    }

    void jointsWorkInEachCopyOfAPrefab() {
        Scenario level;
        level.file(
            "prefabs/lamp.json",
            "{'parts': [{'id': 'hook', 'mass': {}, 'joints': [{'kind': 'weld'}]}, {'id': 'bulb', "
            "'parent': 'hook', 'transform': "
            "{'position': [0, -2]}, 'mass': {}, 'joints': [{'kind': 'rope', 'target': 'hook'}]}]}");
        level.rules(
            "{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': 'lamp', 'offset': [5, 1]}, "
            "{'kind': 'spawn', 'prefab': 'lamp', 'offset': [9, 7]}]}");
        Game game(level.project());
        run(game, 200);
        QCOMPARE(game.cast().dynamics.size(), 4U);
        for (const std::size_t index : game.cast().dynamics)
            COMPARE_NEAR(length(game.state().entities[index].position - game.cast().startOf(index)),
                         0, 0.02);
    }

    void aPrefabThatIsSpawnedFacingLeftMovesAsItsMirrorImage() {
        const auto played = [](bool facesLeft) {
            Scenario level;
            level.file("prefabs/crane.json",
                       "{'parts': [{'id': 'mast'}, {'id': 'jib', 'parent': 'mast', 'transform': "
                       "{'position': [2, 1], 'rotation': 0.3}, 'mass': {}, 'joints': [{'kind': "
                       "'hinge', 'target': 'mast', 'anchor': [-2, 0], 'target_anchor': [0.1, 0.4], "
                       "'motor': true, 'limited': true, 'angle_limits': [-0.1, 0.6]}]}, {'id': "
                       "'load', 'parent': 'mast', 'transform': {'position': [4, -1]}, 'mass': {}, "
                       "'joints': [{'kind': 'slider', 'axis': [1, -2], 'target_anchor': [4, -1]}, "
                       "{'kind': 'spring', 'target': 'jib', 'target_anchor': [1, 0]}]}]}");
            level.scripted(QString("function start(self) self.mirrored = %1 end")
                               .arg(facesLeft ? "true" : "false")
                               .toStdString(),
                           "'rules': [{'when': 'timer', 'interval': 0.1, 'once': true, 'actions': "
                           "[{'kind': 'spawn', 'prefab': 'crane', 'offset': [1, 0]}]}]");
            Game game(level.project());
            run(game, 130);
            return std::array{stateOf(game, ".crane.1.jib"), stateOf(game, ".crane.1.load")};
        };
        const auto right = played(false);
        const auto left = played(true);
        COMPARE_NEAR(right[0].rotation, 0.3 + 0.6, 0.04);
        for (std::size_t i = 0; i < right.size(); ++i) {
            COMPARE_NEAR(left[i].position.x, -right[i].position.x, 1e-7);
            COMPARE_NEAR(left[i].position.y, right[i].position.y, 1e-7);
            COMPARE_NEAR(left[i].rotation, -right[i].rotation, 1e-7);
        }
    }

    void aCurrentTurnsAWheel() {
        Scenario level;
        level.add(
            "wheel", {}, {4, 4},
            "'collider': {'shape': 'circle'}, 'mass': {'kg': 50}, 'joints': [{'kind': 'hinge'}]");
        Game game(level.add("water", {0, -3}, {20, 4}, "'liquid': {'direction_of_flow': [3, 0]}")
                      .project());
        run(game, 300);
        // Its lowest unit is wet, so the current has it by an arm of 1.5.
        COMPARE_NEAR(stateOf(game, "wheel").spin, 3 / 1.5, 0.01);

        Scenario overshot;
        overshot.add("wheel", {}, {4, 4}, "'mass': {'kg': 50}, 'joints': [{'kind': 'hinge'}]");
        Game poured(overshot
                        .add("water", {1.5, 4}, {1, 1},
                             "'liquid': {'flows': true, 'level': 0}, 'inflow': {}")
                        .project());
        run(poured, 120);
        QVERIFY(stateOf(poured, "wheel").spin < -1);
    }

    void aPlayerCatchesARopeSwingsClimbsAndLetsGo() {
        Scenario level;
        level.solid("bank", {-7, -6.5}, {10, 1}).player({-4, -6}, "'agility': {}");
        Game game(hang(level, 10, "'mass': {'kg': 3}, 'grip': {}").project());
        run(game, 15, {Action::Right});
        run(game, 30, {Action::Right, Action::Jump});
        QCOMPARE(playerOf(game).activity.move, Move::Swing);
        const auto reach = [&] { return length(playerOf(game).position + Vec2(0, 0.45)); };
        const double held = reach();
        double widest = 0;
        for (int tick = 0; tick < 400; ++tick) {
            run(game, 1, {playerOf(game).velocity.x < 0 ? Action::Left : Action::Right});
            widest = std::max(widest, playerOf(game).position.x);
            QVERIFY(reach() < held + 0.15);
        }
        QVERIFY(widest > held * 0.6);
        run(game, 900);
        const double before = reach();
        run(game, 15, {Action::Up});
        run(game, 20);
        COMPARE_NEAR(before - reach(), 4 * 0.25, 0.25);

        while (playerOf(game).velocity.x < 3 && game.tick() < 3000)
            run(game, 1, {playerOf(game).velocity.x < 0 ? Action::Left : Action::Right});
        const double speed = playerOf(game).velocity.x;
        run(game, 12, {Action::Jump});
        QCOMPARE(playerOf(game).player.stance, Stance::Airborne);
        COMPARE_NEAR(playerOf(game).velocity.x, speed, 1e-6);
        const std::uint64_t hash = game.state().hash();
        const std::int64_t end = game.tick();
        game.seek(130);
        game.seek(end);
        QCOMPARE(game.state().hash(), hash);
    }
};

DABBLE_SUITE(JointsTest);

} // namespace dabble::test

#include "joints_test.moc"
