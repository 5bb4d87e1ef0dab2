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

    void anAnswerHoldsWhenTheJumpIsTwoTicksEarly() {
        for (int i = 0; i < 16; ++i) {
            // The jump takes off at x = 5, and the player must come to stand well past the gap.
            const double gap = 4.5 + 0.1 * i;
            const Project project = Scenario()
                                        .solid("near", {-4, -1}, {20, 2})
                                        .solid("far", {26 + gap, -1}, {40, 2})
                                        .player({}, "'agility': {}")
                                        .project();
            Game game(project);
            run(game, 10);
            run(game, 50, {Action::Right});
            run(game, 150, {Action::Right, Action::Jump});
            const Solution solution =
                solve(project, game.history(), {"main", "p", 0, 160, {15, 0.75}}, {m_width});
            QVERIFY(solution.found && !solution.needsExactTiming);
            // An arc is exact to a tick, which is 0.1 u.
            QVERIFY(5 - 0.2 + solution.values[0] + 0.1 >= 6 + gap - 0.375);
        }
    }

    void aChangeAppliesFromBeforeTheTakeOffAndOffersWhatActsThere() {
        const Project project =
            Scenario()
                .player({}, "'agility': {}")
                .solid("near", {24.5, -0.5}, {50, 1})
                .solid("far", {75.5, -0.5}, {50, 1})
                .add("sign", {3, 1}, {1, 1}, "'rules': [{'when': 'enter'}]")
                .solid("spring", {50, -0.5}, {1, 1}, "'surface': {'kind': 'spring', 'height': 40}")
                .project();
        Game game(project);
        run(game, 900, {Action::Right});
        const Trace trace = traceRun(game.history(), {0, 900}, "main", {"p"});
        QCOMPARE(approachStartOf(trace, trace.trails[0], 400), 400 - 120);
        // The spring is met after 49 u at 0.1 u a tick, and its flight lasts over three seconds.
        const std::int64_t from = approachStartOf(trace, trace.trails[0], 660);
        COMPARE_NEAR(double(from), 492, 12);
        QVERIFY(entitiesActingOn(game.history(), {"main", "p", from, 660, {}}) ==
                std::vector<std::string>{"spring"});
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
