#pragma once

#include "core/sim/cast.h"
#include "core/sim/physics/floor.h"
#include "core/sim/physics/tile_kinds.h"

#include <tuple>

namespace dabble {

class ShapeWindow;

/// A straight stretch of an outline, with the solid on its left. It knows the corners before and
/// after it, as a link of a Box2D chain does, so that nothing catches where two meet.
struct TerrainEdge {
    Vec2 before;
    Vec2 from;
    Vec2 to;
    Vec2 after;
    bool oneWay = false;
    std::uint64_t key = 0; ///< Never 0, and the same for as long as the edge starts where it does.
};

/// The outlines of a level's tiles. They are traced a chunk at a time, when first asked for, so
/// neither a large level nor an edit costs more than the ground that bodies come near.
class Terrain {
public:
    /// A grid's index, and the row and column of one of its chunks.
    using Patch = std::tuple<std::size_t, int, int>;

    Terrain() = default;
    explicit Terrain(const Cast& cast);

    bool isEmpty() const { return m_grids.empty(); }
    bool hasSurfaces() const { return m_hasSurfaces; }

    /// None unless the cell at `point` collides or has a surface. The front layer's surface wins.
    std::optional<Floor> floorAt(Vec2 point) const;
    /// The shape of the tile at `point`, in the front layer that has one which collides.
    std::optional<TileCollision> shapeAt(Vec2 point) const;
    /// The bounds of the highest tile with that role that meets `area`. A tile that does not
    /// collide counts without its outer `inset`, and one that does reaches a little further, since
    /// solids rest apart.
    std::optional<Bounds> findRole(TileRole role, const Bounds& area, double inset) const;

    /// The patches with tiles that overlap `area`, in a fixed order.
    std::vector<Patch> patchesIn(const Bounds& area) const;
    const std::vector<TerrainEdge>& edgesOf(const Patch& patch) const {
        return traced(patch).edges;
    }
    /// Calls `visit(edge)` for the edges whose bounds meet `area`, in a fixed order.
    void forEachEdgeIn(const Bounds& area,
                       const std::function<void(const TerrainEdge&)>& visit) const;

    /// The areas in which `other` has different tiles.
    std::vector<Bounds> differences(const Terrain& other) const;
    /// Replaces the tiles with `next`'s, and keeps the traced outlines that are still valid.
    void become(Terrain next);
    bool isTraced(const Patch& patch) const { return m_traced.contains(patch); }

    /// Whether both are made from the same colliding tiles.
    bool operator==(const Terrain& other) const { return m_grids == other.m_grids; }

private:
    struct Source {
        TileGrid tiles;
        TileKinds kinds;

        bool operator==(const Source&) const = default;
    };

    /// Layers whose cells coincide share one outline.
    struct Grid {
        Vec2 origin;
        Vec2 cellSize;
        std::vector<Source> sources;
        Vec2 cellPixels{};
        int reach = 0; ///< The most of its sources'.
        bool hasShapes = false;

        bool operator==(const Grid&) const = default;
    };

    struct Traced {
        std::vector<TerrainEdge> edges;
        /// For each row of the chunk, a bit for each cell that an edge may touch.
        std::array<std::uint32_t, TileGrid::chunkSide> touched{};
    };

    static bool areAlikeAround(const Grid& a, const Grid& b, int row, int column);
    /// The cells that `area` meets, or all but meets.
    static CellRect cellsIn(const Grid& grid, const Bounds& area);
    /// Calls `visit(kind, flips, bounds)` for the tiles in and near `area`, with their shapes'
    /// bounds or else their cells'.
    void
    forEachTileNear(const Bounds& area,
                    const std::function<void(const TileKind&, Flips, const Bounds&)>& visit) const;
    static void fill(ShapeWindow& window, const Grid& grid, int left, int top, int margin);
    template <class Visit> void forEachPatch(const Bounds& area, const Visit& visit) const;
    const Traced& traced(const Patch& patch) const;

    std::vector<Grid> m_grids;
    bool m_hasSurfaces = false;
    bool m_hasRoles = false;
    mutable std::map<Patch, Traced> m_traced;
};

} // namespace dabble
