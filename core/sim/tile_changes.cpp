#include "core/sim/tile_changes.h"

namespace dabble {
namespace {

/// Stands for a cell that has been cleared, since an empty one has not been set.
constexpr Cell cleared(maxTileId + 1);
constexpr std::size_t mostChunks = 1024;

} // namespace

std::optional<CellPlace> cellAt(const Level& level, double pixelsPerUnit, std::string_view layer,
                                Vec2 place) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& own = *level.layers[i];
        if (own.kind != LayerKind::Tiles || (!layer.empty() && own.name != layer))
            continue;
        const double x = std::floor((place.x - own.offset.x) * pixelsPerUnit / own.cellSize.x);
        const double y = std::floor((own.offset.y - place.y) * pixelsPerUnit / own.cellSize.y);
        if (std::abs(x) <= maxCellIndex && std::abs(y) <= maxCellIndex)
            return CellPlace{i, static_cast<int>(x), static_cast<int>(y)};
        break;
    }
    return std::nullopt;
}

std::optional<Cell> TileChanges::at(const std::string& layer, int x, int y) const {
    const auto grid = m_grids.find(layer);
    const Cell cell = grid == m_grids.end() ? Cell() : grid->second.at(x, y);
    return cell ? std::optional(cell == cleared ? Cell() : cell) : std::nullopt;
}

bool TileChanges::set(const std::string& layer, int x, int y, Cell cell) {
    std::size_t chunks = 0;
    for (const auto& entry : m_grids)
        chunks += entry.second.chunks().size();
    TileGrid& grid = m_grids[layer];
    if (chunks >= mostChunks &&
        !grid.chunks().contains({TileGrid::chunkOf(y), TileGrid::chunkOf(x)}))
        return false;
    grid.set(x, y, cell ? cell : cleared);
    return true;
}

void TileChanges::forEach(
    const std::function<void(const std::string&, int, int, Cell)>& visit) const {
    for (const auto& entry : m_grids)
        entry.second.forEach([&](int x, int y, Cell cell) {
            visit(entry.first, x, y, cell == cleared ? Cell() : cell);
        });
}

void TileChanges::applyTo(Level& level) const {
    for (const auto& [name, grid] : m_grids)
        if (Layer* layer = level.editLayer(name); layer && layer->kind == LayerKind::Tiles)
            grid.forEach([layer](int x, int y, Cell cell) {
                layer->grid.set(x, y, cell == cleared ? Cell() : cell);
            });
}

void TileChanges::forgetEdited(const Level& before, const Level& after) {
    for (auto& entry : m_grids) {
        const Layer* old = before.findLayer(entry.first);
        const Layer* now = after.findLayer(entry.first);
        if (!old || !now || old->tilesets != now->tilesets)
            entry.second = {};
        else if (old->grid != now->grid)
            TileGrid(entry.second).forEach([&](int x, int y, Cell /*cell*/) {
                if (old->grid.at(x, y) != now->grid.at(x, y))
                    entry.second.set(x, y, {});
            });
    }
}

void TileChanges::addTo(StateHasher& hasher) const {
    for (const auto& [name, grid] : m_grids) {
        hasher(name);
        grid.forEach([&](int x, int y, Cell cell) { hasher(x, y, cell.bits()); });
    }
}

void TileChanges::addTo(HeapCounter& counter) const {
    for (const auto& entry : m_grids)
        counter.addBytes(entry.second.chunks().size() * sizeof(TileGrid::Chunk));
}

} // namespace dabble
