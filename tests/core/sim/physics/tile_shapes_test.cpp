#include "core/model/checks/check.h"
#include "core/model/math/polygon.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <random>

namespace dabble::test {

class TileShapesTest : public QObject {
    Q_OBJECT

    /// Rows of digits from the origin downwards, with `.` for no tile and a space after each.
    static Project withTiles(Project project, std::vector<Tile> tiles, const QString& rows,
                             Vec2 tileSize = {16, 16}, Flips flips = {}) {
        addTestSprite(project, "s", 320, 32, 1);
        project.tilesets["t"] =
            Tileset{.sprite = "s", .tileSize = tileSize, .tiles = std::move(tiles)};
        Layer layer{.name = "l", .tilesets = {"t"}};
        const QStringList lines = rows.split(' ');
        for (int y = 0; y < lines.size(); ++y)
            for (int x = 0; x < lines[y].size(); ++x)
                layer.grid.set(
                    x, y, lines[y][x] == '.' ? Cell() : Cell(lines[y][x].digitValue(), 0, flips));
        project.levels.at("main").edit().layers = {layer};
        return project;
    }

    static TileShape box(double x, double y, double width, double height) {
        return {.points = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
    }

    static double heightAt(const Project& project, double x) {
        const auto hit = Solids(Cast(project, "main")).firstHit(terrainEntity, {x, 10}, {x, -10});
        return hit ? 10 - hit->gap : -10;
    }

    /// `east` begins at x = 10, and its origin is two units lower.
    static Project twoLevels(bool eastHasPlayer = true) {
        Project project =
            Scenario().floor().player({8, 0}, "'agility': {}, 'health': {}").project();
        Level& west = project.levels.at("main").edit();
        west.map = MapArea{.corner = {0, -160}, .size = {160, 320}};
        west.world = WorldPlace();
        Level east = west;
        east.world->position = {160, 32};
        east.edit("floor")->transform.position.y += 2;
        if (!eastHasPlayer)
            east.entities.pop_back();
        project.levels["east"] = east;
        project.settings.startLevel = "main";
        return project;
    }

private slots:
    void shapesFlipWithTheirTiles() {
        const std::vector<Tile> ramp = {
            {.id = 0, .shapes = {{.points = {{0, 16}, {16, 16}, {16, 12}}}}}};
        const auto heightWith = [&](Flips flips, double x) {
            return heightAt(withTiles(projectWith(""), ramp, "0", {16, 16}, flips), x);
        };
        COMPARE_NEAR(heightWith({}, 0.75), -1 + 0.1875, 1e-9);
        COMPARE_NEAR(heightWith({.horizontal = true}, 0.75), -1 + 0.0625, 1e-9);
        COMPARE_NEAR(heightWith({.vertical = true}, 0.75), 0, 1e-9);
        COMPARE_NEAR(heightWith({.diagonal = true}, 0.875), -0.5, 1e-9);
        QCOMPARE(heightWith({.diagonal = true}, 0.5), -10);
    }

    void aLargeTileIsSolidAllOverEvenInTheNextChunk() {
        const Project project =
            withTiles(projectWith(""), {{.id = 0, .collision = TileCollision::Solid}},
                      QString(31, '.') + "0", {32, 32});
        COMPARE_NEAR(heightAt(project, 32.5), 1, 1e-9);
        QCOMPARE(heightAt(project, 33.5), -10);
        QVERIFY(Terrain(Cast(project, "main")).shapeAt({32.5, 0.5}) == TileCollision::Solid);
    }

    void aPlayerWalksOverSeamsAsOverOneFloor() {
        const Project walker = Scenario().player({2, 2}, "'agility': {}").project();
        const auto endOf = [](const Project& project) {
            Game game(project);
            run(game, 60);
            run(game, 400, {Action::Right});
            return playerOf(game).position.x;
        };
        const double plain = endOf(
            withTiles(walker, {{.id = 0, .collision = TileCollision::Solid}}, QString(90, '0')));
        QVERIFY(plain > 34);
        COMPARE_NEAR(endOf(withTiles(walker,
                                     {{.id = 0, .shapes = {box(0, 0, 16, 8)}},
                                      {.id = 1, .collision = TileCollision::Solid}},
                                     QString("001").repeated(30))),
                     plain, 0.01);
        COMPARE_NEAR(endOf(withTiles(walker, {{.id = 0, .collision = TileCollision::Solid}},
                                     QString(90, '0'), {32, 32})),
                     plain, 0.01);
    }

    /// By Green's theorem, closed outlines enclose the sum of their shapes' areas.
    void outlinesAreClosedAcrossChunks() {
        std::mt19937 random(8);
        const std::vector<Tile> tiles = {
            {.id = 0, .collision = TileCollision::Solid},
            {.id = 1, .collision = TileCollision::LowUp},
            {.id = 2, .shapes = {box(0, 8, 16, 8), box(4, 0, 4, 12)}},
            {.id = 3, .shapes = {box(-16, 0, 48, 16)}},
            {.id = 4, .shapes = {{.points = {{2, 16}, {8, 4}, {14, 16}}}}}};
        const std::array areas = {1.0, 0.25, 0.5 + 48.0 / 256, 3.0, 72.0 / 256};
        for (int round = 0; round < 10; ++round) {
            Project project = withTiles(projectWith(""), tiles, "");
            TileGrid& grid = project.levels.at("main").edit().layers[0].edit().grid;
            for (int i = 0; i < 120; ++i)
                grid.set(int(random() % 12) - 6, int(random() % 12) - 6,
                         Cell(int(random() % 5), 0,
                              {random() % 2 == 0, random() % 2 == 0, random() % 2 == 0}));
            double expected = 0;
            grid.forEach([&](int, int, Cell cell) { expected += areas[cell.tile()]; });
            double area = 0;
            Vec2 sum;
            Terrain(Cast(project, "main"))
                .forEachEdgeIn({{-99, -99}, {99, 99}}, [&](const TerrainEdge& edge) {
                    area += (edge.from.x * edge.to.y - edge.to.x * edge.from.y) / 2;
                    sum += edge.to - edge.from;
                });
            COMPARE_NEAR(area, expected, 1e-9);
            COMPARE_NEAR(length(sum), 0, 1e-9);
        }
    }

    void aSolidLayerSparesTilesThatSayOtherwise() {
        Project project = withTiles(
            projectWith(""),
            {{.id = 1, .collision = TileCollision::SlopeUp}, {.id = 2, .role = TileRole::Hazard}},
            "012");
        project.levels.at("main").edit().layers[0].edit().solid = true;
        COMPARE_NEAR(heightAt(project, 0.5), 0, 1e-9);
        COMPARE_NEAR(heightAt(project, 1.5), -0.5, 1e-9);
        QCOMPARE(heightAt(project, 2.5), -10);
    }

    void aLadderOfTilesIsClimbedAndStoodOn() {
        Game game(withTiles(
            Scenario().player({1.3, -4}, "'agility': {}").project(),
            {{.id = 0, .collision = TileCollision::Solid}, {.id = 1, .role = TileRole::Ladder}},
            ".1. .1. .1. .1. 000"));
        run(game, 10);
        run(game, 30, {Action::Up});
        COMPARE_NEAR(feetOf(game), -4 + Agility().climbSpeed / 2, 0.1);
        COMPARE_NEAR(playerOf(game).position.x, 1.5, 1e-6);
        run(game, 60, {Action::Up});
        run(game, 30);
        COMPARE_NEAR(feetOf(game), 0, 0.03);
        QCOMPARE(playerOf(game).player.stance, Stance::Grounded);
        run(game, 90, {Action::Down});
        COMPARE_NEAR(feetOf(game), -4, 0.03);
    }

    void aHazardTileHurtsWhetherOrNotItIsSolid() {
        for (const char* rows : {"..... ..... 00020", "..... ...1. 00000"}) {
            Game game(
                withTiles(Scenario().player({1, -2}, "'agility': {}, 'health': {}").project(),
                          {{.id = 0, .collision = TileCollision::Solid},
                           {.id = 1, .role = TileRole::Hazard},
                           {.id = 2, .collision = TileCollision::Solid, .role = TileRole::Hazard}},
                          rows));
            run(game, 30);
            QCOMPARE(playerOf(game).damage, 0);
            run(game, 40, {Action::Right});
            QCOMPARE(playerOf(game).damage, 1);
        }
    }

    void aJumpGoesOnInTheNextLevelAndRewinds() {
        Project alone = twoLevels();
        alone.levels.erase("east");
        Game game(twoLevels());
        Game peer(alone);
        for (Game* one : {&game, &peer}) {
            run(*one, 15, {Action::Right});
            run(*one, 20, {Action::Right, Action::Jump});
        }
        QCOMPARE(game.cast().levelName(), "east");
        run(game, 1, {Action::Right, Action::Jump}); // Crossing takes a tick.
        COMPARE_NEAR(length(playerOf(game).position + Vec2(10, -2) - playerOf(peer).position), 0,
                     1e-6);
        COMPARE_NEAR(length(playerOf(game).velocity - playerOf(peer).velocity), 0, 1e-6);
        run(game, 100, {Action::Left});
        QCOMPARE(game.cast().levelName(), "main");
        const SimState end = game.state();
        game.seek(20);
        game.seek(end.tick);
        QVERIFY(game.state().entities == end.entities);
    }

    void aNeighbourWithoutAPlayerIsAProblem() {
        Game game(twoLevels(false));
        run(game, 60, {Action::Right});
        QCOMPARE(game.cast().levelName(), "main");
        QCOMPARE(checkProject(twoLevels(false)).at(0).place, "world");
        QVERIFY(checkProject(twoLevels()).empty());
    }
};

DABBLE_SUITE(TileShapesTest);

} // namespace dabble::test

#include "tile_shapes_test.moc"
