#include "core/render/scene/tiles/auto_tiler.h"

#include "core/model/schema/problem.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/tiles/rule_random.h"
#include "core/render/scene/tiles/tile_picture.h"

namespace dabble {
namespace {

constexpr int patternReach = maxPatternSide / 2;
constexpr int inputSide = TileGrid::chunkSide + 2 * patternReach;
/// The value of a tile whose id no pattern can name.
constexpr int otherValue = maxRuleValue + 1;

bool isOpaqueTile(const Project& project, const Tileset& art, int id) {
    const Sprite* sheet = findAsset(project.sprites, art.sprite);
    const Frame area = art.areaOf(id);
    if (!sheet || area.x + area.width > sheet->image->width() ||
        area.y + area.height > sheet->image->height())
        return false;
    const Image pixels = colorsOf(*sheet->image, area, paletteFor(project, *sheet, {}));
    return std::all_of(pixels.colors().begin(), pixels.colors().end(),
                       [](std::uint32_t color) { return color >> 24 == 0xff; });
}

bool isOnLattice(const TileRule& rule, int x, int y) {
    const auto columns = static_cast<int>(rule.modulo.x);
    const auto rows = static_cast<int>(rule.modulo.y);
    if (columns == 1 && rows == 1)
        return true;
    const int column = rule.checker == Checker::Horizontal ? x + (y / rows & 1)
                                                           : x - static_cast<int>(rule.phase.x);
    const int row = rule.checker == Checker::Vertical ? y + (x / columns & 1)
                                                      : y - static_cast<int>(rule.phase.y);
    return column % columns == 0 && row % rows == 0;
}

int scattered(double offset, double from, double to, std::int64_t seed, int x, int y) {
    const auto count = static_cast<int>(std::abs(to - from)) + 1;
    return static_cast<int>(offset + std::min(from, to)) +
           (count == 1 ? 0 : randomAtCell(seed, x, y, count));
}

} // namespace

void sortForDrawing(std::vector<RuleTile>& tiles) {
    std::stable_sort(tiles.begin(), tiles.end(), [](const RuleTile& a, const RuleTile& b) {
        return std::tie(b.rule, a.row, a.column) < std::tie(a.rule, b.row, b.column);
    });
}

CellRect dressedAreaOf(const Level& level, const Layer& layer) {
    const Layer* source = level.findLayer(layer.rules->source);
    if (!source)
        return {};
    if (!level.map) {
        const CellRect used = source->grid.bounds();
        return used.isEmpty() ? used
                              : CellRect{used.left - patternReach, used.top - patternReach,
                                         used.right + patternReach, used.bottom + patternReach};
    }
    const auto index = [](double cells) {
        return static_cast<int>(std::clamp<double>(cells, -maxCellIndex, maxCellIndex));
    };
    const Vec2 cell = layer.cellSize;
    const Vec2 start = level.map->corner;
    const Vec2 end = start + level.map->size;
    return {index(std::floor(start.x / cell.x)), index(std::floor(start.y / cell.y)),
            index(std::ceil(end.x / cell.x)), index(std::ceil(end.y / cell.y))};
}

AutoTiler::AutoTiler(const Project& project, const Level& level, const Layer& layer)
    : m_groupCodes(otherValue + 1), m_cellWidth(static_cast<int>(layer.cellSize.x)),
      m_cellHeight(static_cast<int>(layer.cellSize.y)) {
    constexpr std::size_t mostRules = 4096;
    const Layer* source =
        layer.rules && layer.rules->runs ? level.findLayer(layer.rules->source) : nullptr;
    const Tileset* values = source ? project.tilesetOf(*source, Cell(0)) : nullptr;
    const TileRuleSet* set = values ? values->findRuleSet(layer.rules->ruleSet) : nullptr;
    const Tileset* art = project.tilesetOf(layer, Cell(0));
    if (!set || !art)
        return;
    m_seed = layer.rules->seed;
    m_drop = art->sprite.empty() || art->fit != TileFit::Natural
                 ? 0
                 : static_cast<int>(art->tileSize.y) - m_cellHeight;
    for (const Tile& value : values->tiles)
        if (value.id > 0 && value.id <= maxRuleValue)
            m_groupCodes[static_cast<std::size_t>(value.id)] = patternCodeOfGroup(value.group);
    const std::vector<int>& asked = layer.rules->groups;
    for (const TileRuleGroup& group : set->groups)
        if (group.active || std::count(asked.begin(), asked.end(), group.id) > 0)
            for (const TileRule& rule : group.rules)
                if (rule.active && !rule.tiles.empty() && m_rules.size() < mostRules)
                    compile(project, *art, rule);
    const double furthest = m_reach + reachOfTiles(project, layer) + std::abs(m_drop);
    m_reach = static_cast<int>(std::min(furthest / std::min(m_cellWidth, m_cellHeight) + 1, 128.0));
}

void AutoTiler::compile(const Project& project, const Tileset& art, const TileRule& rule) {
    Compiled& compiled = m_rules.emplace_back(Compiled{rule});
    const int side = rule.side();
    for (int distance = 0; distance < side; ++distance)
        for (int i = 0; i < side * side && !rule.pattern.empty(); ++i)
            if (const Test test{i % side - side / 2, i / side - side / 2,
                                rule.pattern[static_cast<std::size_t>(i)]};
                test.code != 0 && std::abs(test.x) + std::abs(test.y) == distance)
                compiled.tests.push_back(test);

    const double moved =
        length(rule.offset) + std::max(length(rule.scatterFrom), length(rule.scatterTo));
    const bool mayCover = !rule.stops && moved == 0 && rule.opacity == 1;
    for (const std::vector<int>& ids : rule.tiles) {
        CellRect block{tileIdsPerRow, tileIdsPerRow, 0, 0};
        for (const int id : ids)
            block = {std::min(block.left, id % tileIdsPerRow),
                     std::min(block.top, id / tileIdsPerRow),
                     std::max(block.right, id % tileIdsPerRow),
                     std::max(block.bottom, id / tileIdsPerRow)};
        std::vector<StampTile>& stamp = compiled.choices.emplace_back();
        for (const int id : ids) {
            const int column = id % tileIdsPerRow - block.left;
            const int row = id / tileIdsPerRow - block.top;
            const StampTile& tile = stamp.emplace_back(StampTile{
                id,
                static_cast<int>((column - rule.pivot.x * (block.right - block.left)) *
                                 m_cellWidth),
                static_cast<int>((row - rule.pivot.y * (block.bottom - block.top)) * m_cellHeight),
                mayCover && isOpaqueTile(project, art, id)});
            // In pixels until all rules are compiled.
            m_reach = std::max(m_reach, std::max(std::abs(tile.x), std::abs(tile.y)) +
                                            static_cast<int>(moved));
        }
    }
}

AutoTiler::Input AutoTiler::inputOf(const Level& level, const Layer& layer, const CellRect& area,
                                    int row, int column) {
    const int left = column * TileGrid::chunkSide;
    const int top = row * TileGrid::chunkSide;
    Input input{{std::max(left, area.left), std::max(top, area.top),
                 std::min(left + TileGrid::chunkSide, area.right),
                 std::min(top + TileGrid::chunkSide, area.bottom)},
                {},
                {}};
    const TileGrid& source = level.findLayer(layer.rules->source)->grid;
    input.values.reserve(std::size_t{inputSide} * inputSide);
    std::array<Cell, inputSide> cells;
    for (int y = top - patternReach; y < top + inputSide - patternReach; ++y) {
        int x = left - patternReach;
        source.readRow(x, y, cells);
        for (const Cell cell : cells) {
            const bool isOutside =
                level.map && (x < area.left || x >= area.right || y < area.top || y >= area.bottom);
            const int id = cell.tile() > 0 && cell.tileset() == 0
                               ? std::min(cell.tile(), otherValue)
                               : otherValue;
            input.values.push_back(static_cast<std::int16_t>(isOutside ? -1 : cell ? id : 0));
            ++x;
        }
    }
    if (const Layer* blocker = level.findLayer(layer.rules->blockedBy))
        for (int y = input.cells.top; y < input.cells.bottom; ++y)
            for (int x = input.cells.left; x < input.cells.right; ++x)
                input.blocked.push_back(static_cast<bool>(blocker->grid.at(x, y)));
    return input;
}

bool AutoTiler::matches(const Compiled& compiled, const std::int16_t* value, int flips) const {
    const int across = (flips & 1) != 0 ? -1 : 1;
    const int down = (flips & 2) != 0 ? -inputSide : inputSide;
    for (const Test& test : compiled.tests) {
        int found = value[test.x * across + test.y * down];
        if (found < 0)
            found = compiled.rule.outside;
        if (found < 0)
            return false;
        const int code = std::abs(test.code);
        const bool holds = code <= maxRuleValue ? found == code
                           : code == anyRuleValue
                               ? found != 0
                               : m_groupCodes[static_cast<std::size_t>(found)] == code;
        if (holds != (test.code > 0))
            return false;
    }
    return true;
}

bool AutoTiler::isLucky(const TileRule& rule, int x, int y) const {
    return isOnLattice(rule, x, y) &&
           (rule.chance == 1 || randomAtCell(m_seed + rule.id, x, y, 100) < rule.chance * 100) &&
           (!rule.noise || ruleNoise(m_seed + rule.noiseSeed, x * rule.noiseScale,
                                     y * rule.noiseScale, rule.noiseOctaves) >= 0);
}

bool AutoTiler::apply(std::size_t number, const std::int16_t* value, int x, int y,
                      std::vector<RuleTile>& tiles) const {
    const Compiled& compiled = m_rules[number];
    const TileRule& rule = compiled.rule;
    const int allowed = (rule.flipX ? 1 : 0) | (rule.flipY ? 2 : 0);
    bool covers = false;
    for (int flips = 0; flips <= allowed; ++flips) {
        if ((flips & ~allowed) != 0 || !matches(compiled, value, flips))
            continue;
        if (!isLucky(rule, x, y))
            return false;
        const std::int64_t seed = m_seed + rule.id;
        const Flips mirror{(flips & 1) != 0, (flips & 2) != 0};
        const int right =
            scattered(rule.offset.x, rule.scatterFrom.x, rule.scatterTo.x, seed + flips, x, y);
        const int lower =
            scattered(rule.offset.y, rule.scatterFrom.y, rule.scatterTo.y, seed + 1, x, y);
        const int choice =
            randomAtCell(seed + flips, x, y, static_cast<int>(compiled.choices.size()));
        for (const StampTile& tile : compiled.choices[static_cast<std::size_t>(choice)]) {
            const auto pixel = [](int index, int side, int shift) {
                return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{index} * side + shift,
                                                                 -2'000'000'000, 2'000'000'000));
            };
            tiles.push_back(
                {pixel(x, m_cellWidth, (mirror.horizontal ? -1 : 1) * (tile.x + right)),
                 pixel(y, m_cellHeight, (mirror.vertical ? -1 : 1) * (tile.y + lower) + m_drop),
                 Cell(tile.id, 0, mirror), x, y, static_cast<std::uint16_t>(number),
                 static_cast<std::uint8_t>(std::lround(rule.opacity * 255))});
            covers = covers || tile.covers;
        }
        if (rule.stops)
            return true;
    }
    return covers;
}

