#pragma once

#include "core/model/assets/tileset.h"

#include <compare>

namespace dabble {

/// In half cells from a chunk's top left, with y up. Every corner of every shape is such a point.
struct HalfPoint {
    int x = 0;
    int y = 0;

    auto operator<=>(const HalfPoint&) const = default;
    HalfPoint operator+(HalfPoint other) const { return {x + other.x, y + other.y}; }
    HalfPoint operator-(HalfPoint other) const { return {x - other.x, y - other.y}; }
};

struct OutlineLink {
    HalfPoint before;
    HalfPoint from;
    HalfPoint to;
    HalfPoint after;
    HalfPoint heading; ///< The link's direction, as its first step.
    bool oneWay = false;
};

/// The shapes of one chunk's cells, and of a ring of cells around them.
class ShapeWindow {
public:
    static constexpr std::size_t side = TileGrid::chunkSide + 2;

    struct Shape {
        TileCollision collision = TileCollision::None;
        Flips flips;
    };

    /// Column and row run from -1. A solid cell stays solid; otherwise the last shape wins.
    void put(int x, int y, Shape shape);

    /// The chunk's part of the outline, counter-clockwise around what is solid. Sides that two
    /// cells share are gone, and straight runs are one link.
    std::vector<OutlineLink> trace() const;

private:
    struct Side;
    static std::size_t indexOf(int x, int y);
    TileCollision collisionAt(int x, int y) const;
    void addSides(int x, int y, std::vector<Side>& sides) const;
    void addPlatforms(std::vector<OutlineLink>& links) const;

    std::array<Shape, side * side> m_shapes{};
};

} // namespace dabble
