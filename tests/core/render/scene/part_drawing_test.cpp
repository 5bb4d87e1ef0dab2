#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PartDrawingTest : public QObject {
    Q_OBJECT

    /// The top left of the first pixels of a colour.
    static Vec2 cornerOf(const Canvas& canvas, Color color) {
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                if (canvas.row(y)[x] == color.argb())
                    return Vec2(x, y);
        return {-1, -1};
    }

private slots:
    void partsHoldStillOnTheirParentAndTheParentOnTheScreen() {
        for (const double offset : {0.21, 1.0 / 64, 0.5 / 16}) {
            const QString look = "'sprite': {'name': '%1', 'fit': 'natural', 'offset': [%2, %2]}";
            Project project = Scenario()
                                  .floor()
                                  .player({0.013, 0}, "'agility': {'foot_speed': 1.7}, " +
                                                          look.arg("a").arg(offset))
                                  .add("hat", {offset, 2 + offset}, {1, 1},
                                       "'parent': 'p', " + look.arg("b").arg(0))
                                  .add("plume", {0.11, 3.07}, {1, 1},
                                       "'parent': 'hat', " + look.arg("c").arg(offset))
                                  .project();
            const std::map<std::string, Color> colors = {
                {"a", Color(0xff0000ff)}, {"b", Color(0x00ff00ff)}, {"c", Color(0x0000ffff)}};
            for (const auto& [name, color] : colors) {
                addTestSprite(project, name, 7, 8, 1);
                project.palettes.at(name).edit().colors[1] = color;
            }
            Game game(project);
            run(game, 30, {Action::Right});
            const Canvas first = game.draw();
            for (int tick = 0; tick < 60; ++tick) {
                run(game, 1, {Action::Right, Action::Jump});
                for (const auto& [name, color] : colors) {
                    QVERIFY(cornerOf(first, color).x > 0);
                    QCOMPARE(cornerOf(game.draw(), color), cornerOf(first, color));
                }
            }
        }
    }
};

DABBLE_SUITE(PartDrawingTest);

} // namespace dabble::test

#include "part_drawing_test.moc"
