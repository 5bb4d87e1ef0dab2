#include "core/model/schema/schema.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RandomPlayTest : public QObject {
    Q_OBJECT

    double fraction() { return (m_key = m_key.with(1)).fraction(); }
    Vec2 place() { return Vec2(fraction() - 0.5, fraction() - 0.5) * 16; }
    Vec2 size() { return Vec2(0.2 + 4 * fraction(), 0.2 + 4 * fraction()); }

    /// Each number becomes an end of its range, anything between, or something near its default.
    void scramble(Entity& entity) {
        const Entity before = entity;
        View::of(before).walk("", [&](const std::string& path, const View& view) {
            if (!view.type->get || path.starts_with("transform") ||
                path.find("points.") != std::string::npos)
                return;
            const Hints& hints = view.property->hints;
            const auto pick = [&](double usual) {
                const double choice = fraction();
                return choice < 0.3 ? Range(hints.min, hints.max)
                                          .at(choice < 0.2 ? std::round(fraction()) : fraction())
                                    : usual * 2 * fraction();
            };
            Value value = view.value();
            if (auto* number = std::get_if<double>(&value))
                *number = pick(*number);
            if (auto* vector = std::get_if<Vec2>(&value))
                *vector = {pick(vector->x), pick(vector->y)};
            Slot::of(entity).find(path).set(value);
        });
    }

    /// A room of 20 by 20 with thin walls.
    Project randomLevel(bool hasHazard, bool hasPlatform) {
        Scenario level;
        level.player({}, "'agility': {}, 'health': {}");
        for (int i = 0; i < 3; ++i) {
            const QString n = QString::number(i);
            const Vec2 at = place();
            level.add("pool" + n, place(), size() * 3, "'liquid': {}")
                .solid("crate" + n, place(), size() / 2, "'mass': {}");
            if (length(at) > 4)
                level.add("block" + n, at, size(),
                          i == 0 ? "'collider': {'one_way': true}" : "'collider': {}");
        }
        level.add("ladder", place(), {1, 8}, "'ladder': {}");
        if (hasHazard)
            level.solid("crab", place(), {1, 1}, "'mass': {}, 'patrol': {}, 'hazard': {}");
        if (hasPlatform)
            level.solid("lift", {}, size(), "'path': {'points': [[-7, -8], [6, -9], [7, 7]]}");
        Project project = level.project();
        Level& room = project.levels["main"].edit();
        for (Shared<Entity>& entity : room.entities) {
            scramble(entity.edit());
            entity.edit().transform.rotation =
                entity->player || fraction() < 0.6 ? 0 : fraction() * tau;
        }
        room.gravity.y = -std::pow(10, 4 * fraction());
        for (int i = 0; i < 4; ++i)
            room.entities.emplace_back(
                Entity{.id = "wall" + std::to_string(i),
                       .transform = {.position = rotated({10, 0}, i * pi / 2),
                                     .size = {0.1, 21},
                                     .rotation = i * pi / 2},
                       .collider = Collider()});
        return project;
    }

    RandomKey m_key;

private slots:
    /// `DABBLE_LEVELS` makes a longer run.
    void nothingBecomesNanTunnelsOrDiesWithoutACause() {
        for (int seed = 0; seed < std::max(60, qEnvironmentVariableIntValue("DABBLE_LEVELS"));
             ++seed) {
            m_key = RandomKey().with(std::uint64_t(seed));
            const bool hasHazard = seed % 4 == 1;
            const bool hasPlatform = seed % 4 == 2;
            Game game(randomLevel(hasHazard, hasPlatform));
            for (int tick = 0; tick < 400; ++tick) {
                if (tick % 12 == 0)
                    game.setInput({(m_key = m_key.with(1)).bits() % 64});
                game.stepSim();
                const QByteArray where = QString("level %1, tick %2").arg(seed).arg(tick).toUtf8();
                for (const EntityState& body : game.state().entities)
                    QVERIFY2(std::isfinite(length(body.position) + length(body.velocity) +
                                           body.rotation),
                             where);
                const EntityState& player = playerOf(game);
                for (const char* id : {"p", "crate0", "crate1", "crate2"})
                    QVERIFY2((Box{{}, {20, 20}}.contains(stateOf(game, id).position)), where);
                QVERIFY2(!player.isDead() ||
                             (hasHazard && player.player.deathCause == DeathCause::Hazard) ||
                             (hasPlatform && player.player.deathCause == DeathCause::Crushed),
                         where);
            }
        }
    }
};

DABBLE_SUITE(RandomPlayTest);

} // namespace dabble::test

#include "random_play_test.moc"
