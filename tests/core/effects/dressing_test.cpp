#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class DressingTest : public QObject {
    Q_OBJECT

    static Project diverAt(double y, const QString& emitter, int rate = 6000) {
        return projectWith(QString(R"(
            {"id": "sea", "transform": {"position": [0, -50], "size": [400, 100]}, "liquid": {}},
            {"id": "diver", "transform": {"size": [1, 2], "position": [0, %1]}, "mass": {},
             "player": {}, "buoyancy": {"upthrust": 0}, "emitters": [{"spawn_rate": %3, %2}]})")
                               .arg(y)
                               .arg(emitter)
                               .arg(rate)
                               .toStdString());
    }

    static Project stream(const QString& size, const QString& flow) {
        return projectWith(QString(R"({"id": "sea", "transform": {"size": %1},
            "liquid": {"color": "00000000", "surface_color": "00000000", "direction_of_flow": %2},
            "emitters": [{"flow_streaks": true, "spawn_rate": 2.5, "duration": 3,
                          "scale": {"x": 1, "y": 0.125}}]})")
                               .arg(size, flow)
                               .toStdString());
    }

    static const ParticlePool& poolOf(const Game& game, const std::string& id) {
        return game.effects().sources().at(id).pools[0];
    }

    static ParticleLooks streaksOf(const Game& game) {
        ParticleLooks looks{};
        poolOf(game, "sea").findLooks(game.cast()[0].emitters[0], 0, looks);
        return looks;
    }

private slots:
    void conditionsGateBirths_data() {
        QTest::addColumn<QString>("when");
        QTest::addColumn<double>("y");
        QTest::addColumn<QString>("born"); // While idle, steering, and steering with boost.
        QTest::newRow("always") << "always" << 50.0 << "yyy";
        QTest::newRow("deep") << "submerged" << -9.0 << "yyy";
        QTest::newRow("in the air") << "submerged" << 50.0 << "nnn";
        QTest::newRow("near the surface") << "submerged" << -1.2 << "nnn";
        QTest::newRow("swimming") << "swimming" << -9.0 << "nyy";
        QTest::newRow("boosting") << "boosting" << -9.0 << "nny";
        QTest::newRow("falling") << "airborne" << 50.0 << "yyy";
        QTest::newRow("not walking") << "walking" << -9.0 << "nnn";
        QTest::newRow("moving") << "moving" << -9.0 << "nyy";
    }

    void conditionsGateBirths() {
        QFETCH(QString, when);
        QFETCH(double, y);
        QFETCH(QString, born);
        Game game(diverAt(y, QString("\"when\": \"%1\"").arg(when)));
        QString seen;
        const auto note = [&](std::initializer_list<Action> held) {
            const std::uint64_t before = poolOf(game, "diver").spawned();
            run(game, 2, held);
            seen += poolOf(game, "diver").spawned() > before ? 'y' : 'n';
        };
        note({Action::Boost});
        note({Action::Up});
        note({Action::Up, Action::Boost});
        QCOMPARE(seen, born);
    }

    void theFinSwingsFasterAndWiderOnBoost() {
        Game game(diverAt(-60, R"("burst": 1, "burst_interval": 0.01, "velocity": {"x": 1},
            "relative": {"velocity_rotation": false},
            "oscillation": {"angle": 0.4, "frequency": 1.5})",
                          0));
        const auto newest = [&] {
            const ParticlePool& pool = poolOf(game, "diver");
            return std::atan2(pool.arrays().vy[pool.size() - 1], pool.arrays().vx[pool.size() - 1]);
        };
        for (int tick = 1; tick <= 150; ++tick) {
            run(game, 1, {Action::Up});
            COMPARE_NEAR(newest(), 0.4 * std::sin(tau * 1.5 * tick / 60), 1e-5);
        }
        for (int tick = 1; tick <= 150; ++tick) {
            run(game, 1, {Action::Up, Action::Boost});
            COMPARE_NEAR(newest(), 0.6 * std::sin(tau * (1.5 * 150 + 3 * tick) / 60), 1e-5);
        }
        const Canvas played = game.draw();
        game.seek(10);
        game.seek(400);
        game.seek(300);
        QVERIFY(game.draw() == played);
    }

    void streaksAreInProportionToArea() {
        for (const int width : {10, 40}) {
            Game game(stream(QString("[%1, 5]").arg(width), "[1, 0]"));
            game.seek(600);
            const double expected = 2.5 * width * 5 * 10;
            COMPARE_NEAR(double(poolOf(game, "sea").spawned()), expected, 4 * std::sqrt(expected));
        }
    }

    void streaksFollowTheFlowAndAreFaintAndScatteredWithoutOne() {
        Game flowing(stream("[12, 8]", "[2, 2]"));
        Game still(stream("[12, 8]", "[0, 0]"));
        flowing.seek(120);
        still.seek(120);
        const ParticleLooks along = streaksOf(flowing);
        const ParticleLooks scattered = streaksOf(still);
        Vec2 mean;
        for (std::size_t i = 0; i < ParticleLooks::capacity; ++i) {
            COMPARE_NEAR(along.rotation[i], pi / 4, 1e-3);
            QCOMPARE(poolOf(flowing, "sea").arrays().vy[i], 2.0F);
            mean += rotated({1, 0}, scattered.rotation[i]) / ParticleLooks::capacity;
        }
        QVERIFY(length(mean) < 3 / std::sqrt(ParticleLooks::capacity));
        QCOMPARE(*std::max_element(along.opacity.begin(), along.opacity.end()), 1.0F);
        QCOMPARE(*std::max_element(scattered.opacity.begin(), scattered.opacity.end()), 0.5F);
    }

    void streaksStayInside() {
        Game game(stream("[8, 4]", "[3, 1]"));
        game.seek(200);
        const Canvas& canvas = game.draw();
        int inside = 0;
        for (int y = 0; y < canvas.height(); ++y) {
            for (int x = 0; x < canvas.width(); ++x) {
                if (canvas.row(y)[x] == canvas.row(0)[0])
                    continue;
                QVERIFY(std::abs(x + 0.5 - 160) < 64 && std::abs(y + 0.5 - 90) < 32);
                ++inside;
            }
        }
        QVERIFY(inside > 100);
    }
};

DABBLE_SUITE(DressingTest);

} // namespace dabble::test

#include "dressing_test.moc"
