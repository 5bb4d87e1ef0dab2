#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// It stops what comes from its right. A line that stops both sides is two of these.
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
    Vec2 point; ///< A hair in front of the wall.
    Vec2 normal;
    Vec2 velocity;
    bool oneWay = false;

    bool isFloor() const { return normal.y > 0.5; }
};

/// The rectangle that holds both points, and `margin` more all round.
Bounds boundsAround(Vec2 a, Vec2 b, double margin);

/// The walls in one area at one moment, for things that are not Box2D's to move.
class Surroundings {
public:
    enum class Solids : std::uint8_t {
        Scenery,  ///< Tiles, and colliders that cannot be pushed.
        Footing,  ///< Also loose things and one-way platforms, but no creature.
        Dropping, ///< The same without one-way platforms.
    };

    explicit Surroundings(const Bounds& area) : m_area(area) {}

    /// Leaves out `asker` and its family.
    void addSolids(const Cast& cast, const SimState& state, Physics& physics, std::size_t asker,
                   Solids solids);
    /// Boundaries, and the edge and shores of any ripples that lie under `afloat`.
    void addFences(const Cast& cast, const SimState& state, std::optional<Vec2> afloat);

    const Bounds& area() const { return m_area; }
    const std::vector<Wall>& walls() const { return m_walls; }

    std::optional<WallHit> firstHit(Vec2 from, Vec2 to) const;
    /// Where a point ends up that slides along what it meets. `met` gets the last of those.
    Vec2 slide(Vec2 from, Vec2 to, std::optional<WallHit>* met = nullptr) const;
    /// The same for a disc. Its centre never crosses a wall, even where the disc does not fit.
    Vec2 slideDisc(Vec2 from, Vec2 to, double radius) const;
    /// Whether a disc can go straight there. One that starts too near a wall may go no nearer.
    bool isClear(Vec2 from, Vec2 to, double radius) const;

private:
    void add(Wall wall);
    void addLoop(const std::vector<Vec2>& corners, Vec2 velocity, bool oneWay);
    void addLine(std::vector<Vec2> points, bool closed);

    Bounds m_area;
    std::vector<Wall> m_walls;
};

} // namespace dabble
