#include "tests/support/scenarios.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkAndAJumpAreTheSameAnywhere() {
        const auto walkFrom = [](Vec2 origin) {
            Project project =
                Scenario().floor().player({}, "'agility': {'foot_speed': 0.5}").project();
            for (Shared<Entity>& entity : project.levels.at("main").edit().entities)
                entity.edit().transform.position += origin;
            Game game(project);
            run(game, 120, {Action::Right});
            run(game, 60, {Action::Right, Action::Jump});
            return playerOf(game).position - origin;
        };
        COMPARE_NEAR(walkFrom({}).x, 1.5, 1e-6);
        for (const Vec2 origin : {Vec2(50'000, 0), Vec2(-999'000, 999'000)})
            COMPARE_NEAR(length(walkFrom(origin) - walkFrom({})), 0, 1e-6);
    }

    void aPolygonWithATinySideIsStillSolid() {
        Game game(
            Scenario()
                .floor()
                .add("a", {0, 33}, {64, 64},
                     "'mass': {}, 'collider': {'shape': 'polygon', 'points': [[0.5, "
                     "0.499755859375], [0.500244140625, 0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, "
                     "-0.5], [0.5, -0.5]]}")
                .project());
        run(game, 120);
        COMPARE_NEAR(stateOf(game, "a").position.y, 32, 0.02);
    }

    /// Box2D's assertions are on in the sanitizers' builds. `DABBLE_LEVELS` makes a longer run.
    void noAllowedShapeOrMassBreaksThePhysics() {
        for (int seed = 0; seed < std::max(150, qEnvironmentVariableIntValue("DABBLE_LEVELS"));
             ++seed) {
            Seeded random(seed);
            const auto scale = [&](double low, double high) {
                const double share = std::clamp(random.between(-0.2, 1.2), 0.0, 1.0);
                return low * std::pow(high / low, share);
            };
            Level level{.gravity = random.point(scale(0.01, 1e4)), .killPlane = false};
            const Vec2 origin = random.point(scale(1, 9e5));
            for (int i = 0; i < 6; ++i) {
                Collider collider{.shape = ColliderShape(random.below(3)),
                                  .points = {},
                                  .friction = scale(0.01, 10),
                                  .bounce = std::round(random.fraction())};
                const Vec2 middle = random.point(scale(0.001, 50));
                const double radius = scale(1e-6, 50);
                for (double angle = 0; angle < tau && collider.points.size() < 24;
                     angle += scale(1e-5, 2.5))
                    collider.points.push_back(middle +
                                              rotated({radius * random.between(0.9, 1), 0}, angle));
                level.entities.emplace_back(Entity{
                    .id = std::to_string(i),
                    .transform = {.position = origin + random.point(scale(0.001, 9)),
                                  .size = {scale(0.001, 1e5), scale(0.001, 1e5)},
                                  .rotation = random.between(-1000, 1000)},
                    .collider = collider,
                    .mass = i < 4 ? std::optional(Mass{.kg = scale(0.001, 1e6)}) : std::nullopt});
            }
            Project project;
            project.levels["main"] = level;
            Sim sim(Cast(project, "main"));
            for (int tick = 0; tick < 30; ++tick)
                sim.step({});
            for (const EntityState& body : sim.state().entities)
                QVERIFY2(
                    std::isfinite(length(body.position) + length(body.velocity) + body.rotation),
                    qPrintable(QString::number(seed)));
        }
    }
};

DABBLE_SUITE(ExtremesTest);

} // namespace dabble::test

#include "extremes_test.moc"
