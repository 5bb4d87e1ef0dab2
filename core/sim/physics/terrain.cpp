#include "core/sim/physics/terrain.h"

#include "core/model/math/random.h"
#include "core/sim/physics/tile_outline.h"

namespace dabble {

Terrain::Terrain(const Cast& cast) {
    const Project& project = cast.project();
    for (const Shared<Layer>& layer : cast.level().layers) {
        if (layer->kind != LayerKind::Tiles || !layer->collides)
            continue;
        Source source{layer->grid, {}};
        for (int slot = 0; slot < std::ssize(layer->tilesets); ++slot)
            if (const Tileset* tileset = project.tilesetOf(*layer, Cell(0, slot)))
                for (const Tile& tile : tileset->tiles)
                    if (tile.collision != TileCollision::None)
                        source.shapes[Cell(tile.id, slot).identity()] = tile.collision;
        if (source.shapes.empty())
            continue;
        const Vec2 cellSize = layer->cellSize / project.settings.pixelsPerUnit;
        auto grid = std::find_if(m_grids.begin(), m_grids.end(), [&](const Grid& candidate) {
            return candidate.origin == layer->offset && candidate.cellSize == cellSize;
        });
        if (grid == m_grids.end())
            grid = m_grids.insert(grid, Grid{layer->offset, cellSize, {}});
        grid->sources.push_back(std::move(source));
    }
}

bool Terrain::areAlikeAround(const Grid& a, const Grid& b, int row, int column) {
    const auto alike = [=](const Source& x, const Source& y) {
        if (x.shapes != y.shapes)
            return false;
        for (int i = 0; i < 9 && &x.tiles.chunks() != &y.tiles.chunks(); ++i) {
            const std::pair place(row + i / 3 - 1, column + i % 3 - 1);
            const auto one = x.tiles.chunks().find(place);
            const auto other = y.tiles.chunks().find(place);
            const bool absent = one == x.tiles.chunks().end();
            if (absent != (other == y.tiles.chunks().end()) ||
                (!absent && one->second != other->second))
                return false;
        }
        return true;
    };
    return a.origin == b.origin && a.cellSize == b.cellSize &&
           std::equal(a.sources.begin(), a.sources.end(), b.sources.begin(), b.sources.end(),
                      alike);
}

void Terrain::become(Terrain next) {
    std::erase_if(m_traced, [&](const auto& entry) {
        const auto [grid, row, column] = entry.first;
        return grid >= next.m_grids.size() ||
               !areAlikeAround(m_grids[grid], next.m_grids[grid], row, column);
    });
    m_grids = std::move(next.m_grids);
}

std::vector<Terrain::Patch> Terrain::patchesIn(const Bounds& area) const {
    const auto chunkAt = [](double cells) {
        return TileGrid::chunkOf(
            static_cast<int>(std::clamp<double>(std::floor(cells), -maxCellIndex, maxCellIndex)));
    };
    std::vector<Patch> found;
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        const Grid& grid = m_grids[i];
        const int left = chunkAt((area.min.x - grid.origin.x) / grid.cellSize.x);
        const int right = chunkAt((area.max.x - grid.origin.x) / grid.cellSize.x);
        const int top = chunkAt((grid.origin.y - area.max.y) / grid.cellSize.y);
        const int bottom = chunkAt((grid.origin.y - area.min.y) / grid.cellSize.y);
        for (const Source& source : grid.sources) {
            const TileGrid::Chunks& chunks = source.tiles.chunks();
            for (auto chunk = chunks.lower_bound({top, left});
                 chunk != chunks.end() && chunk->first <= std::pair(bottom, right); ++chunk)
                if (chunk->first.second >= left && chunk->first.second <= right)
                    found.emplace_back(i, chunk->first.first, chunk->first.second);
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

const std::vector<TerrainEdge>& Terrain::edgesOf(const Patch& patch) {
    const auto [entry, isNew] = m_traced.try_emplace(patch);
    if (!isNew)
        return entry->second;
    const auto [number, row, column] = patch;
    const Grid& grid = m_grids[number];
    const int left = column * TileGrid::chunkSide;
    const int top = row * TileGrid::chunkSide;

    ShapeWindow window;
    std::array<Cell, ShapeWindow::side> cells;
    for (const Source& source : grid.sources) {
        for (int y = -1; y <= TileGrid::chunkSide; ++y) {
            source.tiles.readRow(left - 1, top + y, cells);
            int x = -1;
            for (const Cell cell : cells) {
                if (const auto shape = source.shapes.find(cell.identity());
                    shape != source.shapes.end())
                    window.put(x, y, {shape->second, cell.flips()});
                ++x;
            }
        }
    }

    const auto inWorld = [&](HalfPoint point) {
        return grid.origin + Vec2((left + point.x / 2.0) * grid.cellSize.x,
                                  (point.y / 2.0 - top) * grid.cellSize.y);
    };
    for (const OutlineLink& link : window.trace()) {
        RandomKey key = RandomKey().with(std::uint64_t{number});
        for (const int part : {row, column, link.from.x, link.from.y, link.heading.x,
                               link.heading.y, link.oneWay ? 1 : 0})
            key = key.with(static_cast<std::uint64_t>(part));
        entry->second.push_back({inWorld(link.before), inWorld(link.from), inWorld(link.to),
                                 inWorld(link.after), link.oneWay, key.bits() | 1});
    }
    return entry->second;
}

} // namespace dabble
