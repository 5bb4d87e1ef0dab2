#pragma once

#include "core/sim/physics/box2d.h"
#include "core/sim/physics/terrain.h"

namespace dabble {

/// The terrain edges that have been added to a Box2D world since it was built. The edges and their
/// order depend only on the bodies' poses, so a resumed run adds the same ones.
class TerrainBody {
public:
    /// Adds the edges in `area`, a patch at a time.
    void cover(b2World& world, const Terrain& terrain, const Bounds& area);

    /// Removes the edges whose tiles have changed, for `cover` to add again.
    void dropStale(b2World& world, const Terrain& terrain);

    /// Null if the fixture is not the terrain's.
    static const TerrainEdge* edgeOf(b2Fixture& fixture);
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
};

} // namespace dabble
