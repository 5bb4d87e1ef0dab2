#pragma once

#include "core/sim/terrain.h"

namespace dabble {

struct Touch {
    Vec2 normal; ///< Points at the entity that was asked about.
    Vec2 otherVelocity;
    std::uint32_t other = terrainEntity;
    bool oneWay = false;
    double gap = 0;      ///< Below 0, how deep they overlap.
    bool fixed = true;   ///< The other is not pushed aside.
    bool driven = false; ///< The other is a moving platform, or is being pushed by one.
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

    /// Takes up what the other systems changed, steps, and writes back the poses of moving bodies.
    void step(const Cast& cast, SimState& state);
    std::vector<Touch> touches(std::size_t entity) const;

    /// The solids that the entity would sink into with this pose. It ignores one-way platforms.
    std::vector<Touch> overlaps(std::size_t entity, const Box& pose) const;
    /// The first solid on the line, for that entity. Its `gap` is the distance from `from`.
    std::optional<Touch> firstHit(std::size_t entity, Vec2 from, Vec2 to) const;
    /// The same among the tiles alone, wherever they are.
    bool crossesTerrain(Vec2 from, Vec2 to);

    /// The entities whose colliders may overlap `area`, in order.
    std::vector<std::size_t> solidsIn(const Bounds& area) const;
    Terrain& terrain() { return m_terrain; }

    /// Whether going from one to the other needs a rebuild.
    static bool differ(const Entity& before, const Entity& after);
    /// Takes up painted tiles, which costs only the ground that has changed, and wakes every body.
    void followTerrain(const Cast& cast, SimState& state);

private:
    struct World;
    void carryRiders(std::size_t platform, Vec2 change, const Cast& cast, SimState& state);
    void surroundBodies(const Cast& cast, const SimState& state);
    void makeContacts(const std::vector<ContactImpulse>& impulses);

    Terrain m_terrain; ///< Outlives a rebuild, so that its outlines are not traced again.
    std::unique_ptr<World> m_world;
};

} // namespace dabble
