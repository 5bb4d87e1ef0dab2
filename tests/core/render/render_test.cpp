#include "core/render/raster/quad_mapping.h"
#include "editor/document/content/templates.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRect>
#include <hwy/targets.h>
#include <rapidcheck.h>
#include <set>

namespace dabble::test {

class RenderTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t ground = 0xff14202e;
    static constexpr std::uint32_t firstFrame = 0xff204060;

    static std::uint32_t times(std::uint32_t color, std::uint32_t factors) {
        std::uint32_t result = 0;
        for (int shift = 0; shift < 32; shift += 8)
            result |= std::lround((color >> shift & 255) * (factors >> shift & 255) / 255.0)
                      << shift;
        return result;
    }

    /// Every pixel of the canvas, one at a time, with no clipping and no vectors.
    static void plainBlit(Canvas& canvas, const DrawQuad& quad, const Texture& texture,
                          const Bend& bend) {
        const QuadMapping mapping(quad, texture, bend, canvas.width(), 0, canvas.height());
        for (int y = 0; y < canvas.height(); ++y) {
            for (int x = 0; x < canvas.width(); ++x) {
                const std::int64_t u = mapping.u.at(x, y) >> 16;
                if (u < 0 || u >= mapping.u.extent)
                    continue;
                const std::int64_t v =
                    (mapping.v.at(x, y) + (bend.shifts ? bend.shifts[u] : 0)) >> 16;
                if (v < 0 || v >= mapping.v.extent)
                    continue;
                const std::int64_t at = v % texture.height * texture.stride + u % texture.width;
                const std::uint32_t texel = texture.colors
                                                ? times(texture.colors[at] | 0xff000000,
                                                        (texture.colors[at] >> 24) * 0x01010101)
                                                : texture.palette[texture.indices[at]];
                const std::uint32_t color = times(texel, quad.tint);
                canvas.row(y)[x] = color + times(canvas.row(y)[x], (~color >> 24) * 0x01010101);
            }
        }
    }

    static Project spriteAt(const std::string& rest) {
        Project project = projectWith(R"({"id": "a", "sprite": {"name": "s"}, )" + rest + "}");
        addTestSprite(project, "s", 32, 8, 2);
        return project;
    }

    /// The first and last column and row that show `color`.
    static QRect extentOf(const Canvas& canvas, std::uint32_t color) {
        QRect extent;
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                if (canvas.row(y)[x] == color)
                    extent |= QRect(x, y, 1, 1);
        return extent;
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyTargetBlitsAsThePlainReferenceDoes() {
        QVERIFY(rc::check([] {
            const auto between = [](int low, int high) {
                return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
            };
            RandomKey key = RandomKey().with(between(0, 1 << 20));
            const auto word = [&] { return std::uint32_t((key = key.with(1)).bits()); };
            const auto premultipliedWord = [&] {
                return times(word() | 0xff000000, (word() & 255) * 0x01010101);
            };
            std::vector<std::uint32_t> palette(256);
            std::vector<std::uint32_t> colors(256);
            std::vector<std::uint8_t> indices(259);
            std::vector<std::int32_t> shifts(64);
            std::generate(palette.begin(), palette.end(), premultipliedWord);
            std::generate(colors.begin(), colors.end(), word);
            std::generate(indices.begin(), indices.end(), word);
            std::generate(shifts.begin(), shifts.end(),
                          [&] { return int(word() % (6 * fixedOne)) - 3 * fixedOne; });

            const Texture texture{
                indices.data(), palette.data(), between(0, 1) ? colors.data() : nullptr, 16,
                between(1, 16), between(1, 16)};
            const DrawQuad quad{.left = between(-20, 30),
                                .top = between(-20, 30),
                                .width = between(1, 64),
                                .height = between(1, 64),
                                .rotation = float(between(0, 1) * between(-400, 400)) / 100,
                                .tint = between(0, 1) ? 0xffffffff : premultipliedWord(),
                                .mirrored = between(0, 1) == 1,
                                .tiled = between(0, 1) == 1};
            const Bend bend = between(0, 1) ? Bend{shifts.data(), 3 * fixedOne} : Bend();
            Canvas start(45, 37);
            std::generate(start.row(0), start.row(37), premultipliedWord);
            Canvas expected = start;
            plainBlit(expected, quad, texture, bend);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                Canvas actual = start;
                blit(actual, 0, 37, quad, texture, bend);
                RC_ASSERT(actual == expected);
            }
            hwy::SetSupportedTargetsForTest(0);
        }));
    }

