#include "core/sim/physics/tile_kinds.h"

namespace dabble {

Corners TileKind::cornersOf(const TileShape& shape, Flips flips) const {
    const Vec2 whole = flips.diagonal ? Vec2(size.y, size.x) : size;
    Corners corners = shape.points;
    for (Vec2& corner : corners) {
        if (flips.diagonal)
            std::swap(corner.x, corner.y);
        corner = offset + Vec2(flips.horizontal ? whole.x - corner.x : corner.x,
                               flips.vertical ? -corner.y : corner.y - whole.y);
    }
    return corners;
}

Bounds TileKind::boundsOfShapes(Flips flips) const {
    Bounds all = emptyBounds;
    for (const TileShape& shape : shapes)
        all = all.joined(boundsOf(cornersOf(shape, flips)));
    return all;
}

TileKinds::TileKinds(const Project& project, const Layer& layer) : m_isSolid(layer.solid) {
    for (int slot = 0; slot < std::ssize(layer.tilesets); ++slot) {
        const Tileset* tileset = project.tilesetOf(layer, Cell(0, slot));
        if (!tileset)
            continue;
        if (layer.solid)
            add(Cell(-1, slot).identity(), {},
                tileBoxOf(project, *tileset, nullptr, layer.cellSize), layer);
        for (const Tile& tile : tileset->tiles)
            if (layer.solid || tile.collision != TileCollision::None ||
                tile.role != TileRole::None || tile.surface || !tile.shapes.empty())
                add(Cell(tile.id, slot).identity(), tile,
                    tileBoxOf(project, *tileset, &tile, layer.cellSize), layer);
    }
}

void TileKinds::add(std::uint32_t key, const Tile& tile, const TileBox& box, const Layer& layer) {
    TileKind& kind =
        m_kinds[key] = {tile.collision, tile.role, tile.surface, {}, box.size, box.offset};
    for (const TileShape& shape : tile.shapes)
        if (shape.points.size() > 2)
            for (Vec2& point : kind.shapes.emplace_back(shape).points)
                point = {point.x * box.scale.x, point.y * box.scale.y};
    if (layer.solid && !kind.collides() && kind.role == TileRole::None)
        kind.collision = TileCollision::Solid;
    const Vec2 cell = layer.cellSize;
    if (kind.shapes.empty() && kind.collides() && (box.size.x > cell.x || box.size.y > cell.y))
        kind.shapes.push_back(shapeOf(kind.collision, box.size));
    hasSurfaces = hasSurfaces || kind.surface;
    hasRoles = hasRoles || kind.role != TileRole::None;
    if (kind.shapes.empty())
        return;
    kind.collision = TileCollision::None;
    hasShapes = true;
    for (int bits = 0; bits < 8; ++bits) {
        const Bounds all = kind.boundsOfShapes({(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
        const double cells = std::max({-all.min.x / cell.x, all.max.x / cell.x - 1,
                                       all.max.y / cell.y, -all.min.y / cell.y - 1});
        reach = std::max(reach, static_cast<int>(std::ceil(std::min<double>(cells, maxImageSide))));
    }
}

const TileKind* TileKinds::find(Cell cell) const {
    auto found = cell ? m_kinds.find(cell.identity()) : m_kinds.end();
    if (cell && m_isSolid && found == m_kinds.end())
        found = m_kinds.find(Cell(-1, cell.tileset()).identity());
    return found == m_kinds.end() ? nullptr : &found->second;
}

} // namespace dabble