std::vector<RuleTile> AutoTiler::tilesOf(const Input& input) const {
    std::vector<RuleTile> tiles;
    std::size_t count = 0;
    for (int y = input.cells.top; y < input.cells.bottom; ++y)
        for (int x = input.cells.left; x < input.cells.right; ++x) {
            if (!input.blocked.empty() && input.blocked[count++])
                continue;
            constexpr int inChunk = TileGrid::chunkSide - 1;
            const int at =
                ((y & inChunk) + patternReach) * inputSide + (x & inChunk) + patternReach;
            const std::size_t first = tiles.size();
            for (std::size_t number = 0; number < m_rules.size(); ++number)
                if (apply(number, &input.values[static_cast<std::size_t>(at)], x, y, tiles))
                    break;
            for (std::size_t i = tiles.size(); i-- > first;)
                if (RuleTile& tile = tiles[i]; tile.x == std::int64_t{x} * m_cellWidth &&
                                               tile.y == std::int64_t{y} * m_cellHeight) {
                    tile.isGround = tile.opacity == 255;
                    break;
                }
        }
    return tiles;
}

std::vector<RuleTile> ruleTilesOf(const Project& project, const Level& level, const Layer& layer) {
    constexpr double mostCells = 1 << 26;
    const CellRect area =
        layer.rules && layer.rules->runs ? dressedAreaOf(level, layer) : CellRect();
    if (area.isEmpty())
        return {};
    if (1.0 * (area.right - area.left) * (area.bottom - area.top) > mostCells)
        throw Error(
            "", layer.name,
            translate("core", "an auto-layer is exported with at most %1 cells").arg(mostCells));
    const AutoTiler tiler(project, level, layer);
    std::vector<RuleTile> tiles;
    for (int row = TileGrid::chunkOf(area.top); row <= TileGrid::chunkOf(area.bottom - 1); ++row)
        for (int column = TileGrid::chunkOf(area.left); column <= TileGrid::chunkOf(area.right - 1);
             ++column) {
            const std::vector<RuleTile> part =
                tiler.tilesOf(AutoTiler::inputOf(level, layer, area, row, column));
            tiles.insert(tiles.end(), part.begin(), part.end());
        }
    sortForDrawing(tiles);
    return tiles;
}

} // namespace dabble
