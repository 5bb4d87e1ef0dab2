#include "core/game/analysis/solver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class SolverTest : public QObject {
    Q_OBJECT

    const Project m_flat = Scenario().floor().player({}, "'agility': {}").project();
    const TunableParameter m_height{"main", "p", "agility.jump_height"};
    const TunableParameter m_speed{"main", "p", "agility.foot_speed"};
    const TunableParameter m_width{"main", "p", "agility.arc_width"};

    /// The player jumps to the right at tick 30, and reaches the apex 4.9 / 6 / 2 s later.
    static constexpr int apex = 55;
    History jump() const {
        Game game(m_flat);
        run(game, 30);
        run(game, 100, {Action::Right, Action::Jump});
        return game.history();
    }

private slots:
    void oneParameterRaisesTheApex() {
        const Solution solution =
            solve(m_flat, jump(), {"main", "p", 0, apex, {2.45, 0.75 + 4.2}}, {m_height});
        QVERIFY(solution.found);
        COMPARE_NEAR(solution.values[0], 4.2, 0.125);
        COMPARE_NEAR(double(solution.tick), apex, 2);
        QVERIFY(solution.runs < 30);
    }

    void twoParametersPutTheArcThroughAnyPlace() {
        for (const Vec2 place : {Vec2(6, 5), Vec2(1, 6), Vec2(7.5, 1)}) {
            const Solution solution = solve(
                m_flat, jump(), {"main", "p", 0, apex, place + Vec2(0, 0.75)}, {m_height, m_width});
            QVERIFY(solution.found);
            // The parabola of that height and width, which a jump follows within 2%.
            const double share = place.x / solution.values[1];
            const double slope = 4 * solution.values[0] * (1 - 2 * share) / solution.values[1];
            COMPARE_NEAR(4 * solution.values[0] * share * (1 - share), place.y,
                         0.25 * std::hypot(1, slope));
        }
    }

    void draggingAlongTheTrailChangesTheSpeed() {
        Game game(m_flat);
        run(game, 200, {Action::Right});
        const Solution solution =
            solve(m_flat, game.history(), {"main", "p", 0, 120, {15, 0.75}}, {m_speed});
        QVERIFY(solution.found);
        COMPARE_NEAR(solution.values[0], 15.0 / 2, 0.1);
    }

    void whatCannotBeReachedGivesTheNearest() {
        const Solution solution =
            solve(m_flat, jump(), {"main", "p", 0, apex, {2.45, 0.75 + 30}}, {m_height});
        QVERIFY(!solution.found);
        QCOMPARE(solution.values[0], 2.5 * 8);
        QVERIFY(solution.miss > 9);
    }

    void theParameterThatPullsTheRightWayIsMostPromising() {
        const std::vector<TunableParameter> parameters{
            {"main", "p", "agility.swim_speed"}, m_speed, m_height};
        const auto promise =
            sensitivitiesOf(m_flat, jump(), {"main", "p", 0, apex, {2.45, 5}}, parameters);
        QCOMPARE(promise[0], 0.0);
        QVERIFY(promise[2] > promise[1] && promise[1] > 0);
    }

    void aCancelledSearchStops() {
        QVERIFY(solve(m_flat, jump(), {"main", "p", 0, apex, {0, 99}}, {m_height, m_width}, [] {
                    return true;
                }).runs < 5);
    }
};

DABBLE_SUITE(SolverTest);

} // namespace dabble::test

#include "solver_test.moc"
