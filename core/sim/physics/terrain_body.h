#pragma once

#include "core/sim/physics/terrain.h"

#include <box2d/box2d.h>

namespace dabble {

/// The terrain edges that have been added to a Box2D world since it was built. The edges and their
/// order depend only on the bodies' poses, so a resumed run adds the same ones.
class TerrainBody {
public:
    /// Adds the edges that `body`, the entity numbered `entity`, could reach in one step.
    void surround(b2Body& body, std::size_t entity, Terrain& terrain);

    /// Removes the edges whose tiles have changed, for `surround` to add again.
    void dropStale(b2World& world, const Terrain& terrain);

    /// The key of the contact's `TerrainEdge`, or 0 if the contact is not with the terrain.
    static std::uint64_t keyOf(b2Contact& contact);
    /// The fixture must be the terrain's.
    static bool isOneWay(b2Fixture& fixture);
    /// Whether a terrain contact is with a wall whose top is level with the body's underside, as
    /// where a platform or a box joins the floor.
    static bool isLip(b2Contact& contact, const b2WorldManifold& manifold);

private:
    struct Part {
        b2Body* body = nullptr;
        std::vector<TerrainEdge> edges; ///< The fixtures' user data point at these edges.
    };

    static Part partOf(b2World& world, std::vector<TerrainEdge> edges);

    std::map<Terrain::Patch, Part> m_parts;
    std::vector<std::optional<Vec2>> m_surroundedAt; ///< By entity.
};

} // namespace dabble
