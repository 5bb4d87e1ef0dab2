#include "core/model/math/polygon.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/tools/cell_shapes.h"
#include "editor/tools/shape_tracing.h"
#include "editor/tools/terrains/border_terrains.h"
#include "editor/tools/terrains/cell_terrains.h"
#include "editor/tools/terrains/terrain_edits.h"
#include "editor/tools/terrains/terrain_layouts.h"
#include "editor/tools/terrains/terrain_tiles.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace dabble::test {

class TerrainsTest : public QObject {
    Q_OBJECT

    /// `joins` without the corners that lack a side, or without any corners.
    static int shown(int joins, bool corners) {
        for (int corner = 1; corner < 8; corner += 2)
            if (!corners || !(joins >> (corner - 1) & 1) || !(joins >> (corner + 1) % 8 & 1))
                joins &= ~(1 << corner);
        return joins;
    }

    static TerrainTile tileOf(int id, int centre, int joins, int on = 1, int off = 0) {
        TerrainTile tile{.id = id, .centre = centre};
        for (int bit = 0; bit < 8; ++bit)
            tile.marks.push_back(joins >> bit & 1 ? on : off);
        return tile;
    }

    /// A tile's id is its joins. The full tile has the variants 1000 and 1001, of weights 3 and 0.
    static Project blob(bool corners) {
        TerrainSet set{.kind = corners ? TerrainKind::Mixed : TerrainKind::Edge, .terrains = {{}}};
        for (int joins = 0; joins < 256; ++joins)
            if (shown(joins, corners) == joins)
                set.tiles.push_back(tileOf(joins, 1, joins));
        set.tiles.insert(set.tiles.end(), {tileOf(1000, 1, 255), tileOf(1001, 1, 255)});
        Project project;
        project.tilesets["t"] =
            Tileset{.tiles = {{.id = 1000, .probability = 3}, {.id = 1001, .probability = 0}},
                    .terrainSets = {set}};
        return project;
    }

    /// Every corner tile between the terrain 1 and each of 2 and 3, which never meet.
    static TerrainSet hub() {
        TerrainSet set{.kind = TerrainKind::Corner, .terrains = {{}, {}, {}}};
        for (const int other : {2, 3})
            for (int joins = other == 2 ? 0 : 2; joins < 256; ++joins)
                if ((joins & 0x55) == 0)
                    set.tiles.push_back(tileOf(other * 1000 + joins, 0, joins, other, 1));
        return set;
    }

    /// The terrain at each corner, in half cells. -1 where the tiles around one disagree.
    static std::map<std::pair<int, int>, int> cornersIn(const TerrainSet& set,
                                                        const TileGrid& grid) {
        const TerrainTiles tiles({}, set, 0);
        std::map<std::pair<int, int>, int> found;
        grid.forEach([&](int x, int y, Cell cell) {
            for (std::size_t i = 1; i < 8; i += 2) {
                const int mark = tiles.marksOf(cell)->second[i];
                int& known = found
                                 .try_emplace({2 * x + 1 + markDirections[i].x,
                                               2 * y + 1 + markDirections[i].y},
                                              mark)
                                 .first->second;
                known = known == mark ? mark : -1;
            }
        });
        return found;
    }

    static void paintCell(const Project& project, Layer& layer, CellPos at, Cell cell) {
        layer.grid.set(at.x, at.y, cell);
        fitTerrainsAround(project, layer, {at});
    }

