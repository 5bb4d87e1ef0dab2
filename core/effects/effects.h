#pragma once

#include "core/effects/particle_pool.h"
#include "core/effects/waters.h"

namespace dabble {

/// What is only seen. It reads the sim and never feeds back into it.
class Effects {
public:
    /// With this and one longest lifetime of steps, all particles come back. Ripples do at once.
    struct Checkpoint {
        std::map<std::string, std::vector<ParticlePool::Progress>> emitters; ///< By entity id.
        Waters waters;

        std::size_t byteSize() const;
    };

    explicit Effects(const Cast& cast) { edit(cast); }
    Effects(const Cast& cast, const Checkpoint& from);

    /// Keeps the particles and ripples of what is still there, and pre-warms new emitters.
    void edit(const Cast& cast);
    /// The same for a change that the game made: the particles of what it removed live out.
    void recast(const Cast& cast);
    /// `clicks` are places in the world.
    void step(const Cast& cast, const SimState& state, const Events& events,
              std::span<const Vec2> clicks = {});
    Checkpoint checkpoint() const;
    /// Given the same ticks again, emitters give off the particles that followed `start`.
    void repeatBirths(const Checkpoint& start);

    struct Source {
        std::size_t entity = 0; ///< In the cast.
        std::vector<ParticlePool> pools;
        std::size_t started = 0; ///< The pools from here on have had no step since they were made.

        // As at the last edit, for when the entity is gone.
        std::vector<Emitter> emitters;
        std::size_t layer = 0;
        double z = 0;
    };
    /// By entity id, for each entity that has emitters.
    const std::map<std::string, Source, std::less<>>& sources() const { return m_sources; }
    /// Of entities that are gone, in the order in which they went.
    const std::vector<Source>& leftovers() const { return m_leftovers; }
    std::size_t particleCount() const;
    /// What a copy would take for its particles.
    std::size_t particleBytes() const;
    const Waters& waters() const { return m_waters; }
    /// The entities with a `light`.
    const std::vector<std::size_t>& lights() const { return m_lights; }

    /// No particle that `cast` can give off lives longer, with those that its death leaves.
    static std::int64_t longestLifeTicks(const Cast& cast);

private:
    void stepLeftovers(std::int64_t tick);
    void prewarm(const Entity& entity, Source& source, std::size_t firstNew) const;

    std::map<std::string, Source, std::less<>> m_sources;
    std::vector<Source> m_leftovers;
    Waters m_waters;
    std::vector<std::size_t> m_lights;
    std::vector<Current> m_currents;
};

} // namespace dabble
