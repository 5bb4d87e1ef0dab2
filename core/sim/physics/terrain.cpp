#include "core/sim/physics/terrain.h"

#include "core/model/math/random.h"
#include "core/sim/physics/tile_outline.h"

namespace dabble {
namespace {

/// The part of `cells` that lies in a chunk, counted from the chunk's corner.
CellRect partInChunk(const CellRect& cells, int row, int column) {
    constexpr int side = TileGrid::chunkSide;
    return {std::max(cells.left - column * side, 0), std::max(cells.top - row * side, 0),
            std::min(cells.right - column * side, side), std::min(cells.bottom - row * side, side)};
}

/// A bit for each column of a rectangle within a chunk.
std::uint32_t columnBits(const CellRect& part) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << part.right) -
                                      (std::uint64_t{1} << part.left));
}

} // namespace

void Terrain::Source::add(const Tileset& tileset, int slot) {
    for (const Tile& tile : tileset.tiles) {
        if (tile.collision != TileCollision::None)
            shapes[Cell(tile.id, slot).identity()] = tile.collision;
        if (tile.surface)
            surfaces[Cell(tile.id, slot).identity()] = *tile.surface;
    }
}

Terrain::Terrain(const Cast& cast) {
    const Project& project = cast.project();
    for (const Shared<Layer>& layer : cast.level().layers) {
        if (layer->kind != LayerKind::Tiles || !layer->collides)
            continue;
        Source source{layer->grid, {}};
        for (int slot = 0; slot < std::ssize(layer->tilesets); ++slot)
            if (const Tileset* tileset = project.tilesetOf(*layer, Cell(0, slot)))
                source.add(*tileset, slot);
        if (source.shapes.empty() && source.surfaces.empty())
            continue;
        m_hasSurfaces = m_hasSurfaces || !source.surfaces.empty();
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
        if (!x.hasSameKindsAs(y))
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
    m_hasSurfaces = next.m_hasSurfaces;
}

std::vector<Bounds> Terrain::differences(const Terrain& other) const {
    const auto sameShapes = [](const Grid& a, const Grid& b) {
        return a.origin == b.origin && a.cellSize == b.cellSize &&
               std::equal(a.sources.begin(), a.sources.end(), b.sources.begin(), b.sources.end(),
                          [](const Source& x, const Source& y) { return x.hasSameKindsAs(y); });
    };
    if (!std::equal(m_grids.begin(), m_grids.end(), other.m_grids.begin(), other.m_grids.end(),
                    sameShapes))
        return {infiniteBounds};
    std::vector<Bounds> areas;
    const auto addUnmatched = [&](const Grid& grid, const TileGrid& a, const TileGrid& b) {
        const Vec2 step = Vec2(grid.cellSize.x, -grid.cellSize.y) * TileGrid::chunkSide;
        auto match = b.chunks().begin();
        for (const auto& entry : a.chunks()) {
            while (match != b.chunks().end() && match->first < entry.first)
                ++match;
            const auto [row, column] = entry.first;
            const Vec2 corner = grid.origin + Vec2(column * step.x, row * step.y);
            if (match == b.chunks().end() || *match != entry)
                areas.push_back(boundsAround(corner, corner + step, 0));
        }
    };
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        for (std::size_t n = 0; n < m_grids[i].sources.size(); ++n) {
            const TileGrid& own = m_grids[i].sources[n].tiles;
            addUnmatched(m_grids[i], own, other.m_grids[i].sources[n].tiles);
            addUnmatched(m_grids[i], other.m_grids[i].sources[n].tiles, own);
        }
    }
    return areas;
}

CellRect Terrain::cellsIn(const Grid& grid, const Bounds& area) {
    constexpr double margin = 1e-6;
    constexpr int limit = maxCellIndex + 1;
    const auto cellAt = [](double cells) {
        return static_cast<int>(std::min<double>(limit, std::max<double>(-limit, cells)) + limit) -
               limit;
    };
    return {cellAt((area.min.x - grid.origin.x) / grid.cellSize.x - margin),
            cellAt((grid.origin.y - area.max.y) / grid.cellSize.y - margin),
            cellAt((area.max.x - grid.origin.x) / grid.cellSize.x + margin) + 1,
            cellAt((grid.origin.y - area.min.y) / grid.cellSize.y + margin) + 1};
}

