#pragma once

#include "core/sim/physics/box2d.h"
#include "core/sim/physics/joint_plans.h"

#include <span>

namespace dabble {

/// The joints of a Box2D world. A joint is made once the bodies at its loose ends have been
/// admitted. Each other end is a *post*: a body of its own, which follows the entity.
class Joints {
public:
    using BodyOf = std::function<b2Body*(std::size_t entity)>;

    explicit Joints(b2World& world) : m_world(world) {}

    bool isEmpty() const { return m_all.empty(); }
    /// Whether any joint holds the entity's body.
    bool holds(std::size_t entity) const;
    /// Adds the loose bodies that joints tie the entity's to.
    void addPartners(std::size_t entity, Cast::Indices& found) const;
    /// Whether a joint keeps two entities from colliding.
    bool parts(std::size_t a, std::size_t b) const;

    /// Follows the players' holds, and with `isRecast` the entities' joints too. Returns the loose
    /// ends of the joints that have changed.
    Cast::Indices plan(const Cast& cast, const SimState& state, bool isRecast);
    /// Call before the entity's body is destroyed.
    void detach(std::size_t entity);
    /// The loose ends of the joints whose motors run or whose posts move.
    Cast::Indices driven(const SimState& state) const;
    /// Makes the joints that are due, and sets the posts moving. Call before the world steps.
    void attach(const Cast& cast, const SimState& state, const BodyOf& bodyOf);
    /// Stores the joints' impulses, and notes those that break. Call after the world has stepped.
    void record(const Cast& cast, SimState& state);

private:
    struct Entry {
        JointPlan plan;
        b2Joint* made = nullptr;
        b2Body* post = nullptr;
    };
    struct Tie {
        std::size_t entity = 0;
        std::size_t entry = 0;
    };

    std::span<const Tie> tiesOf(std::size_t entity) const;
    void destroy(Entry& entry);
    void steadyLinks(const BodyOf& bodyOf);

    b2World& m_world;
    std::vector<Entry> m_all; ///< The entities' joints, and then the players' holds.
    std::size_t m_firstHold = 0;
    std::vector<Tie> m_ties; ///< Both ends of each joint, in order of entity.
    /// The true masses of the bodies that have been steadied for this step.
    std::vector<std::pair<b2Body*, b2MassData>> m_steadied;
};

} // namespace dabble
