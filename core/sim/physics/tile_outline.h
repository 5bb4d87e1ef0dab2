#pragma once

#include "core/model/assets/tileset.h"

#include <compare>

namespace dabble {

/// In a `ShapeWindow`'s units, from the chunk's top left, with y up.
struct OutlinePoint {
    int x = 0;
    int y = 0;

    auto operator<=>(const OutlinePoint&) const = default;
    OutlinePoint operator+(OutlinePoint other) const { return {x + other.x, y + other.y}; }
    OutlinePoint operator-(OutlinePoint other) const { return {x - other.x, y - other.y}; }
};

struct OutlineLink {
    OutlinePoint before;
    OutlinePoint from;
    OutlinePoint to;
    OutlinePoint after;
    OutlinePoint heading; ///< The link's direction, as its first step.
    bool oneWay = false;
};

/// The shapes of one chunk's cells, and of a margin of cells around them.
class ShapeWindow {
public:
    struct Shape {
        TileCollision collision = TileCollision::None;
        Flips flips;
    };

    /// Half a cell is `half` units wide and high.
    ShapeWindow(OutlinePoint half, int margin);

    /// Column and row run from minus the margin. A solid cell stays solid; otherwise the last shape
    /// wins.
    void put(int x, int y, Shape shape);
    TileCollision collisionAt(int x, int y) const;
    /// Adds a polygon that belongs to a cell. Its corners may run either way.
    void addPolygon(int x, int y, std::vector<OutlinePoint> corners, bool oneWay);

    /// The chunk's part of the outline, counter-clockwise around what is solid. Sides that two
    /// shapes share are gone, and straight runs are one link.
    std::vector<OutlineLink> trace() const;

    struct Side {
        OutlinePoint from;
        OutlinePoint to;
        int row = 0; ///< Of the cell that it belongs to.
        int column = 0;

        auto operator<=>(const Side&) const = default;
        OutlinePoint step() const { return to - from; }
        bool inChunk() const {
            return std::min(row, column) >= 0 && std::max(row, column) < TileGrid::chunkSide;
        }
    };

private:
    std::size_t indexOf(int x, int y) const;
    void addSides(int x, int y, std::vector<Side>& sides) const;
    void addPlatforms(std::vector<OutlineLink>& links) const;

    OutlinePoint m_half;
    int m_margin;
    std::vector<Shape> m_shapes;
    std::vector<Side> m_polygonSides;
    std::vector<OutlineLink> m_polygonPlatforms;
};

} // namespace dabble
