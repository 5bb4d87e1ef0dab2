#pragma once

#include "core/effects/particles/environment.h"
#include "core/effects/pose_trails.h"

namespace dabble {

/// Particles, ripples and trails. They are visual only: they read the simulation and never change
/// it.
class Effects {
public:
    /// A rewind snapshot. Ripples and trails are restored at once; particles are all back after
    /// stepping for `longestLifeTicks`.
    struct Checkpoint {
        std::map<std::string, std::vector<ParticlePool::SpawnState>> emitters; ///< By entity id.
        Waters waters;
        std::shared_ptr<const Effects> frozen{};
        PoseTrails trails{};

        std::size_t byteSize() const;
    };

    explicit Effects(const Cast& cast) { edit(cast); }
    Effects(const Cast& cast, const Checkpoint& from);

    /// Starts afresh in a level that has begun. Pausing keeps the game's effects as they are, and
    /// resuming brings them back.
    void arrive(const Cast& cast, const SimState& state, bool isResumed);

    /// Those of the game that is paused. Null if none is.
    const std::shared_ptr<const Effects>& frozen() const { return m_frozen; }

    /// Updates to an edited cast. Keeps surviving entities' effects, and pre-warms new emitters.
    void edit(const Cast& cast);
    /// Follows the changes that rules made. Removed entities' particles live out their time.
    void apply(const Cast& cast, const CastChanges& changes);
    /// `clicks` are world positions.
    void step(const Cast& cast, const SimState& state, const Solids& solids, const Events& events,
              std::span<const Vec2> clicks = {});
    Checkpoint checkpoint() const;
    /// Takes the ripples of the same tick from another pass over it.
    void adopt(const Cast& cast, const Waters& waters);
    /// Resets the emitters, so that stepping the same ticks again repeats the births after `start`.
    void repeatBirths(const Checkpoint& start);

    struct Source {
        std::size_t entity = 0; ///< Index in the cast.
        std::vector<ParticlePool> pools;
        std::size_t started = 0; ///< Pools from this index on have not been stepped yet.
        /// The emitters that have a source, each with that and after it.
        std::vector<std::pair<std::size_t, std::size_t>> followers;
        bool justRemoved = false;

        // Copied at the last edit, for use after the entity is removed.
        std::string id;
        std::vector<Emitter> emitters;
        std::size_t layer = 0;
        double z = 0;
        Color tint = white;
    };
    /// By entity id, for each entity that has emitters.
    const std::map<std::string, Source, std::less<>>& sources() const { return m_sources; }
    /// The sources of removed entities, in order of removal.
    const std::vector<Source>& leftovers() const { return m_leftovers; }
    std::size_t particleCount() const;
    /// The memory that a copy of the particles would take.
    std::size_t particleBytes() const;
    const Waters& waters() const { return m_waters; }
    const PoseTrails& trails() const { return m_trails; }

    /// The longest life of any particle in `cast`, including the particles that it sets off.
    static std::int64_t longestLifeTicks(const Cast& cast);
    /// Whether any emitter's particles make ripples.
    static bool makesRipples(const Cast& cast);

private:
    void answer(const Cast& cast, const Burst& burst);
    /// `solids` is only read if the particles collide.
    void stepPool(Source& source, const std::vector<Emitter>& emitters, std::size_t index,
                  const EmitterPose& place, std::int64_t tick, const Solids* solids);
    void stepLeftovers(std::int64_t tick, const Solids& solids);
    /// Gives `source` the entity's emitters, and pre-warms those that are new.
    void fit(const Cast& cast, std::size_t index, Source& source);
    void prewarm(const Cast& cast, Source& source, std::size_t firstNew);

    std::map<std::string, Source, std::less<>> m_sources;
    std::vector<Source> m_leftovers;
    Waters m_waters;
    PoseTrails m_trails;
    Environment m_environment;
    std::vector<WaterDrop> m_drops; ///< In this step.
    std::shared_ptr<const Effects> m_frozen;
};

} // namespace dabble
