#include "editor/tools/terrains/terrain_layouts.h"

#include "core/render/raster/colors.h"
#include "editor/tools/terrains/terrain_tiles.h"

namespace dabble {
namespace {

/// Each tile has a bit for each mark, clockwise from 1 for the top. -1 is a gap.
struct SheetLayout {
    int columns; ///< 0 if its tiles may fill rows of any length.
    TerrainKind kind;
    std::vector<int> tiles;
};

/// Sixteen tiles that count in binary, where the bits 1, 2, 4 and 8 stand for these marks.
std::vector<int> counting(std::array<int, 4> marks) {
    std::vector<int> tiles(16);
    for (std::size_t i = 0; i < 64; ++i)
        tiles[i / 4] |= (i / 4 >> i % 4 & 1) != 0 ? marks[i % 4] : 0;
    return tiles;
}

std::vector<int> ascendingBlob() {
    std::vector<int> tiles;
    for (int joins = 0; joins < 256; ++joins)
        if (const int sides = joins & 0x55;
            joins == (sides | (joins & sides << 1 & (sides >> 1 | sides << 7))))
            tiles.push_back(joins);
    return tiles;
}

std::vector<SheetLayout> usualLayouts() {
    using enum TerrainKind;
    return {
        // clang-format off
        // Godot's 12 by 4
        {12, Mixed, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
                     17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
                      1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
                      0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
                // The Library's 12 by 4: a box, a column and a row, and then the rest
        {12, Mixed, {28, 124, 112, 16,   5,  20,  21,  23,  29,  65,  69,  71,
                     31, 255, 241, 17,  80,  81,  84,  85,  87,  92,  93,  95,
                      7, 199, 193,  1, 113, 116, 117, 119, 125, 127, 197, 209,
                      4,  68,  64,  0, 213, 215, 221, 223, 245, 247, 253,  -1}},
// The blob of 7 by 7
        {7, Mixed, { 0,   4,  92, 124, 116,  80,  -1,
                    16,  20,  87, 223, 241,  21,  64,
                    29, 117,  85,  71, 221, 125, 112,
                    31, 253, 113,  28, 127, 247, 209,
                    23, 199, 213,  95, 255, 245,  81,
                     5,  84,  93, 119, 215, 193,  17,
                    -1,   1,   7, 197,  69,  68,  65}},
        // The order of GameMaker and RPG Maker
        {0, Mixed, {255, 127, 253, 125, 247, 119, 245, 117, 223,  95, 221,  93, 215,  87, 213,  85,
                     31,  29,  23,  21, 124, 116,  92,  84, 241, 209, 113,  81, 199,  71, 197,  69,
                     17,  68,  28,  20, 112,  80, 193,  65,   7,   5,  16,   4,   1,  64,   0}},
        {0, Mixed, ascendingBlob()},
        // A box of 3 by 3, with a column to its left or its right, and a row under it
        {4, Edge, {16, 20, 84, 80, 17, 21, 85, 81, 1, 5, 69, 65, 0, 4, 68, 64}},
        {4, Edge, {20, 84, 80, 16, 21, 85, 81, 17, 5, 69, 65, 1, 4, 68, 64, 0}},
        {3, Edge, {20, 84, 80, 21, 85, 81, 5, 69, 65}},
        {0, Edge, counting({1, 4, 16, 64})},
        {0, Edge, counting({1, 64, 4, 16})},
        // Wang's corner tiles, as Godot lays them out
        {4, Corner, {32, 10, 168, 40, 136, 42, 170, 162, 2, 130, 138, 160, -1, 8, 34, 128}},
        {0, Corner, counting({2, 8, 32, 128})}};
    // clang-format on
}

/// How much two tiles differ around one of their marks.
double differenceAt(const Image& a, const Image& b, CellPos way) {
    const auto range = [](int direction, int side) {
        const int band = std::max(1, side / 8);
        return direction < 0   ? std::pair(0, band)
               : direction > 0 ? std::pair(side - band, side)
                               : std::pair(side / 4, side - side / 4);
    };
    const auto [left, right] = range(way.x, a.width());
    const auto [top, bottom] = range(way.y, a.height());
    double sum = 0;
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x) {
            const int at = y * a.width() + x;
            const std::uint32_t one =
                premultiplied(Color::fromArgb(a.colors()[static_cast<std::size_t>(at)]));
            const std::uint32_t other =
                premultiplied(Color::fromArgb(b.colors()[static_cast<std::size_t>(at)]));
            for (int shift = 0; shift < 32; shift += 8)
                sum += std::abs(static_cast<int>(one >> shift & 0xff) -
                                static_cast<int>(other >> shift & 0xff));
        }
    return sum / ((right - left) * (bottom - top));
}

/// In the right layout, tiles look like the fullest one where they have marks, and unlike it
/// elsewhere.
double likelihoodOf(const SheetLayout& layout, const std::vector<Image>& pictures) {
    const Image& full = pictures[static_cast<std::size_t>(std::ranges::max_element(layout.tiles) -
                                                          layout.tiles.begin())];
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    for (std::size_t tile = 0; tile < layout.tiles.size(); ++tile)
        for (std::size_t i = 0; i < markDirections.size() && layout.tiles[tile] >= 0; ++i)
            if (hasMarkAt(layout.kind, i)) {
                const auto marked = static_cast<std::size_t>(layout.tiles[tile] >> i & 1);
                sums[marked] += differenceAt(pictures[tile], full, markDirections[i]);
                ++counts[marked];
            }
    return (sums[0] / counts[0] + 1) / (sums[1] / counts[1] + 1);
}

} // namespace

std::optional<TerrainSet> recogniseTerrain(const Project& project, const Tileset& tileset,
                                           const CellRect& block) {
    constexpr int mostTiles = 64;
    const Sprite* sheet = findAsset(project.sprites, tileset.sprite);
    const int columns = block.right - block.left;
    const int count = columns * (block.bottom - block.top);
    if (!sheet || count > mostTiles)
        return std::nullopt;
    const auto idAt = [&](int place) {
        return (block.top + place / columns) * tileIdsPerRow + block.left + place % columns;
    };
    std::vector<Image> pictures;
    for (int place = 0; place < count; ++place) {
        const Frame area = tileset.areaOf(idAt(place));
        if (area.x + area.width > sheet->image->width() ||
            area.y + area.height > sheet->image->height())
            return std::nullopt;
        pictures.push_back(colorsOf(*sheet->image, area, paletteFor(project, *sheet, {})));
    }
    std::vector<SheetLayout> layouts = usualLayouts();
    std::erase_if(layouts, [&](const SheetLayout& layout) {
        const auto spare = count - std::ssize(layout.tiles);
        return spare < 0 ||
               (layout.columns == 0
                    ? spare >= columns || (spare > 0 && layout.kind != TerrainKind::Mixed)
                    : layout.columns != columns || spare > 0);
    });
    if (layouts.empty())
        return std::nullopt;
    const SheetLayout& best = *std::ranges::max_element(
        layouts, {}, [&](const SheetLayout& layout) { return likelihoodOf(layout, pictures); });
    const bool byCells = best.kind != TerrainKind::Corner;
    TerrainSet set{.kind = best.kind, .terrains = {{}}};
    for (std::size_t place = 0; place < best.tiles.size(); ++place) {
        if (best.tiles[place] < (byCells ? 0 : 1))
            continue;
        TerrainTile& tile = set.tiles.emplace_back(
            TerrainTile{.id = idAt(static_cast<int>(place)), .centre = byCells ? 1 : 0});
        for (int bit = 0; bit < 8; ++bit)
            tile.marks.push_back(best.tiles[place] >> bit & 1);
    }
    return set;
}

} // namespace dabble