    /// A sheet on which each tile is grey, with a black rim wherever it does not join.
    static Project sheetOf(int columns, const std::vector<int>& tiles) {
        Image image =
            Image::fullColor(columns * 8, (int(tiles.size()) + columns - 1) / columns * 8);
        for (int i = 0; i < std::ssize(tiles) * 64; ++i) {
            const CellPos way{i % 8 == 0 ? -1 : i % 8 / 7, i / 8 % 8 == 0 ? -1 : i / 8 % 8 / 7};
            const bool joins = way == CellPos() || (tiles[i / 64] >> markIndexOf(way) & 1) != 0;
            setPixel(image, {i / 64 % columns * 8 + i % 8, i / 64 / columns * 8 + i / 8 % 8},
                     joins ? 0xff808080 : 0xff000000);
        }
        Project project;
        project.sprites["s"].edit().image = image;
        return project;
    }

private slots:
    void everyCellFitsItsNeighboursWhateverTheOrder() {
        std::mt19937 random(25);
        for (int round = 0; round < 40; ++round) {
            const bool corners = round % 2 == 0;
            const Project project = blob(corners);
            Layer layer{.tilesets = {"t"}};
            for (int stroke = 0; stroke < 150; ++stroke)
                paintCell(project, layer, {int(random() % 7) - 3, int(random() % 7) - 3},
                          random() % 6 == 0 ? Cell() : Cell(0));
            std::vector<CellPos> cells;
            layer.grid.forEach([&](int x, int y, Cell cell) {
                int around = 0;
                for (int bit = 0; bit < 8; ++bit)
                    around |= layer.grid.at(x + markDirections[bit].x, y + markDirections[bit].y)
                                  ? 1 << bit
                                  : 0;
                QCOMPARE(cell.tile() == 1000 ? shown(255, corners) : cell.tile(),
                         shown(around, corners));
                cells.push_back({x, y});
            });
            std::ranges::shuffle(cells, random);
            Layer again{.tilesets = {"t"}};
            for (const CellPos at : cells)
                paintCell(project, again, at, Cell(0));
            QVERIFY(again == layer);
        }
    }