std::optional<Floor> Terrain::floorAt(Vec2 point) const {
    std::optional<Floor> floor;
    for (const Grid& grid : m_grids) {
        const CellRect cells = cellsIn(grid, {point, point});
        for (const Source& source : grid.sources) {
            const Cell cell = source.tiles.at(cells.left, cells.top);
            if (const auto found = source.surfaces.find(cell.identity());
                found != source.surfaces.end()) {
                const Flips flips = cell.flips();
                floor =
                    Floor::of(found->second, flips.diagonal ? Vec2(0, flips.vertical ? 1 : -1)
                                                            : Vec2(flips.horizontal ? -1 : 1, 0));
            } else if (!floor && source.shapes.contains(cell.identity())) {
                floor.emplace();
            }
        }
    }
    return floor;
}

std::optional<TileCollision> Terrain::shapeAt(Vec2 point) const {
    std::optional<TileCollision> shape;
    for (const Grid& grid : m_grids) {
        const CellRect cells = cellsIn(grid, {point, point});
        for (const Source& source : grid.sources)
            if (const auto found =
                    source.shapes.find(source.tiles.at(cells.left, cells.top).identity());
                found != source.shapes.end())
                shape = found->second;
    }
    return shape;
}

/// Calls `visit(patch, cells)`, where `cells` are those of the patch's grid that `area` meets.
template <class Visit> void Terrain::forEachPatch(const Bounds& area, const Visit& visit) const {
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        const std::vector<Source>& sources = m_grids[i].sources;
        const CellRect cells = cellsIn(m_grids[i], area);
        const int left = TileGrid::chunkOf(cells.left);
        const std::pair last(TileGrid::chunkOf(cells.bottom - 1),
                             TileGrid::chunkOf(cells.right - 1));
        for (auto source = sources.begin(); source != sources.end(); ++source) {
            const TileGrid::Chunks& chunks = source->tiles.chunks();
            auto chunk = chunks.lower_bound({TileGrid::chunkOf(cells.top), left});
            while (chunk != chunks.end() && chunk->first <= last) {
                const std::pair<int, int> place = chunk->first;
                if (place.second < left || place.second > last.second) {
                    chunk = chunks.lower_bound({place.first + (place.second < left ? 0 : 1), left});
                    continue;
                }
                if (std::none_of(sources.begin(), source, [&](const Source& earlier) {
                        return earlier.tiles.chunks().contains(place);
                    }))
                    visit(Patch(i, place.first, place.second), cells);
                chunk = place == last ? chunks.end() : std::next(chunk);
            }
        }
    }
}

std::vector<Terrain::Patch> Terrain::patchesIn(const Bounds& area) const {
    std::vector<Patch> found;
    forEachPatch(area,
                 [&](const Patch& patch, const CellRect& /*cells*/) { found.push_back(patch); });
    return found;
}

void Terrain::forEachEdgeIn(const Bounds& area,
                            const std::function<void(const TerrainEdge&)>& visit) const {
    forEachPatch(area, [&](const Patch& patch, const CellRect& cells) {
        const Traced& outline = traced(patch);
        const CellRect part = partInChunk(cells, std::get<1>(patch), std::get<2>(patch));
        std::uint32_t touched = 0;
        for (int row = part.top; row < part.bottom; ++row)
            touched |= outline.touched[static_cast<std::size_t>(row)];
        if ((touched & columnBits(part)) == 0)
            return;
        for (const TerrainEdge& edge : outline.edges)
            if (boundsAround(edge.from, edge.to, 0).meets(area))
                visit(edge);
    });
}

const Terrain::Traced& Terrain::traced(const Patch& patch) const {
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
        const TerrainEdge edge{inWorld(link.before), inWorld(link.from), inWorld(link.to),
                               inWorld(link.after),  link.oneWay,        key.bits() | 1};
        entry->second.edges.push_back(edge);
        const CellRect part =
            partInChunk(cellsIn(grid, boundsAround(edge.from, edge.to, 0)), row, column);
        for (int y = part.top; y < part.bottom; ++y)
            entry->second.touched[static_cast<std::size_t>(y)] |= columnBits(part);
    }
    return entry->second;
}

} // namespace dabble
