#include "core/effects/water/caustic_loop.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace dabble::test {

class RipplesTest : public QObject {
    Q_OBJECT

    /// A scalar reference for the ripple rule, on a grid with a border.
    struct PlainField {
        std::vector<std::vector<float>> now, before;

        explicit PlainField(const RippleField& field)
            : now(field.rows() + 2, std::vector<float>(field.columns() + 2)) {
            for (int y = 0; y < field.rows(); ++y)
                for (int x = 0; x < field.columns(); ++x)
                    now[y + 1][x + 1] = field.at(x, y);
            before = now;
        }

        void step(float wx, float wy, float damping) {
            for (std::size_t y = 1; y + 1 < now.size(); ++y) {
                for (std::size_t x = 1; x + 1 < now[y].size(); ++x) {
                    const float next =
                        damping * (wx * (now[y][x - 1] + now[y][x + 1]) +
                                   wy * (now[y - 1][x] + now[y + 1][x]) - before[y][x]);
                    before[y][x] = std::abs(next) < 1e-6F ? 0 : next;
                }
            }
            now.swap(before);
        }
    };

    static Project pond(const QString& ripples, const QString& others = {}) {
        return projectWith(
            QString(
                R"({"id": "pond", "transform": {"size": [10, 6]}, "ripples": {"rain": 0 %1}} %2)")
                .arg(ripples, others)
                .toStdString());
    }

    static const RippleField& fieldOf(const Game& game) {
        return game.effects().waters().ponds().at("pond").field;
    }

    static double energyBetween(const RippleField& field, int first, int end) {
        double sum = 0;
        for (int y = 0; y < field.rows(); ++y)
            for (int x = first; x < end; ++x)
                sum += field.at(x, y) * field.at(x, y);
        return sum;
    }

