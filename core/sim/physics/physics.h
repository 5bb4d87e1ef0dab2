#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

/// Moves the bodies, with Box2D. It holds nothing that `reset` cannot make again from a `SimState`.
///
/// The Box2D world has only the bodies that are awake and about to touch something, and what is
/// around them. Others are *admitted* as they are needed, in an order that depends only on the
/// state. So scenery and bodies at rest cost nothing, and a rebuild, which leaves them out again,
/// is about as cheap as a step.
class Physics {
public:
    Physics();
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    const Solids& solids() const { return m_solids; }

    /// The stretches of x in which what holds liquid may have changed since the last call.
    std::vector<Range> takeChangedWalls() { return std::exchange(m_solids.m_changedWalls, {}); }

    /// Starts afresh from the cast and the state.
    void reset(const Cast& cast, const SimState& state);
    /// Equals `reset`, given that every change of an entity has gone through `refresh`.
    void rebuild(const Cast& cast, const SimState& state);
    /// What `state.contacts` must be for a `reset` or a `rebuild` to go on from here.
    std::vector<ContactImpulse> contacts(const SimState& state) const;

    /// Adds, replaces or removes the bodies of entities that have changed, and wakes what is near.
    void refresh(const Cast& cast, SimState& state, const Cast::Indices& entities);
    /// Whether changing an entity from `before` to `after` needs a `refresh`.
    static bool differ(const Entity& before, const Entity& after);
    /// The same question, for setting the property at `path`.
    static bool dependsOn(std::string_view path);
    /// Follows a change of the level's gravity or of its colliding tiles.
    void followLevel(const Cast& cast, SimState& state);
    /// Wakes the bodies in `area`, and those that touch it.
    void wake(const Bounds& area, SimState& state) const;

    /// Copies the other systems' changes into Box2D, steps it, and writes back the new poses.
    void step(const Cast& cast, SimState& state);

    /// What the entity's collider touched as the last step began. A body that has been left out of
    /// the world touches nothing.
    std::vector<Touch> touches(std::size_t entity) const;
    /// Whether the entity is a body that has been left out of the world, since it is at rest.
    bool isDormant(std::size_t entity) const;
    /// Adds `change` to the velocity of all that stands on the entity, and on those in turn.
    void carryRiders(std::size_t entity, Vec2 change, SimState& state) const;

private:
    class World;

    /// Wakes the bodies whose joints have changed. Without `isRecast`, only holds can have.
    void followJoints(const Cast& cast, SimState& state, bool isRecast);
    /// The cast's kinematics, and the colliders that the host drives. Valid until the next call.
    const Cast::Indices& kinematicsOf(const Cast& cast, const SimState& state);
    void driveKinematics(const Cast& cast, SimState& state, const Cast::Indices& kinematics);
    /// Returns the change of the entity's velocity.
    Vec2 drive(const Cast& cast, SimState& state, std::size_t entity);
    /// Admits the bodies that stir and that could touch something. Returns all that stir.
    Cast::Indices admitStirring(const Cast& cast, const SimState& state);
    void pullDynamics(const Cast& cast, SimState& state);

    // free_flight.cpp
    struct Approach {
        bool meets = false;
        /// It closes on another by more than their two least radii in one step.
        bool couldPassThrough = false;
    };
    Vec2 freeMove(const EntityState& body) const;
    /// Notes for admission the dynamic bodies that this one could meet in the coming step.
    Approach findBodiesAhead(const SimState& state, std::size_t entity);
    bool hasSceneryAhead(const SimState& state, std::size_t entity) const;
    void fly(EntityState& body) const;

    // admission.cpp
    /// Adds the entity's body to the world, with all that it needs around it.
    void admit(const Cast& cast, const SimState& state, std::size_t entity);
    /// Admits what an awake dynamic body could touch in the coming step.
    void surround(const Cast& cast, const SimState& state, std::size_t entity);
    void admitFound(const Cast& cast, const SimState& state);
    void findAbsent(BodyType type, const Bounds& area);
    void findSurroundings(const SimState& state, std::size_t entity, bool awake);

    Solids m_solids;
    Cast::Indices m_kinematics;
    std::unique_ptr<World> m_world;
};

} // namespace dabble
