#include "core/sim/physics/terrain.h"

#include "core/model/math/random.h"
#include "core/sim/physics/tile_outline.h"

namespace dabble {
namespace {

/// A point this near a tile is in it.
constexpr double pointMargin = 1e-3;
/// Polygons are rounded to this many parts of a pixel.
constexpr int unitsPerPixel = 4;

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

Terrain::Terrain(const Cast& cast) {
    const Project& project = cast.project();
    for (const Shared<Layer>& layer : cast.level().layers) {
        if (layer->kind != LayerKind::Tiles || !layer->collides)
            continue;
        Source source{layer->grid, TileKinds(project, *layer)};
        if (source.kinds.isEmpty())
            continue;
        m_hasSurfaces = m_hasSurfaces || source.kinds.hasSurfaces;
        m_hasRoles = m_hasRoles || source.kinds.hasRoles;
        const Vec2 cellSize = layer->cellSize / project.settings.pixelsPerUnit;
        auto grid = std::find_if(m_grids.begin(), m_grids.end(), [&](const Grid& candidate) {
            return candidate.origin == layer->offset && candidate.cellSize == cellSize;
        });
        if (grid == m_grids.end())
            grid = m_grids.insert(grid, Grid{layer->offset, cellSize, {}, layer->cellSize});
        grid->reach = std::max(grid->reach, source.kinds.reach);
        grid->hasShapes = grid->hasShapes || source.kinds.hasShapes;
        grid->sources.push_back(std::move(source));
    }
}

bool Terrain::areAlikeAround(const Grid& a, const Grid& b, int row, int column) {
    const auto alike = [=](const Source& x, const Source& y) {
        if (x.kinds != y.kinds)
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
    m_hasRoles = next.m_hasRoles;
}

std::vector<Bounds> Terrain::differences(const Terrain& other) const {
    const auto sameShapes = [](const Grid& a, const Grid& b) {
        return a.origin == b.origin && a.cellSize == b.cellSize &&
               std::equal(a.sources.begin(), a.sources.end(), b.sources.begin(), b.sources.end(),
                          [](const Source& x, const Source& y) { return x.kinds == y.kinds; });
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
                areas.push_back(
                    boundsAround(corner, corner + step,
                                 grid.reach * std::max(grid.cellSize.x, grid.cellSize.y)));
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

void Terrain::forEachTileNear(
    const Bounds& area,
    const std::function<void(const TileKind&, Flips, const Bounds&)>& visit) const {
    constexpr int mostCells = 64; // Each way. It keeps a huge body or tile from stalling the step.
    for (const Grid& grid : m_grids) {
        const CellRect cells = cellsIn(grid, area);
        const int reach = std::min(grid.reach, mostCells / 4);
        const bool isPoint = area.min == area.max;
        const int columns =
            (isPoint ? 1 : std::min(cells.right - cells.left, mostCells)) + 2 * reach;
        const int rows = (isPoint ? 1 : std::min(cells.bottom - cells.top, mostCells)) + 2 * reach;
        const double scale = grid.cellSize.x / grid.cellPixels.x;
        for (const Source& source : grid.sources)
            for (int i = 0; i < columns * rows; ++i) {
                const int x = cells.left - reach + i % columns;
                const int y = cells.top - reach + i / columns;
                const Cell cell = source.tiles.at(x, y);
                const TileKind* kind = source.kinds.find(cell);
                if (!kind)
                    continue;
                const Vec2 foot =
                    grid.origin + Vec2(x * grid.cellSize.x, -(y + 1) * grid.cellSize.y);
                Bounds bounds{foot, foot + grid.cellSize};
                if (!kind->shapes.empty()) {
                    const Bounds pixels = kind->boundsOfShapes(cell.flips());
                    bounds = {foot + Vec2(pixels.min.x, -pixels.max.y) * scale,
                              foot + Vec2(pixels.max.x, -pixels.min.y) * scale};
                }
                visit(*kind, cell.flips(), bounds);
            }
    }
}

std::optional<Floor> Terrain::floorAt(Vec2 point) const {
    std::optional<Floor> floor;
    const auto meet = [&](const TileKind& kind, Flips flips, const Bounds& bounds) {
        if (!bounds.grownBy(pointMargin).meets({point, point}))
            return;
        if (kind.surface)
            floor = Floor::of(*kind.surface, flips.diagonal ? Vec2(0, flips.vertical ? 1 : -1)
                                                            : Vec2(flips.horizontal ? -1 : 1, 0));
        else if (!floor && kind.collides())
            floor.emplace();
    };
    forEachTileNear({point, point}, std::cref(meet));
    return floor;
}

std::optional<TileCollision> Terrain::shapeAt(Vec2 point) const {
    std::optional<TileCollision> shape;
    const auto meet = [&](const TileKind& kind, Flips /*flips*/, const Bounds& bounds) {
        if (kind.collides() && bounds.grownBy(pointMargin).meets({point, point}))
            shape = kind.shapes.empty() ? kind.collision : TileCollision::Solid;
    };
    forEachTileNear({point, point}, std::cref(meet));
    return shape;
}

std::optional<Bounds> Terrain::findRole(TileRole role, const Bounds& area, double inset) const {
    constexpr double gap = 0.03;
    std::optional<Bounds> found;
    const auto meet = [&](const TileKind& kind, Flips /*flips*/, const Bounds& bounds) {
        if (kind.role == role &&
            bounds.grownBy(kind.collides() && inset > 0 ? gap : -inset).meets(area) &&
            (!found || bounds.max.y > found->max.y))
            found = bounds;
    };
    if (m_hasRoles)
        forEachTileNear(area.grownBy(gap), std::cref(meet));
    return found;
}

/// Calls `visit(patch, cells)`, where `cells` are those of the patch's grid that `area` meets.
template <class Visit> void Terrain::forEachPatch(const Bounds& area, const Visit& visit) const {
    for (std::size_t i = 0; i < m_grids.size(); ++i) {
        const std::vector<Source>& sources = m_grids[i].sources;
        const int reach = m_grids[i].reach;
        CellRect cells = cellsIn(m_grids[i], area);
        cells = {cells.left - reach, cells.top - reach, cells.right + reach, cells.bottom + reach};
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
        if ((touched & columnBits(part)) == 0 && m_grids[std::get<0>(patch)].reach == 0)
            return;
        for (const TerrainEdge& edge : outline.edges)
            if (boundsAround(edge.from, edge.to, 0).meets(area))
                visit(edge);
    });
}

void Terrain::fill(ShapeWindow& window, const Grid& grid, int left, int top, int margin) {
    const auto addPolygons = [&](int x, int y, const TileKind& kind, Flips flips) {
        for (const TileShape& shape : kind.shapes) {
            std::vector<OutlinePoint> points;
            points.reserve(shape.points.size());
            for (const Vec2 corner : kind.cornersOf(shape, flips)) {
                const auto units = [](double pixels) {
                    return static_cast<int>(
                        std::floor(std::clamp(pixels, -1e7, 1e7) * unitsPerPixel + 0.5));
                };
                points.push_back({units(x * grid.cellPixels.x + corner.x),
                                  -units((y + 1) * grid.cellPixels.y + corner.y)});
            }
            window.addPolygon(x, y, std::move(points), shape.oneWay);
        }
    };
    const int side = TileGrid::chunkSide + 2 * margin;
    std::vector<Cell> cells(static_cast<std::size_t>(side));
    for (const Source& source : grid.sources) {
        const auto isLadder = [&](int x, int y) {
            const TileKind* kind = source.kinds.find(source.tiles.at(left + x, top + y));
            return kind && kind->role == TileRole::Ladder;
        };
        for (int y = -margin; y < TileGrid::chunkSide + margin; ++y) {
            source.tiles.readRow(left - margin, top + y, cells);
            int x = -margin - 1;
            for (const Cell cell : cells) {
                ++x;
                const TileKind* kind = source.kinds.find(cell);
                if (!kind)
                    continue;
                addPolygons(x, y, *kind, cell.flips());
                if (kind->collision != TileCollision::None)
                    window.put(x, y, {kind->collision, cell.flips()});
                else if (kind->role == TileRole::Ladder &&
                         window.collisionAt(x, y) == TileCollision::None && !isLadder(x, y - 1))
                    window.put(x, y,
                               {TileCollision::OneWay, {}}); // A ladder's top can be stood on.
            }
        }
    }
}

const Terrain::Traced& Terrain::traced(const Patch& patch) const {
    const auto [entry, isNew] = m_traced.try_emplace(patch);
    if (!isNew)
        return entry->second;
    const auto [number, row, column] = patch;
    const Grid& grid = m_grids[number];
    const int left = column * TileGrid::chunkSide;
    const int top = row * TileGrid::chunkSide;

    const OutlinePoint half =
        grid.hasShapes ? OutlinePoint{static_cast<int>(grid.cellPixels.x) * unitsPerPixel / 2,
                                      static_cast<int>(grid.cellPixels.y) * unitsPerPixel / 2}
                       : OutlinePoint{1, 1};
    const int margin = std::min(2 * grid.reach + 1, TileGrid::chunkSide);
    ShapeWindow window(half, margin);
    fill(window, grid, left, top, margin);

    const auto inWorld = [&](OutlinePoint point) {
        return grid.origin + Vec2((left + point.x / (2.0 * half.x)) * grid.cellSize.x,
                                  (point.y / (2.0 * half.y) - top) * grid.cellSize.y);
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
        for (int y = part.top; y < part.bottom && part.left < part.right; ++y)
            entry->second.touched[static_cast<std::size_t>(y)] |= columnBits(part);
    }
    return entry->second;
}

} // namespace dabble
