#pragma once

// Private to the files that implement `Physics`.

#include "core/sim/physics/joints.h"
#include "core/sim/physics/physics.h"
#include "core/sim/physics/terrain_body.h"

namespace dabble {

/// A body within this distance of another may be touching it.
inline constexpr double contactReach = 0.1;

inline std::uint32_t entityOf(b2Fixture* fixture) {
    return static_cast<std::uint32_t>(fixture->GetBody()->GetUserData().pointer);
}

/// Decides which contacts have an effect, and reports impacts. Parts never meet their carrier, and
/// contacts are switched off at one-way platforms, at seams and between joined bodies.
class ContactRules : public b2ContactFilter, public b2ContactListener {
public:
    ContactRules(const Solids& solids, const Joints& joints) : m_solids(solids), m_joints(joints) {}

    // Set for each step
    const Cast* cast = nullptr;
    const SimState* state = nullptr;
    std::vector<Impact> impacts;

    bool isOneWay(b2Fixture* fixture) const;
    bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

private:
    bool letsPass(b2Contact& contact) const;
    /// Has ice and conveyors act on bodies that have friction.
    void applySurfaces(b2Contact& contact) const;

    const Solids& m_solids;
    const Joints& m_joints;
};

/// A Box2D world, and the record of what has been admitted to it.
class Physics::World {
public:
    World(const Solids& solids, Vec2 gravity);

    b2Body* bodyOf(std::size_t entity) const {
        return entity < m_bodies.size() ? m_bodies[entity] : nullptr;
    }
    void add(const Solid& solid, const Entity& components, std::size_t entity);
    void remove(std::size_t entity);
    /// The number of dynamic bodies with colliders.
    std::size_t dynamicCount() const { return m_dynamicCount; }

    void step(const Cast& cast, const SimState& state);
    /// Every contact point's impulses, in order.
    std::vector<ContactImpulse> impulses();

    /// Keeps the impulses on the entity's body for `resume`, before its contacts are destroyed.
    void keepImpulses(std::size_t entity);
    /// Has the next `resume` see to the entity's body.
    void noteResumed(std::size_t entity) { m_resumed.push_back(entity); }
    /// Makes the contacts of the bodies that were noted, gives them the impulses that were kept or
    /// that `state` has, and puts the sleepers among them back to sleep.
    void resume(const Cast& cast, const SimState& state);

    ContactRules rules;
    TerrainBody terrain;
    b2World box2d;
    Joints joints{box2d};
    /// By entity: where a dynamic body was when the scenery around it was last admitted.
    std::vector<std::optional<Vec2>> surroundedAt;
    Cast::Indices found; ///< Entities that are about to be admitted.

private:
    std::vector<b2Body*> m_bodies; ///< By entity; null if it has not been admitted.
    std::size_t m_dynamicCount = 0;
    Cast::Indices m_resumed;
    std::vector<ContactImpulse> m_kept;
};

/// The order of `SimState::contacts`.
bool isBefore(const ContactImpulse& a, const ContactImpulse& b);

} // namespace dabble
