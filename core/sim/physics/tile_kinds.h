#pragma once

#include "core/model/math/polygon.h"
#include "core/model/queries/tile_box.h"

namespace dabble {

/// What a tile is to the bodies that meet it.
struct TileKind {
    TileCollision collision = TileCollision::None; ///< Of its cell. None if it has shapes.
    TileRole role = TileRole::None;
    std::optional<Surface> surface{};
    std::vector<TileShape> shapes{}; ///< In a picture of `size`.
    Vec2 size{};
    Vec2 offset{};

    bool operator==(const TileKind&) const = default;
    bool collides() const { return collision != TileCollision::None || !shapes.empty(); }
    /// The corners of one of its shapes, in pixels right and down from the cell's bottom left.
    Corners cornersOf(const TileShape& shape, Flips flips) const;
    /// The bounds of all those corners.
    Bounds boundsOfShapes(Flips flips) const;
};

/// The kinds of one layer's tiles. Tiles that are only scenery have none.
class TileKinds {
public:
    TileKinds(const Project& project, const Layer& layer);

    bool operator==(const TileKinds&) const = default;
    bool isEmpty() const { return m_kinds.empty(); }
    const TileKind* find(Cell cell) const;

    bool hasSurfaces = false;
    bool hasRoles = false;
    bool hasShapes = false;
    int reach = 0; ///< How many cells a shape may reach beyond its own.

private:
    void add(std::uint32_t key, const Tile& tile, const TileBox& box, const Layer& layer);

    /// By `Cell::identity`. On a solid layer, a tileset's index alone stands for its other tiles.
    std::map<std::uint32_t, TileKind> m_kinds;
    bool m_isSolid;
};

} // namespace dabble
