#include "core/effects/wiggle.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class WiggleTest : public QObject {
    Q_OBJECT

    /// A bar of one colour but for a clear corner, `size` units large.
    static Project bar(Vec2 size, const QString& components) {
        Project project =
            Scenario().add("a", {}, size, "'sprite': {'name': 's'}, " + components).project();
        addTestSprite(project, "s", int(size.x * 16), int(size.y * 16), 1);
        project.levels["main"].edit().background = Color(0x000000ff);
        return project;
    }

    /// How many separate patches the pixels of that kind make, corners not touching.
    static int patchesOf(const Canvas& canvas, bool background) {
        std::set<std::pair<int, int>> left;
        for (int y = 50; y < 130; ++y)
            for (int x = 120; x < 200; ++x)
                if ((canvas.row(y)[x] == 0xff000000) == background)
                    left.emplace(x, y);
        int patches = 0;
        for (; !left.empty(); ++patches)
            for (std::vector open = {left.extract(left.begin()).value()}; !open.empty();) {
                const auto [x, y] = open.back();
                open.pop_back();
                for (int n = 0; n < 9; ++n)
                    if ((background || n % 2 == 1) &&
                        left.erase({x + n % 3 - 1, y + n / 3 - 1}) > 0)
                        open.emplace_back(x + n % 3 - 1, y + n / 3 - 1);
            }
        return patches;
    }

