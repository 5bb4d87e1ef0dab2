#include "core/model/io/json_writer.h"
#include "core/render/scene/tiles/map_picture.h"
#include "core/render/scene/tiles/reduced_chunks.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class TileDrawingTest : public QObject {
    Q_OBJECT

    static std::uint32_t texel(int x, int y) {
        return 0xff000080 | unsigned(x) << 16 | unsigned(y) << 8;
    }

    static int redOf(std::uint32_t pixel) { return Color::fromArgb(pixel).r; }

    static Sprite sheet(int width, int height) {
        Image image = Image::fullColor(width, height);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                image.colors()[image.offset(x, y)] = texel(x, y);
        return {.frames = {{.width = width, .height = height}}, .image = image};
    }

    /// The world's origin is at the pixel (160, 90).
    static Project withSheet(const std::string& level) {
        Project project = projectOf(level);
        project.sprites["sheet"] = sheet(36, 36);
        project.tilesets["t"] = Tileset{.sprite = "sheet", .margin = 1, .spacing = 2};
        return project;
    }

    static Project oneTile(const std::string& tile) {
        return withSheet(R"({"layers": [{"name": "g", "tilesets": ["t"]}], "tiles": {"g": [)" +
                         jsonString("0: " + tile) + "]}}");
    }

    static Layer& layerOf(Project& project) {
        return *project.levels["main"].edit().editLayer("g");
    }

