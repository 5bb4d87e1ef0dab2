#pragma once

#include "core/model/math/broad_phase.h"
#include "core/model/math/polygon.h"
#include "core/sim/physics/terrain.h"

namespace dabble {

struct Touch {
    Vec2 normal;        ///< Points at the entity that was asked about.
    Vec2 otherVelocity; ///< At the point of contact.
    std::uint32_t other = terrainEntity;
    bool oneWay = false;
    double gap = 0;      ///< The distance between the two; negative if they overlap.
    bool fixed = true;   ///< The other body cannot be pushed aside.
    bool driven = false; ///< The other body is a moving platform.
};

/// What moves a body, in Box2D's terms. A pinned body is static.
enum class BodyType : std::uint8_t { Static, Kinematic, Dynamic, None };

/// An entity as physics sees it, at the pose that the last physics step left.
struct Solid {
    BodyType type = BodyType::None;
    bool collides = false; ///< False for a mass without a collider.
    ColliderShape shape = ColliderShape::Box;
    bool oneWay = false;
    bool isWall = false; ///< It stops particles and light: it is no body, creature or shot.
    bool holdsLiquid = false;
    bool mirrored = false;
    bool walks = false; ///< It does not catch on the seams between solids.
    bool flies = false; ///< It is awake, but out of the Box2D world since nothing is near.
    bool isBullet =
        false; ///< Box2D must keep it from passing through dynamic bodies, which is slow.
    std::size_t carrier = terrainEntity; ///< Solids with one carrier never meet.
    Box box{};
    Vec2 velocity{};
    double spin = 0;
    Bounds local{}; ///< Holds the shape, seen from its own centre and unturned.
    /// A polygon's convex pieces, in the same frame as `local`.
    std::shared_ptr<const std::vector<Corners>> pieces{};

    Bounds bounds() const {
        return Box{box.toWorld(local.centre()), local.size(), box.rotation}.bounds();
    }
    Vec2 velocityAt(Vec2 point) const {
        return velocity + Vec2(box.centre.y - point.y, point.x - box.centre.x) * spin;
    }
};

/// A side of a wall, with the solid on its left.
struct WallEdge {
    Vec2 from;
    Vec2 to;
    std::uint32_t entity = terrainEntity;
    bool oneWay = false;
};

/// Answers what is solid: a level's tiles and its colliders. The cost of a question depends only on
/// what is near, and its answer never on the order of earlier changes. Only `Physics` changes it.
class Solids {
public:
    enum class Kinds : std::uint8_t {
        All,
        Walls,    ///< All but one-way platforms.
        Scenery,  ///< The walls that stand still and cannot be pushed.
        Massless, ///< Tiles, and the solids with `isWall`.
    };

    Solids() = default;
    /// The tiles and colliders of a state that no `Physics` holds.
    Solids(const Cast& cast, const SimState& state);
    /// The same with every entity at its start.
    explicit Solids(const Cast& cast);

    const Terrain& terrain() const { return m_terrain; }
    const Solid& operator[](std::size_t entity) const {
        return entity < m_solids.size() ? m_solids[entity] : none;
    }

    /// Casts a ray that ignores whatever it starts in, and the solids that share `asker`'s carrier.
    /// An `asker` that has no body ignores nothing. The hit's `gap` is its distance from `from`.
    std::optional<Touch> firstHit(std::size_t asker, Vec2 from, Vec2 to,
                                  Kinds kinds = Kinds::All) const;
    /// The solids that `asker` would sink into with this pose. It ignores one-way platforms.
    std::vector<Touch> overlaps(std::size_t asker, const Box& pose) const;
    /// The entities whose colliders may overlap `area`, in index order.
    Cast::Indices collidersIn(const Bounds& area) const;
    /// Fills `edges` with the sides of the tiles and walls that meet `area`, in a fixed order. A
    /// one-way platform has only its top, and a circle has 32.
    void findWallEdges(const Bounds& area, std::vector<WallEdge>& edges) const;

    /// `normal` and `gap` are passed on.
    Touch touchOf(std::size_t entity, Vec2 point, Vec2 normal, double gap) const;

private:
    friend class Physics;

    /// Reads the entity's shape and pose.
    void read(const Cast& cast, const SimState& state, std::size_t entity);
    /// Reads its pose and its velocity, and calls `place`.
    void readPose(const SimState& state, std::size_t entity);
    /// Updates the broad phase after a change of pose. The solid also counts along `way`.
    void place(std::size_t entity, Vec2 way = {});
    /// Notes that what holds liquid has changed within an area.
    void noteWalls(const Bounds& area) { m_changedWalls.emplace_back(area.min.x, area.max.x); }
    const BroadPhase& placesOf(BodyType type) const {
        return m_places[static_cast<std::size_t>(type)];
    }

    static const Solid none;

    Terrain m_terrain;
    std::vector<Range> m_changedWalls;
    std::vector<Solid> m_solids;        ///< By entity.
    std::array<BroadPhase, 3> m_places; ///< By `BodyType`.
};

} // namespace dabble