    static double difference(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b) {
        double sum = 0;
        for (std::size_t i = 0; i < a.size(); ++i)
            sum += std::abs(a[i] - b[i]);
        return sum;
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyTargetFollowsTheRuleExactly() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int columns : {1, 15, 32, 47}) {
                RippleField field(columns, 21);
                field.disturb({columns / 3.0, 9}, {4, 3}, 1);
                PlainField plain(field);
                for (int tick = 0; tick < 90; ++tick) {
                    field.step(rippleRule(0.99, 0.5));
                    plain.step(0.8F, 1 - 0.8F, 0.99F);
                }
                QVERIFY2(PlainField(field).now == plain.now, hwy::TargetName(target));
            }
        }
    }

    void aRingsHeightOverItsWidthIsTheAspect() {
        for (const double aspect : {0.5, 1.0, 1.6}) {
            RippleField field(401, 401);
            field.disturb({200.5, 200.5}, {18, 18 * aspect}, 1);
            for (int tick = 0; tick < 150; ++tick)
                field.step(rippleRule(0.999, aspect));
            Vec2 spread;
            for (int y = -200; y <= 200; ++y)
                for (int x = -200; x <= 200; ++x)
                    spread += Vec2(x * x, y * y) * std::pow(field.at(200 + x, 200 + y), 2);
            COMPARE_NEAR(std::sqrt(spread.y / spread.x), aspect, aspect * 0.03);
        }
    }

    void everyAllowedValueIsStableAndComesToExactRest() {
        for (const double damping : {0.0, 0.5, 0.985, 0.999}) {
            for (const double aspect : {0.0, 0.1, 1.0, 10.0}) {
                RippleField field(40, 24);
                field.disturb({13, 9}, {1, 1}, 4);
                // Heights fall by the root of the damping each tick.
                const double allowed = 20 + 2 * std::log(1e-6) / std::log(damping);
                for (int tick = 0; tick < allowed; ++tick) {
                    field.step(rippleRule(damping, aspect));
                    QVERIFY(field.peak() < 8);
                }
                QVERIFY(field.isAtRest());
                for (int y = 0; y < 24; ++y)
                    QVERIFY(std::all_of(field.row(y), field.row(y) + 40,
                                        [](float height) { return height == 0; }));
            }
        }
    }

    void shoresReflectAndLetNothingThrough_data() {
        QTest::addColumn<QString>("ripples");
        QTest::addColumn<QString>("others");
        QTest::newRow("line") << R"(, "shores": [{"points": [[-0.3, -4], [0.4, 4]]}])" << "";
        QTest::newRow("polygon")
            << R"(, "shores": [{"closed": true, "points": [[0, -4], [0.5, 0], [0, 4]]}])" << "";
        QTest::newRow("collider")
            << ""
            << R"(, {"id": "wall", "transform": {"size": [0.01, 9], "rotation": 0.1}, "collider": {}})";
    }

    void shoresReflectAndLetNothingThrough() {
        QFETCH(QString, ripples);
        QFETCH(QString, others);
        Game walled(pond(ripples, others));
        Game open(pond(""));
        for (Game* game : {&walled, &open}) {
            game->click({-1, 0});
            game->seek(70);
        }
        QCOMPARE(energyBetween(fieldOf(walled), 90, 160), 0.0);
        QVERIFY(energyBetween(fieldOf(open), 90, 160) > 0);
        QVERIFY(energyBetween(fieldOf(walled), 0, 70) > 1.1 * energyBetween(fieldOf(open), 0, 70));
    }

    void rainWakesAndClicksDisturbIt() {
        Game calm(pond(""));
        Game rainy(withValue(pond(""), "pond", "ripples.rain", "1"));
        Game crossed(
            pond("", R"(, {"id": "duck", "floater": {}, "path": {"points": [[0, 0], [4, 0]]}})"));
        Game clicked(pond(""));
        clicked.setInputs({.inputs = {{.tick = 28, .click = Vec2(2, 1)}}});
        for (Game* game : {&calm, &rainy, &crossed, &clicked}) {
            game->seek(29);
            QCOMPARE(fieldOf(*game).isAtRest(), game == &calm);
        }
        QCOMPARE(-fieldOf(clicked).at(80 + 32, 48 - 16), fieldOf(clicked).peak());
    }

    void floatersBobWithIt() {
        Game game(pond("", R"(, {"id": "duck", "floater": {"bob": 0.25}})"));
        game.click({1, 0});
        Range lifts;
        while (game.tick() < 90) {
            game.step();
            const double lift = game.effects().waters().liftOf(game.cast(), game.state(), 0);
            QVERIFY(lift * fieldOf(game).at(80, 48) >= 0 && std::abs(lift) <= 0.25);
            lifts = {std::min(lifts.min, lift), std::max(lifts.max, lift)};
        }
        QVERIFY(lifts.min < -1.0 / 16 && lifts.max > 1.0 / 16);
    }

    void aSplashRunsAlongASurfaceAtACellATickAndLeavesTheSimAlone() {
        const Project project = projectWith(
            R"({"id": "sea", "transform": {"position": [0, -5], "size": [20, 10]}, "liquid": {}},
            {"id": "stone", "transform": {"position": [0, 3]}, "mass": {}})");
        Game game(project);
        Game flat(withValue(project, "sea", "liquid.waves.height", "0"));
        const RippleField& field = game.effects().waters().surfaces().at("sea").field;
        while (field.isAtRest() && game.tick() < 60)
            game.step();
        game.seek(game.tick() + 59);
        // The dent reaches 16 cells each way.
        QVERIFY(field.at(160 + 16 + 55, 0) != 0);
        QCOMPARE(field.at(160 + 16 + 60, 0), 0.0F);
        flat.seek(game.tick());
        QCOMPARE(game.state().hash(), flat.state().hash());
        QVERIFY(game.draw() != flat.draw());
    }

    void seekingBringsBackRipplesAcrossEditsAndClicks() {
        const Project project =
            withValue(pond(R"(, "damping": 0.999)"), "pond", "ripples.rain", "0.05");
        Game game(project);
        game.seek(130);
        game.click({1, 1});
        game.seek(200);
        game.edit(withValue(project, "pond", "ripples.shores", "[{}]"));
        game.seek(250);
        game.click({-2, 1});
        game.seek(300);
        const Canvas played = game.draw();
        for (const int detour : {500, 10, 135}) {
            game.seek(detour);
            game.seek(300);
            QVERIFY(game.draw() == played);
        }
    }

    void causticsLoopAndTileWithNoSeam() {
        QCOMPARE(Caustics().frames / Caustics().frameRate, 1.0 / 3);
        for (const CausticLoop::Recipe recipe : {CausticLoop::Recipe(), {9, 7, 0.1}, {13, 24, 1}}) {
            const CausticLoop loop(recipe);
            const double seam =
                difference(loop.frame(recipe.frames - 1), loop.frame(recipe.frames));
            QVERIFY(seam > 0);
            for (int n = 1; n < recipe.frames; ++n) {
                const double step = difference(loop.frame(n - 1), loop.frame(n));
                QVERIFY(seam <= step && step < 1.5 * seam);
            }

            const std::size_t side = loop.side();
            std::vector<std::uint8_t> turned;
            turned.reserve(side * side);
            for (std::size_t i = 0; i < side * side; ++i)
                turned.push_back(loop.frame(0)[i % side * side + i / side]);
            for (const std::span picture : {loop.frame(0), std::span<const std::uint8_t>(turned)}) {
                double largest = 0;
                for (std::size_t y = 1; y < side; ++y)
                    largest = std::max(largest, difference(picture.subspan((y - 1) * side, side),
                                                           picture.subspan(y * side, side)));
                QVERIFY(difference(picture.first(side), picture.last(side)) <= largest);
            }
        }
    }
};

DABBLE_SUITE(RipplesTest);

} // namespace dabble::test

#include "ripples_test.moc"
