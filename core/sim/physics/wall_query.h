#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

/// A one-sided segment that blocks movement from its right. A two-sided line is two walls.
struct Wall {
    Vec2 before; ///< The corner that leads to `from`; at the end of a line, `to`.
    Vec2 from;
    Vec2 to;
    Vec2 velocity;
    bool oneWay = false;
    Bounds bounds{};

    Vec2 normal() const { return normalized({to.y - from.y, from.x - to.x}); }
    bool faces(Vec2 point) const { return cross(to - from, point - from) < 0; }
    Vec2 nearestTo(Vec2 point) const;
};

struct WallHit {
    Vec2 point; ///< Slightly in front of the wall.
    Vec2 normal;
    Vec2 velocity;
    bool oneWay = false;

    bool isFloor() const { return normal.y > 0.5; }
};

/// Ray and slide queries against the walls in one area at one moment, for things that Box2D does
/// not move.
class WallQuery {
public:
    enum class Kinds : std::uint8_t {
        Scenery,  ///< Tiles, and colliders that cannot be pushed.
        Footing,  ///< Scenery, dynamic bodies and one-way platforms, but no creatures.
        Dropping, ///< `Footing` without one-way platforms.
    };

    explicit WallQuery(const Bounds& area) : m_area(area) {}

    /// Adds tiles and colliders, except those in `asker`'s hierarchy.
    void addSolids(const Cast& cast, const SimState& state, const Solids& solids, std::size_t asker,
                   Kinds kinds);
    /// Adds boundaries, and the edge and shores of any rippling water that contains `afloat`.
    void addFences(const Cast& cast, const SimState& state, std::optional<Vec2> afloat);

    const Bounds& area() const { return m_area; }
    const std::vector<Wall>& walls() const { return m_walls; }

    std::optional<WallHit> firstHit(Vec2 from, Vec2 to) const;
    /// Moves a point, sliding along walls, and returns where it ends. `met` gets the last hit.
    Vec2 slide(Vec2 from, Vec2 to, std::optional<WallHit>* met = nullptr) const;
    /// Like `slide`, for a disc. The centre never crosses a wall, even where the disc does not fit.
    Vec2 slideDisc(Vec2 from, Vec2 to, double radius) const;
    /// Whether a disc can move straight to `to`. A disc that starts too near a wall may go no
    /// nearer.
    bool isClear(Vec2 from, Vec2 to, double radius) const;

private:
    void add(Wall wall);
    void addLoop(const std::vector<Vec2>& corners, Vec2 velocity, bool oneWay);
    void addLine(std::vector<Vec2> points, bool closed);

    Bounds m_area;
    std::vector<Wall> m_walls;
};

} // namespace dabble