private slots:
    void atTheDefaultsItIsTheFormula() {
        for (const double along : {-0.7, 0.0, 0.4})
            COMPARE_NEAR(wiggleOffset({}, 3.3, 2, along, 1.5),
                         std::sin((3.3 + along) * 4) * 0.05 * 2, 1e-15);
        QCOMPARE(wiggleOffset({}, 3.3, 0, 0.2), 0);
    }

    void stiffnessAndTheCapScaleIt() {
        const Wiggle wiggle{
            .period = 0.5, .amplitude = 1, .maxBend = 0.3, .stiffness = {1, 0.5, 0.1}};
        // Nose, a quarter along, and tail, of a body 2 long.
        for (const auto& [along, free] : {std::pair(1.0, 0.0), {0.5, 0.25}, {-1.0, 0.9}}) {
            const double wave = std::sin((5 + along) * 0.5) * free;
            COMPARE_NEAR(wiggleOffset(wiggle, 5, 0.2, along, 2), wave * 0.2, 1e-12);
            COMPARE_NEAR(wiggleOffset(wiggle, 5, 50, along, 2), wave * 0.3, 1e-12);
        }
    }

    void itDependsOnDistanceAndNotOnTheTimeTaken() {
        // The cap removes the speed's effect on the amplitude, which leaves only the phase.
        const auto after = [](int speed, int ticks) {
            Game game(bar({2, 0.5}, QString("'wiggle': {'amplitude': 9, 'max_bend': 0.2}, 'path': "
                                            "{'speed': %1, 'points': [[-3, 0], [9, 0]]}")
                                        .arg(speed)));
            run(game, ticks);
            return std::pair(game.draw(), stateOf(game, "a").wiggleDistance);
        };
        COMPARE_NEAR(after(1, 180).second, 3, 1e-9);
        COMPARE_NEAR(after(6, 30).second, 3, 1e-9);
        QVERIFY(after(1, 180).first == after(6, 30).first);
    }

    void aTeleportAddsNoDistance() {
        Game game(Scenario()
                      .floor()
                      .player({}, "'wiggle': {}")
                      .add("tail", {0, 1}, {3, 3}, "'parent': 'p', 'wiggle': {}")
                      .add("door", {0, 1}, {1, 2}, "'door': {'target': 'exit'}")
                      .add("exit", {3, 1}, {1, 2}, "")
                      .project());
        run(game, 20);
        run(game, 20, {Action::Up});
        COMPARE_NEAR(stateOf(game, "tail").position.x, 3, 0.01);
        COMPARE_NEAR(playerOf(game).wiggleDistance, 0, 0.05);
        COMPARE_NEAR(stateOf(game, "tail").wiggleDistance, 0, 0.05);
    }

    void seaweedSwaysByTimeAboutItsRoot() {
        Game game(bar({0.5, 3}, "'wiggle': {'drive': 'time', 'axis': 'down', 'wave_speed': 2, "
                                "'period': 1.5, 'amplitude': 0.25, 'stiffness': [1, 0]}"));
        run(game, 45);
        const Canvas& canvas = game.draw();
        for (int row = 1; row < 48; ++row) {
            const std::uint32_t* pixels = canvas.row(90 - 24 + row);
            const auto* first =
                std::find_if(pixels, pixels + 320, [](auto p) { return p != 0xff000000; });
            const double along = (row - 23.5) / 16;
            // The seaweed faces down towards its root, so its left is the picture's right.
            COMPARE_NEAR(double(first - pixels) + 4 - 160,
                         16 * std::sin((1.5 + along) * 1.5) * 0.5 * (0.5 - along / 3), 0.501);
            QCOMPARE(std::count(pixels, pixels + 320, *first), 8);
        }
    }

    void atAnyRotationItHasNoGapsAndNoNewColours() {
        for (const char* axis : {"right", "up", "left", "down"}) {
            const bool upright = axis[0] == 'u' || axis[0] == 'd';
            Project project = bar(
                upright ? Vec2(0.5, 3) : Vec2(3, 0.5),
                QString("'wiggle': {'drive': 'time', 'amplitude': 0.3, 'period': 3, 'axis': '%1'}")
                    .arg(axis));
            for (int turn = 0; turn < 12; ++turn) {
                Game game(
                    withValue(project, "a", "transform.rotation", std::to_string(turn * 0.53)));
                run(game, 7 * turn);
                const Canvas& canvas = game.draw();
                std::map<std::uint32_t, int> colors;
                for (int y = 0; y < 180; ++y)
                    for (int x = 0; x < 320; ++x)
                        ++colors[canvas.row(y)[x]];
                QCOMPARE(colors.size(), 2U);
                // A shear and a turn both keep areas.
                COMPARE_NEAR(320 * 180 - colors[0xff000000], 48 * 8 - 1, 12);
                QCOMPARE(patchesOf(canvas, true), 1);
                QVERIFY(patchesOf(canvas, false) <= 2); // The clear corner may cut a pixel off.
            }
        }
    }

    void aSmallIndexedFishGetsThePixelsOfAFullColourOne() {
        std::array<std::uint8_t, 12 * 5 + 3> indices{};
        std::array<std::uint32_t, 256> colors{};
        for (std::uint8_t i = 0; i < 12 * 5; ++i) {
            indices[i] = i;
            colors[i] = i % 7 == 0 ? 0 : 0xff000000 | i * 0x030201U;
        }
        std::array<std::int32_t, 12> shifts{};
        for (std::size_t i = 0; i < shifts.size(); ++i)
            shifts[i] = std::int32_t(2 * fixedOne * std::sin(double(i)));
        for (int n = 0; n < 60; ++n) {
            // Some fish hang over each edge of the canvas.
            const DrawQuad quad{.left = n % 30 - 8,
                                .top = n % 23 - 4,
                                .width = 6 + n % 13,
                                .height = 3 + n % 5,
                                .rotation = float(n % 20) / 3,
                                .tint = 0xc0c08040,
                                .mirrored = n % 2 == 0};
            const auto drawn = [&](const Texture& texture) {
                Canvas canvas(24, 18);
                blit(canvas, 0, 18, quad, texture, {shifts.data(), 2 * fixedOne});
                return canvas;
            };
            QVERIFY(drawn({indices.data(), colors.data(), nullptr, 12, 12, 5}) ==
                    drawn({nullptr, nullptr, colors.data(), 12, 12, 5}));
        }
    }

    void everyFishOfASchoolIsDrawn() {
        Game game(bar({0.25, 0.25}, "'wiggle': {}, 'school': {'count': 12, 'spacing': 1.5}"));
        run(game, 20);
        const Canvas& canvas = game.draw();
        for (const Fish& fish : game.state().components.of<SchoolState>().at("a").fish) {
            const Vec2 pixel = Projection({}, 16, 320, 180).snappedToCanvas(fish.position);
            QVERIFY(canvas.row(int(pixel.y))[int(pixel.x)] != 0xff000000 ||
                    canvas.row(int(pixel.y) - 1)[int(pixel.x)] != 0xff000000);
        }
    }
};

DABBLE_SUITE(WiggleTest);

} // namespace dabble::test

#include "wiggle_test.moc"
