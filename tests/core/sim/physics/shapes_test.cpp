#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void aBallRestsInsideAConcavePolygon() {
        Game game(projectWith(R"(
            {"id": "cup", "transform": {"size": [8, 8]},
             "collider": {"shape": "polygon", "points": [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0]]}},
            {"id": "ball", "collider": {"shape": "circle"}, "mass": {}, "transform": {"position": [0.1, 3]}})"));
        run(game, 400);
        // In a right angle, a circle's centre is √2 radii from the corner.
        COMPARE_NEAR(stateOf(game, "ball").position.x, 0, 0.02);
        COMPARE_NEAR(stateOf(game, "ball").position.y, std::sqrt(0.5), 0.03);
    }

    void aPolygonWithNoAreaStillPlays() {
        for (const char* points :
             {"[]", "[[0, 0], [1, 1], [2, 2]]", "[[0, 0], [1, 1], [1, 0], [0, 1]]"}) {
            Game game(projectWith(
                std::string(
                    R"({"id": "a", "mass": {}, "collider": {"shape": "polygon", "points": )") +
                points + "}}"));
            run(game, 60);
            COMPARE_NEAR(stateOf(game, "a").velocity.y, -30, 0.01);
        }
    }

    void childrenRideAndMirrorWithTheirParent() {
        Game game(projectWith(R"(
            {"id": "cart", "path": {"speed": 2, "points": [[0, 0], [2, 0]]}},
            {"id": "lamp", "parent": "cart", "transform": {"position": [0.5, 1]}},
            {"id": "a_flame", "parent": "lamp", "transform": {"position": [0.5, 2]}})"));
        run(game, 30);
        QVERIFY(length(stateOf(game, "a_flame").position - Vec2(1.5, 2)) < 1e-5);
        run(game, 60);
        QVERIFY(length(stateOf(game, "a_flame").position - Vec2(0.5, 2)) < 1e-5);
    }

    void aCircleOfParentsStillPlays() {
        Game game(projectWith(
            R"({"id": "a", "parent": "b"}, {"id": "b", "parent": "a", "transform": {"position": [1, 0]}})"));
        run(game, 5);
        QVERIFY(stateOf(game, "b").position == Vec2(1, 0));
    }
};

DABBLE_SUITE(ShapesTest);

} // namespace dabble::test

#include "shapes_test.moc"
