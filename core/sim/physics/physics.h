#pragma once

#include "core/sim/physics/terrain.h"

namespace dabble {

struct Touch {
    Vec2 normal; ///< Points at the entity that was asked about.
    Vec2 otherVelocity;
    std::uint32_t other = terrainEntity;
    bool oneWay = false;
    double gap = 0;      ///< The distance between the two; negative if they overlap.
    bool fixed = true;   ///< The other body cannot be pushed aside.
    bool driven = false; ///< The other body is a moving platform, or touches one.
};

/// The Box2D world. It holds nothing that `rebuild` cannot make again from a `SimState`.
class Physics {
public:
    Physics();
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    void rebuild(const Cast& cast, const SimState& state);
    std::vector<ContactImpulse> contacts() const;

    /// Copies the other systems' changes into Box2D, steps it, and writes back the new poses.
    void step(const Cast& cast, SimState& state);
    std::vector<Touch> touches(std::size_t entity) const;

    /// The solids that the entity would sink into with this pose. It ignores one-way platforms.
    std::vector<Touch> overlaps(std::size_t entity, const Box& pose) const;
    /// Casts a ray that ignores `entity` and what it carries. The hit's `gap` is its distance from
    /// `from`.
    std::optional<Touch> firstHit(std::size_t entity, Vec2 from, Vec2 to) const;
    /// Whether the line enters a solid tile. Also works for tiles not yet added to the Box2D world.
    bool crossesTerrain(Vec2 from, Vec2 to);

    /// The entities whose colliders may overlap `area`, in index order.
    std::vector<std::size_t> solidsIn(const Bounds& area) const;
    Terrain& terrain() { return m_terrain; }

    /// Whether changing an entity from `before` to `after` needs a rebuild.
    static bool differ(const Entity& before, const Entity& after);
    /// If colliding tiles have changed, updates only the changed chunks and wakes every body.
    void followTerrain(const Cast& cast, SimState& state);

private:
    struct World;
    void carryRiders(std::size_t platform, Vec2 change, const Cast& cast, SimState& state);
    void surroundBodies(const Cast& cast, const SimState& state);
    void makeContacts(const std::vector<ContactImpulse>& impulses);

    Terrain m_terrain; ///< Survives a rebuild, so that its outlines are not traced again.
    std::unique_ptr<World> m_world;
};

} // namespace dabble
