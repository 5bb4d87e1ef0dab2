#include "core/model/math/random.h"
#include "core/model/schema/schema.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

/// Any mix of components, with numbers from the ends of their ranges.
class RandomCreaturesTest : public QObject {
    Q_OBJECT

    double draw() { return m_key.with(++m_draws).fraction(); }

    void scramble(Entity& entity, const char* component) {
        const Entity before = entity;
        View::of(before).find(component).walk(component, [&](const std::string& path,
                                                             const View& view) {
            if (!view.type->get || draw() > 0.3)
                return;
            const Hints& hints = view.property->hints;
            const double number =
                draw() < 0.5 ? hints.min : std::min(hints.max, path.ends_with("count") ? 99 : 1e9);
            Value value = view.value();
            if (!view.type->choices.empty())
                value = int(draw() * double(view.type->choices.size()));
            else if (std::holds_alternative<double>(value))
                value = number;
            else if (std::holds_alternative<int>(value))
                value = int(number);
            else if (std::holds_alternative<bool>(value))
                value = draw() < 0.5;
            else if (hints.refers == Refers::Entity)
                value = "c" + std::to_string(int(draw() * 6));
            Slot::of(entity).find(path).set(value);
        });
    }

    Project randomProject() {
        Project project = Scenario()
                              .floor()
                              .add("pool", {4, 1}, {6, 4}, "'liquid': {}")
                              .solid("rock", {-3, 0.5}, {2, 2})
                              .project();
        Level& level = project.levels["main"].edit();
        level.topDown = draw() < 0.5;
        for (int i = 0; i < 5; ++i) {
            Entity entity{.id = "c" + std::to_string(i)};
            entity.transform.position = {12 * draw() - 6, 4 * draw() - 0.5};
            entity.parent = draw() < 0.15 ? "c0" : "";
            for (const char* key :
                 {"collider", "mass", "player", "patrol", "hazard", "health", "floater"})
                if (draw() < 0.4)
                    Slot::of(entity).find(key).content();
            if (draw() < 0.25)
                entity.path = Path{.points = {entity.transform.position, {0, 2}}};
            for (const char* key : {"follower", "school", "legs", "wiggle", "boundary"}) {
                if (draw() > 0.4)
                    continue;
                Slot::of(entity).find(key).content();
                scramble(entity, key);
            }
            level.entities.emplace_back(entity);
        }
        return project;
    }

    RandomKey m_key;
    std::uint64_t m_draws = 0;

private slots:
    void theyStayFiniteDrawAndResumeExactly() {
        const int levels = std::max(40, qEnvironmentVariableIntValue("DABBLE_RANDOM_LEVELS"));
        for (int seed = 0; seed < levels; ++seed) {
            m_key = RandomKey().with(std::uint64_t(seed));
            Game game(randomProject());
            for (int turn = 0; turn < 8; ++turn) {
                game.setInput({std::uint64_t(draw() * 64)});
                game.click({20 * draw() - 10, 10 * draw() - 5});
                if (turn == 2)
                    game.edit(randomProject());
                for (int tick = 0; tick < 25; ++tick)
                    game.step();
                game.draw();
            }
            const SimState end = game.state();
            game.seek(130);
            game.seek(end.tick);
            // A state with a NaN in it equals no other.
            QVERIFY2(game.state() == end, qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

DABBLE_SUITE(RandomCreaturesTest);

} // namespace dabble::test

#include "random_creatures_test.moc"
