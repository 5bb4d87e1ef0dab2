#pragma once

// The loops in which forces, orbits and walls act on particles.

#include "core/effects/particles/particle_kernels.h"
#include "core/model/components/force.h"

namespace dabble {

/// An entity's force in the world, at one tick.
struct ForceField {
    Force force;
    Vec2 centre;
    Vec2 wind;         ///< A unit vector.
    double cycles = 0; ///< How many times the eddies have changed.
};

/// Where some particles are. It leaves out those that died before this tick.
struct ParticleExtent {
    Bounds bounds = emptyBounds;
    double fastest = 0; ///< The most that |vx| + |vy| comes to.
};

/// How far a particle may move from each cell of a grid without meeting a wall.
struct Clearances {
    Vec2 origin;
    double cellsPerUnit = 1;
    int columns = 1;
    int rows = 1;
    std::vector<float> cells{};

    /// A way of up to `reach` from a cell that lists only one wall, which stands still, also meets
    /// nothing if it ends where `x` × x + `y` × y > `offset`. For other cells that never holds.
    struct OpenSide {
        float x = 0;
        float y = 0;
        float offset = 1;
    };
    std::vector<OpenSide> openSides{}; ///< One for no cell, and then one for each.
    double reach = 0;
};

/// With a `stride` above 1, it looks at only that fraction of the particles.
ParticleExtent extentOf(const ParticleArrays& arrays, std::size_t count, std::size_t stride = 1);

/// Gives some particles a tick's push, to be followed by `advanceParticles`. The two together are a
/// leapfrog step, so an orbit round an attractor neither grows nor shrinks.
void pushParticles(ParticleArrays& arrays, ParticleRange range, const ForceField& field,
                   double share);

/// Moves some particles by `travel`, and then turns them about `centre` by a tick of their orbit.
void orbitParticles(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed, Range orbit,
                    Vec2 centre, Vec2 travel);

/// Lists, counted from the block's first, those of a block that may have met a wall on their way
/// from `starts`. Returns how many there are.
std::size_t findNearWalls(const ParticleArrays& arrays, ParticleRange range,
                          const ParticleStarts& starts, const Clearances& clearances,
                          std::uint16_t* found);

} // namespace dabble