private slots:
    void drawsAllEightOrientationsOfAnyShape() {
        for (const auto& [width, height] : {std::pair(16, 16), {5, 8}, {8, 5}, {3, 7}}) {
            for (int bits = 0; bits < 8; ++bits) {
                const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
                Project project = oneTile("0");
                project.tilesets["t"].edit().tileSize = Vec2(width, height);
                layerOf(project).grid.set(0, 0, Cell(0, 0, flips));
                const Canvas map = drawMap(Cast(project, "main"));
                QCOMPARE(map.width(), flips.diagonal ? height : width);
                for (int at = 0; at < width * height; ++at) {
                    const int x = at % map.width();
                    const int y = at / map.width();
                    const int u = flips.horizontal ? map.width() - 1 - x : x;
                    const int v = flips.vertical ? map.height() - 1 - y : y;
                    QCOMPARE(map.row(y)[x],
                             flips.diagonal ? texel(1 + v, 1 + u) : texel(1 + u, 1 + v));
                }
            }
        }
    }

    void anEnlargedImageMovesNoTile() {
        Project project = oneTile("1001 1 1000");
        const Canvas before = drawMap(Cast(project, "main"));
        QCOMPARE(before.row(0)[0], texel(19, 19));
        project.sprites["sheet"] = sheet(90, 72);
        QVERIFY(drawMap(Cast(project, "main")) == before);
    }

    void animatesByTick() {
        Project project = oneTile("0");
        project.tilesets["t"].edit().tiles = {
            {.animation = {{.tile = 1, .duration = 0.1}, {.tile = 1000, .duration = 0.2}}}};
        Game game(project);
        for (int tick = 0; tick < 40; ++tick, game.step())
            QCOMPARE(game.draw().row(90)[160], tick % 18 < 6 ? texel(19, 1) : texel(1, 19));
    }

    void parallaxAndOffsetMoveALayer() {
        Project project = oneTile("0");
        layerOf(project).offset = {1, 0.5};
        layerOf(project).parallax = {0.5, 0};
        Canvas canvas(320, 180);
        Game(project).draw(canvas, {.centre = Vec2(4, 100)});
        QCOMPARE(canvas.row(90 - 8)[160 + 16 - 32], texel(1, 1));
    }

    void layersOutrankZAndTintWhatIsInThem() {
        Project project = withSheet(R"({"background": "000000",
            "layers": [{"name": "back", "kind": "entities"}, {"name": "g", "tilesets": ["t"]}],
            "tiles": {"g": ["0: 0"]}, "entities": [{"id": "a", "layer": "back",
            "transform": {"z": 9, "size": [2.25, 2.25]}, "sprite": {"name": "sheet"}}]})");
        const auto centre = [&] { return Game(project).draw().row(90)[160]; };
        QCOMPARE(centre(), texel(1, 1));
        layerOf(project).visible = false;
        QCOMPARE(centre(), texel(18, 18));
        Layer& back = *project.levels["main"].edit().editLayer("back");
        back.tint = Color(0xff00ffff);
        back.opacity = 0.5;
        QCOMPARE(centre(), 0xff090040U);
        layerOf(project).visible = true;
        project.levels["main"].edit().edit("a")->layer.clear();
        QCOMPARE(centre(), texel(18, 18));
    }

    void aReducedViewShowsTheMeanOfWhatEachPixelCovers() {
        Project project = oneTile("");
        for (int at = 0; at < 64 * 64; ++at) {
            const auto bits = static_cast<int>(RandomKey().with(at).bits() & 0xff);
            if (bits >= 32)
                layerOf(project).grid.set(
                    at % 64 - 32, at / 64 - 32,
                    Cell(bits % 2 + (bits & 2) * 500, 0,
                         {(bits & 4) != 0, (bits & 8) != 0, (bits & 16) != 0}));
        }
        Game game(project);
        Canvas whole(1024, 1024);
        game.draw(whole, {});
        for (int reduction = 2; reduction <= 64; reduction *= 2) {
            Canvas small(1024 / reduction, 1024 / reduction);
            game.draw(small, {.reduction = reduction});
            for (int at = 0; at < small.width() * small.height(); at += 7) {
                const int x = at % small.width();
                const int y = at / small.width();
                double red = 0;
                for (int i = 0; i < reduction * reduction; ++i)
                    red += redOf(
                        whole.row(y * reduction + i / reduction)[x * reduction + i % reduction]);
                // Each halving may round up.
                COMPARE_NEAR(redOf(small.row(y)[x]), red / reduction / reduction,
                             0.5 + std::log2(reduction) / 2);
            }
        }
    }

    void aReducedViewFollowsEveryEdit() {
        Project project = oneTile("0");
        addTestSprite(project, "sheet", 36, 36, 1);
        Game game(project);
        const auto shownAfterEdit = [&] {
            game.edit(project);
            Canvas canvas(8, 8);
            game.draw(canvas, {.reduction = 16});
            return canvas.row(4)[4];
        };
        QCOMPARE(shownAfterEdit(), 0xff204060);
        project.palettes["sheet"].edit().colors[1] = white;
        QCOMPARE(shownAfterEdit(), 0xffffffff);
        layerOf(project).tint = Color(0x00ff00ff);
        QCOMPARE(shownAfterEdit(), 0xff00ff00);
        layerOf(project).grid.set(1, 0, Cell(0));
        layerOf(project).grid.set(0, 0, {});
        QCOMPARE(shownAfterEdit(), Level().background.argb());
    }

    void reducedChunksStayWithinTheirBudget() {
        Project project = oneTile("");
        constexpr int chunks = 1500;
        for (int x = 0; x < 32 * chunks; x += 32) {
            layerOf(project).grid.set(x, 0, Cell(0));
            layerOf(project).grid.set(x + 31, 31, Cell(0));
        }
        constexpr std::size_t chunkBytes = std::size_t{128} * 128 * 4;
        static_assert(chunks * chunkBytes > ReducedChunks::budget * 3 / 2);
        ReducedChunks reduced;
        DrawList list;
        for (int x = 0; x < 32 * chunks; x += 32) {
            list.clear(Projection({}, 4, 0, 0), 1, 1, 4);
            reduced.start(project, {});
            reduced.add(list, project, layerOf(project), {x, 0, x + 32, 32}, 0xffffffff);
            QVERIFY(reduced.bytes() >= chunkBytes &&
                    reduced.bytes() < ReducedChunks::budget + 2 * chunkBytes);
        }
    }

    void aRepeatedImageIsReducedAcrossAWideView() {
        Project project = withSheet(
            R"({"layers": [{"name": "sky", "kind": "image", "sprite": "sheet", "repeat_x": true}]})");
        project.sprites["sheet"] = sheet(100, 64);
        Canvas canvas(2000, 2);
        Game(project).draw(canvas, {.reduction = 64});
        for (int x = 0; x < 2000; ++x)
            QCOMPARE(canvas.row(1)[x], texel((x * 64 + 32) % 100, 32));
    }

    void aConcavePolygonIsFilledInPlaceOfItsBox() {
        const auto drawn = [](const std::string& collider) {
            return Game(projectWith(
                            R"({"id": "a", "transform": {"size": [3, 2.0625]}, "collider": )" +
                            collider + "}"))
                .draw();
        };
        const Canvas box = drawn("{}");
        QVERIFY(
            drawn(
                R"({"shape": "polygon", "points": [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]})") ==
            box);
        const Canvas notched = drawn(
            R"({"shape": "polygon", "points": [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0], [-0.5, 0.5]]})");
        QCOMPARE(notched.row(80)[160], Level().background.argb());
        for (const auto& [x, y] : {std::pair(140, 84), {180, 84}, {160, 98}})
            QCOMPARE(notched.row(y)[x], box.row(y)[x]);
    }

    void aMapThatIsNothingOrTooLargeIsRefused() {
        VERIFY_CONTAINS(errorOf([] { drawMap(Cast(oneTile(""), "main")); }), "no map to draw");
        VERIFY_CONTAINS(errorOf([] { drawMap(Cast(oneTile("0 @9999 0"), "main")); }),
                        "160000 by 16");
    }
};

DABBLE_SUITE(TileDrawingTest);

} // namespace dabble::test

#include "tile_drawing_test.moc"