    void everyTargetAndThreadCountDrawsTheSameSample() {
        std::optional<Canvas> first;
        int threads = 1;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Game game(loadSample("cove"));
            game.setThreadCount(threads++);
            game.seek(200);
            QVERIFY2(game.draw() == first.value_or(game.draw()), hwy::TargetName(target));
            first = game.draw();
        }
    }

    void aSpriteLandsPixelForPixel() {
        Game game(spriteAt(R"("transform": {"position": [1, 2], "size": [2, 0.5]})"));
        const QRect expected(160 + 16 - 16, 90 - 32 - 4, 32, 8);
        QCOMPARE(extentOf(game.draw(), firstFrame), expected);
        QCOMPARE(game.draw().row(expected.top())[expected.left()], ground);
        game.seek(6);
        QCOMPARE(extentOf(game.draw(), firstFrame + 0x101000), expected);
    }

    void turnsCounterClockwiseAndScales() {
        Game game(spriteAt(R"("transform": {"size": [4, 1], "rotation": 1.5707963267948966})"));
        QCOMPARE(extentOf(game.draw(), firstFrame), QRect(152, 58, 16, 64));
        // The clear top left texel is now two by two pixels at the bottom left.
        QCOMPARE(game.draw().row(120)[153], ground);
        QCOMPARE(game.draw().row(119)[153], firstFrame);
    }

    void wiggleBendsEachColumnByTheFormula_data() {
        QTest::addColumn<int>("direction");
        QTest::newRow("right") << 1;
        QTest::newRow("left") << -1;
    }

    void wiggleBendsEachColumnByTheFormula() {
        QFETCH(int, direction);
        Game game(spriteAt(R"("transform": {"size": [2, 0.5]},
            "wiggle": {"period": 3, "amplitude": 0.25},
            "path": {"speed": 2, "points": [[0, 0], [)" +
                           std::to_string(9 * direction) + ", 0]]}"));
        game.seek(60);
        const Canvas& canvas = game.draw();
        for (int column = 1; column < 32; ++column) {
            const double along = (column - 15.5) / 16;
            const int x = int(160 + direction * (2 + along) * 16);
            std::vector<int> rows;
            for (int y = 0; y < canvas.height(); ++y)
                if (canvas.row(y)[x] == firstFrame)
                    rows.push_back(y);
            QCOMPARE(rows.size(), 8U);
            COMPARE_NEAR(90 - (rows.front() + 4), 16 * std::sin((2 + along) * 3) * 0.25 * 2, 0.501);
        }
    }

    void particlesGoBeforeAndBehindEntities() {
        const Project project = spriteAt(R"("transform": {"size": [2, 0.5], "z": 5},
            "emitters": [{"spawn_rate": 600, "scale": 0.25, "z_index": -1}])");
        Game game(project);
        game.seek(3);
        QCOMPARE(game.draw().row(90)[160], firstFrame);
        game.edit(withValue(project, "a", "emitters.0.z_index", "[-1, 1]"));
        QCOMPARE(game.draw().row(90)[160], 0xffffffff);
    }

    void particlesTakeTexturesColourMapsAndLight() {
        Project project = projectOf(R"({"ambient": "ff0000", "entities": [{"id": "a", "emitters": [
            {"spawn_rate": 3000, "texture": ["s"], "color_map": ["s", "cyan"], "lit": 0,
             "position": {"x": [-9, 9], "y": [-5, 5]}}]}]})");
        addTestSprite(project, "s", 2, 2, 1);
        project.palettes["cyan"] = Palette{.colors = {Color(), Color(0x11ffffff)}};
        Game game(project);
        game.seek(2);
        const auto colors = [&] {
            const Canvas& canvas = game.draw();
            return std::set(canvas.row(0), canvas.row(canvas.height()));
        };
        QCOMPARE(colors(), (std::set{ground, firstFrame, 0xff11ffffU}));
        game.edit(withValue(project, "a", "emitters.0.lit", "1"));
        QCOMPARE(colors(), (std::set{ground, 0xff200000U, 0xff110000U}));
    }

    void aFollowedPlayerNeverJitters() {
        Game game(spriteAt(R"("transform": {"size": [0.8125, 0.4375]}, "mass": {}, "player": {},
                              "agility": {"foot_speed": 1.234})"));
        const QRect start = extentOf(game.draw(), firstFrame);
        for (int tick = 0; tick < 5; ++tick) {
            run(game, 1, {Action::Right});
            QCOMPARE(extentOf(game.draw(), firstFrame), start);
        }
    }
};

DABBLE_SUITE(RenderTest);

} // namespace dabble::test

#include "render_test.moc"
