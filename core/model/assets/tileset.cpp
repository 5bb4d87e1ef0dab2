#include "core/model/assets/tileset.h"

#include "core/model/schema/problem.h"

namespace dabble {

std::pair<int, int> heightsOf(TileCollision collision) {
    constexpr std::array<std::pair<int, int>, choicesOf(TileCollision::None).size()> heights = {
        {{0, 0}, {2, 2}, {2, 2}, {0, 2}, {2, 0}, {0, 1}, {1, 2}, {2, 1}, {1, 0}}};
    return heights[static_cast<std::size_t>(collision)];
}

int Tile::shownAt(std::int64_t tick) const {
    if (animation.empty())
        return id;
    Sequence sequence;
    for (const TileStep& step : animation)
        sequence.steps.push_back({.duration = step.duration});
    return animation[sequence.stepAt(static_cast<double>(tick))].tile;
}

const Tile* Tileset::find(int id) const {
    const auto found =
        std::find_if(tiles.begin(), tiles.end(), [id](const Tile& tile) { return tile.id == id; });
    return found == tiles.end() ? nullptr : &*found;
}

const TileRuleSet* Tileset::findRuleSet(std::string_view name) const {
    for (const TileRuleSet& set : ruleSets)
        if (set.name == name)
            return &set;
    return nullptr;
}

bool Tileset::holdsValues() const {
    return sprite.empty() && !tiles.empty() &&
           std::all_of(tiles.begin(), tiles.end(),
                       [](const Tile& tile) { return tile.sprite.empty(); });
}

Frame Tileset::areaOf(int id) const {
    const auto width = static_cast<int>(tileSize.x);
    const auto height = static_cast<int>(tileSize.y);
    return {.x = margin + id % tileIdsPerRow * (width + spacing),
            .y = margin + id / tileIdsPerRow * (height + spacing),
            .width = width,
            .height = height};
}

std::pair<int, int> Tileset::gridOf(const Image& sheet) const {
    const auto fitting = [this](int pixels, int side) {
        return std::clamp((pixels - margin + spacing + side / 4) / (side + spacing), 1,
                          tileIdsPerRow);
    };
    return {fitting(sheet.width(), static_cast<int>(tileSize.x)),
            fitting(sheet.height(), static_cast<int>(tileSize.y))};
}

std::vector<std::string> Tileset::shortfalls(const Image& sheet) const {
    const auto [columns, rows] = gridOf(sheet);
    const Frame last = areaOf((rows - 1) * tileIdsPerRow + columns - 1);
    std::vector<std::string> warnings;
    if (const int pixels = last.x + last.width - sheet.width(); pixels > 0)
        warnings.push_back(
            translate(
                "core",
                "the sheet is %1 px too narrow for its last column; check its margin and spacing")
                .arg(pixels));
    if (const int pixels = last.y + last.height - sheet.height(); pixels > 0)
        warnings.push_back(
            translate("core",
                      "the sheet is %1 px too short for its last row; check its margin and spacing")
                .arg(pixels));
    return warnings;
}

} // namespace dabble
