#include "core/model/math/random.h"
#include "core/sim/creatures/neighbours.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class SchoolTest : public QObject {
    Q_OBJECT

    /// The water is 20 by 10, about the origin.
    static Scenario tank(const QString& school) {
        return Scenario()
            .add("water", {}, {20, 10}, "'liquid': {'default_buoyancy': {'upthrust': 0}}")
            .add("fish", {-4, 0}, {0.5, 0.25}, "'wiggle': {}, 'school': {" + school + "}");
    }

    static const std::vector<Fish>& fishOf(const Game& game) {
        return game.state().components.of<SchoolState>().at("fish").fish;
    }

    /// Alignment over ten seconds: 1 if all fish swim one way, near 0 if their headings differ.
    static double orderOf(const QString& school) {
        Game game(withValue(tank(school).project(), "water", "transform.size", "[200, 200]"));
        run(game, 600);
        double order = 0;
        for (int tick = 0; tick < 600; ++tick, game.step()) {
            Vec2 sum;
            for (const Fish& fish : fishOf(game))
                sum += fish.direction;
            order += length(sum) / double(fishOf(game).size()) / 600;
        }
        return order;
    }

private slots:
    void fishStayInTheirLiquidAndOutOfSolids() {
        Game game(tank("'count': 80, 'range': 0, 'speed': 4").solid("rock", {}, {3, 4}).project());
        double rightmost = -9;
        for (int tick = 0; tick < 900; ++tick) {
            game.step();
            for (const Fish& fish : fishOf(game)) {
                QVERIFY((Box{{}, {19.501, 9.501}}.contains(fish.position)));
                QVERIFY(!(Box{{}, {3, 4}}.contains(fish.position)));
                rightmost = std::max(rightmost, fish.position.x);
            }
        }
        QVERIFY(rightmost > 4);
    }

    void oneFishWandersWithinItsRangeAndIsTheEntity() {
        Game game(tank("'count': 1, 'range': 3").project());
        std::set<std::pair<long, long>> visited;
        for (int tick = 0; tick < 3600; ++tick) {
            game.step();
            const Vec2 place = stateOf(game, "fish").position;
            QVERIFY(place == fishOf(game).front().position);
            QVERIFY(length(place - Vec2(-4, 0)) < 3.5);
            visited.emplace(std::lround(place.x), std::lround(place.y));
        }
        QVERIFY(visited.size() > 10);
        COMPARE_NEAR(stateOf(game, "fish").wiggleDistance, 1.5 * 60, 9);
    }

    void theyLineUpOnlyIfTheyHeedEachOther() {
        QVERIFY(orderOf("'count': 40, 'range': 12") > 0.8);
        QVERIFY(orderOf("'count': 40, 'range': 12, 'alignment': 0, 'cohesion': 0") < 0.4);
    }

    void theyFleeThePlayer() {
        const auto nearest = [](const char* distance) {
            Game game(tank(QString("'count': 30, 'range': 4, 'flee_distance': ") + distance)
                          .player({-1, -0.75})
                          .project());
            run(game, 90);
            double least = 99;
            double fastest = 0;
            for (int tick = 0; tick < 900; ++tick, game.step())
                for (const Fish& fish : fishOf(game)) {
                    least = std::min(least, length(fish.position - playerOf(game).position));
                    fastest = std::max(fastest, fish.speed);
                }
            return std::pair(least, fastest);
        };
        QVERIFY(nearest("0").first < 0.5);
        const auto [least, fastest] = nearest("2.5");
        QVERIFY(least > 1);
        QVERIFY(fastest > 1.5 * 1.5 && fastest <= 1.5 * 2.5);
    }

    void theGridFindsWhatAllPairsDo() {
        std::vector<Fish> fish(300);
        for (std::size_t i = 0; i < fish.size(); ++i)
            fish[i].position = Vec2(RandomKey().with(i).fraction() - 0.5,
                                    RandomKey().with(i).with(1).fraction() - 0.5) *
                               24;
        const Neighbours grid(fish, 1.5, 0.5);
        for (std::size_t i = 0; i < fish.size(); ++i) {
            double count = 0;
            Vec2 sum;
            for (const Fish& other : fish)
                if (const Vec2 way = other.position - fish[i].position;
                    &other != &fish[i] && length(way) < 1.5) {
                    ++count;
                    sum += way;
                }
            QCOMPARE(grid.around(i, 0).count, count);
            QVERIFY(length(grid.around(i, 0).toMiddle * count - sum) < 1e-9);
        }
    }

    void aNewCountKeepsTheFishThatAreThere() {
        const Project project = tank("'count': 10").project();
        Game game(project);
        run(game, 50);
        const std::vector<Fish> before = fishOf(game);
        game.edit(withValue(project, "fish", "school.count", "30"));
        QCOMPARE(fishOf(game).size(), 30U);
        QVERIFY(std::equal(before.begin(), before.end(), fishOf(game).begin()));
    }

    void aPlayerCanSwimAsAFish() {
        Game game(
            Scenario().water(40).player({0, 20}, "'agility': {'swim_style': 'fish'}").project());
        run(game, 120, {Action::Left, Action::Down});
        QVERIFY(playerOf(game).mirrored);
        COMPARE_NEAR(playerOf(game).rotation, pi / 4, 1e-5);
        QVERIFY(length(playerOf(game).velocity - Vec2(-4, -4) / std::sqrt(2)) < 0.01);
        run(game, 240);
        COMPARE_NEAR(playerOf(game).rotation, 0, 1e-5);
        COMPARE_NEAR(length(playerOf(game).velocity), 0, 1e-3);
    }
};

DABBLE_SUITE(SchoolTest);

} // namespace dabble::test

#include "school_test.moc"