    void variantsComeByWeightAndStayWhenPaintedBeside() {
        const Project project = blob(true);
        Layer layer{.tilesets = {"t"}};
        const std::vector<CellPos> cells = cellsIn({-1, -1, 101, 101});
        for (const CellPos at : cells)
            layer.grid.set(at.x, at.y, Cell(0));
        fitTerrainsAround(project, layer, cells);
        std::map<int, int> counts;
        layer.grid.forEach([&](int, int, Cell cell) { ++counts[cell.tile()]; });
        COMPARE_NEAR(counts[1000], 7500, 4 * std::sqrt(10'000 * 0.75 * 0.25));
        QCOMPARE(counts[1001], 0);
        layer.grid.set(5, 5, Cell(1001));
        paintCell(project, layer, {6, 5}, Cell(0));
        QCOMPARE(layer.grid.at(5, 5).tile(), 1001);
        paintCell(project, layer, {5, 4}, {});
        QCOMPARE(layer.grid.at(5, 5).tile(), 4 + 8 + 16 + 32 + 64);
    }

    void terrainsThatNeverMeetGetTheOneBetween() {
        const TerrainSet set = hub();
        std::mt19937 random(3);
        TileGrid grid;
        paintBorders({}, set, 0, 3, bordersOfCells(cellsIn({-8, -8, 8, 8})), grid);
        paintBorders({}, set, 0, 2, {{0, 0}}, grid);
        for (const auto& [place, terrain] : cornersIn(set, grid))
            QCOMPARE(
                terrain,
                (std::array{
                    2, 1,
                    3}[std::min(2, std::max(std::abs(place.first), std::abs(place.second)) / 2)]));
        for (int stroke = 0; stroke < 300; ++stroke) {
            const CellPos place{2 * (int(random() % 9) - 4), 2 * (int(random() % 9) - 4)};
            const int terrain = int(random() % 3) + 1;
            paintBorders({}, set, 0, terrain, {place}, grid);
            const auto corners = cornersIn(set, grid);
            QCOMPARE(corners.at({place.x, place.y}), terrain);
            QVERIFY(
                std::ranges::none_of(corners, [](const auto& entry) { return entry.second < 0; }));
        }
    }

    void turnedTilesFillInAndErasingLeavesNothing() {
        const TerrainSet set{.kind = TerrainKind::Corner,
                             .turns = true,
                             .terrains = {{}},
                             .tiles = {tileOf(0, 0, 2), tileOf(1, 0, 10)}};
        TileGrid grid;
        paintBorders({}, set, 0, 1, {{0, 0}, {2, 0}}, grid);
        QCOMPARE(grid.count(), 6U);
        // The mark of tile 0 is at its top right.
        QVERIFY(grid.at(-1, 0) == Cell(0) && grid.at(1, -1) == Cell(0, 0, {true, true, false}) &&
                grid.at(-1, -1) == Cell(0, 0, {true, false, true}));
        paintBorders({}, set, 0, 0, {{0, 0}, {2, 0}}, grid);
        QCOMPARE(grid.count(), 0U);
    }

    void aRoadJoinsTheCellsThatItPasses() {
        TerrainSet set{.kind = TerrainKind::Edge, .terrains = {{}}};
        for (int joins = 1; joins < 256; ++joins)
            if ((joins & 0xaa) == 0)
                set.tiles.push_back(tileOf(joins, 0, joins));
        TileGrid grid;
        paintBorders({}, set, 0, 1, sidesBetween({{0, 0}, {1, 0}, {2, 1}}), grid);
        QVERIFY(grid.count() == 4 && grid.at(0, 0) == Cell(4) && grid.at(1, 0) == Cell(68) &&
                grid.at(2, 0) == Cell(80) && grid.at(2, 1) == Cell(1));
    }

    void aLayoutIsToldByItsPixels() {
        std::vector<int> ascending;
        std::vector<int> counted;
        for (int joins = 0; joins < 256; ++joins) {
            if (shown(joins, true) == joins)
                ascending.push_back(joins);
            if (shown(joins, false) == joins)
                counted.push_back(joins);
        }
        for (const auto& [columns, tiles] :
             {std::pair(8, ascending),
              {7, ascending},
              {12, ascending},
              {4, counted},
              {4, {20, 84, 80, 16, 21, 85, 81, 17, 5, 69, 65, 1, 4, 68, 64, 0}}}) {
            const auto set =
                recogniseTerrain(sheetOf(columns, tiles), {.sprite = "s", .tileSize = {8, 8}},
                                 {0, 0, columns, (int(tiles.size()) + columns - 1) / columns});
            QCOMPARE(set->tiles.size(), tiles.size());
            for (int i = 0; i < std::ssize(tiles); ++i)
                QVERIFY(set->tiles[i] ==
                        tileOf(i / columns * tileIdsPerRow + i % columns, 1, tiles[i]));
        }
        QVERIFY(!recogniseTerrain(sheetOf(5, counted), {.sprite = "s", .tileSize = {8, 8}},
                                  {0, 0, 5, 4}));
    }

    void theLibrarysLayoutIsToldFromRealArt() {
        const Project project = loadSample("grotto");
        const Tileset& tileset = *project.tilesets.at("cave_wall");
        const auto set = recogniseTerrain(project, tileset, {0, 0, 12, 4});
        QVERIFY(
            std::ranges::equal(set->tiles, std::span(tileset.terrainSets.at(0).tiles).first(47)));
    }

    /// On a blank sheet, the first layout of a size is taken. The blob is one picture, and
    /// Godot's first eight columns are two, so that tiles which lie side by side must agree.
    void theSheetLayoutsHaveEveryCaseAndJoinUp() {
        for (const CellRect block : {CellRect{0, 0, 12, 4}, {0, 0, 7, 7}, {0, 0, 8, 6}}) {
            const TerrainSet set = *recogniseTerrain(
                sheetOf(block.right,
                        std::vector<int>(std::size_t(block.right) * block.bottom, 255)),
                {.sprite = "s", .tileSize = {8, 8}}, block);
            std::set<int> cases;
            for (const TerrainTile& tile : set.tiles) {
                int joins = 0;
                for (int bit = 0; bit < 8; ++bit)
                    joins |= tile.marks[bit] << bit;
                cases.insert(shown(joins, true));
                for (int y = -1;
                     y <= 1 && (block.right == 7 || (block.right == 12 && tile.id % 4 != 3 &&
                                                     tile.id % tileIdsPerRow < 8));
                     ++y)
                    QCOMPARE(terrainMarkOf(set, tile.id, {1, y}),
                             terrainMarkOf(set, tile.id + 1, {-1, y}));
            }
            QCOMPARE(cases.size(), 47U);
        }
    }

    void tracingSmoothsStepsIntoASlopeAndFillsHoles() {
        QImage picture(16, 16, QImage::Format_ARGB32);
        for (int i = 0; i < 256; ++i)
            picture.setPixel(i % 16, i / 16,
                             i % 16 + i / 16 >= 15 && i != 13 * 16 + 13 ? 0xff000000 : 0);
        const std::vector<TileShape> shapes = tracedShapes(picture);
        QCOMPARE(shapes.size(), 1U);
        QVERIFY(shapes[0].points.size() <= 5);
        COMPARE_NEAR(std::abs(signedArea(shapes[0].points)), 16 * 17 / 2.0, 8);
    }

    void fillingOpenSpaceStopsAtTheLimit() {
        TileGrid grid;
        grid.set(1, 1, Cell(0));
        QCOMPARE(cellsJoinedTo(grid, {0, 0}, {-2, -2, 3, 3}).size(), 24U);
    }
};

DABBLE_SUITE(TerrainsTest);

} // namespace dabble::test

#include "terrains_test.moc"
