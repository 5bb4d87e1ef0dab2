#include "editor/tools/autotile.h"

#include <bit>

namespace dabble {
namespace {

constexpr unsigned sideBits = 0x55;

/// A corner only shows when both sides beside it join, which leaves 47 cases of the 256.
unsigned withoutLooseCorners(unsigned joins) {
    const unsigned sides = joins & sideBits;
    return sides | (joins & sides << 1 & (sides >> 1 | sides << 7));
}

/// For each arrangement of neighbours, the tile to use.
using AutotileSet = std::array<int, 256>;

/// Builds the lookup table of an autotile set. A set that marks no corners has 16 tiles. For a case
/// that the set lacks, matching sides count for more than matching corners.
AutotileSet autotileSet(const Tileset& tileset, int number) {
    AutotileSet set{};
    for (unsigned around = 0; around < set.size(); ++around) {
        std::pair best(std::numeric_limits<int>::max(), 0);
        for (const Tile& tile : tileset.tiles) {
            const unsigned wrong = withoutLooseCorners(around) ^
                                   withoutLooseCorners(static_cast<unsigned>(tile.joins));
            if (tile.autotile == number)
                best = std::min(
                    best, {4 * std::popcount(wrong & sideBits) + std::popcount(wrong), tile.id});
        }
        set[around] = best.second;
    }
    return set;
}

/// Whether a slope at offset `step` turns a whole side, or a solid corner, towards the cell.
bool meetsSlope(TileCollision collision, Flips flips, CellPos step) {
    const auto [left, right] = heightsOf(collision);
    CellPos touched{flips.horizontal ? step.x : -step.x, flips.vertical ? step.y : -step.y};
    if (flips.diagonal)
        std::swap(touched.x, touched.y);
    if (left == right || touched.x == 0)
        return left != right && touched.y > 0;
    return (touched.x < 0 ? left : right) >= (touched.y > 0 ? 1 : 2);
}

/// Whether the cell `at` joins a slope at `step`. The slope must be of the same tileset, and in no
/// autotile set itself.
bool joinsSlope(const Project& project, const Layer& layer, CellPos at, CellPos step) {
    const Cell other = layer.grid.at(at.x + step.x, at.y + step.y);
    if (!other || other.tileset() != layer.grid.at(at.x, at.y).tileset())
        return false;
    const Tile* tile = project.tilesetOf(layer, other)->find(other.tile());
    return tile && tile->autotile == 0 && meetsSlope(tile->collision, other.flips(), step);
}

} // namespace

void autotileAround(const Project& project, Layer& layer, const std::vector<CellPos>& cells) {
    std::map<std::pair<int, int>, AutotileSet> sets; // By tileset and number.
    std::map<std::uint32_t, const AutotileSet*> setOfTile;
    for (int index = 0; index < std::ssize(layer.tilesets); ++index) {
        const Tileset* tileset = project.tilesetOf(layer, Cell(0, index));
        for (const Tile& tile : tileset ? std::span(tileset->tiles) : std::span<const Tile>()) {
            if (tile.autotile == 0)
                continue;
            const auto [set, isNew] = sets.try_emplace({index, tile.autotile});
            if (isNew)
                set->second = autotileSet(*tileset, tile.autotile);
            setOfTile[Cell(tile.id, index).identity()] = &set->second;
        }
    }
    if (sets.empty())
        return;

    const auto setAt = [&](int x, int y) {
        const auto found = setOfTile.find(layer.grid.at(x, y).identity());
        return found == setOfTile.end() ? nullptr : found->second;
    };
    TileGrid done;
    const auto fit = [&](int x, int y) {
        const AutotileSet* set = done.at(x, y) ? nullptr : setAt(x, y);
        if (!set)
            return;
        done.set(x, y, Cell(0));
        unsigned around = 0;
        for (std::size_t bit = 0; bit < joinDirections.size(); ++bit)
            if (const CellPos step = joinDirections[bit];
                setAt(x + step.x, y + step.y) == set || joinsSlope(project, layer, {x, y}, step))
                around |= 1U << bit;
        layer.grid.set(x, y, Cell((*set)[around], layer.grid.at(x, y).tileset()));
    };
    for (const CellPos at : cells) {
        fit(at.x, at.y);
        for (const CellPos step : joinDirections)
            fit(at.x + step.x, at.y + step.y);
    }
}

} // namespace dabble
