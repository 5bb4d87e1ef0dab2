#pragma once

// Private to the files that implement `Physics`.

#include "core/sim/physics/physics.h"
#include "core/sim/physics/terrain_body.h"

namespace dabble {

inline std::uint32_t entityOf(b2Fixture* fixture) {
    return static_cast<std::uint32_t>(fixture->GetBody()->GetUserData().pointer);
}

/// Switches off the contacts that should have no effect: at one-way platforms, and at seams.
class ContactRules : public b2ContactListener {
public:
    struct ContactFlags {
        float soleDepth = 0; ///< From a walker's centre to its soles; else 0.
        bool oneWay = false;
        bool passing = false;
    };
    std::vector<ContactFlags> flags; ///< By entity.

    bool isOneWay(b2Fixture* fixture) const;
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;

private:
    bool letsPass(b2Contact& contact) const;
};

struct Physics::World {
    ContactRules rules;
    TerrainBody terrain;
    b2World world{{0, 0}};
    std::vector<b2Body*> bodies; ///< By entity; null for an entity with no body.
};

} // namespace dabble
