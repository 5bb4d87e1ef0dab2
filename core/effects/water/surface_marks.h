#pragma once

#include "core/model/math/random.h"
#include "core/sim/events.h"

namespace dabble {

/// What stirs a liquid that is no plain box. Such a liquid has no one surface to keep a field of
/// ripples for, so each mark is a function of its age.
class SurfaceMarks {
public:
    /// Two packets of waves that run apart.
    struct Wave {
        Vec2 place;
        double height = 0;
        std::int64_t bornAt = 0;
    };

    struct Puff {
        enum class Kind : std::uint8_t { Foam, Spray, Steam };

        Kind kind = Kind::Foam;
        Vec2 place;
        Vec2 velocity;
        double size = 0;
        Color color{}; ///< Of steam.
        std::int64_t bornAt = 0;
        int ticks = 0;

        /// From 0 at its birth to 1.
        double shareAt(std::int64_t tick) const {
            return static_cast<double>(tick - bornAt) / ticks;
        }
    };

    bool isEmpty() const { return m_waves.empty() && m_puffs.empty(); }
    std::size_t byteSize() const {
        return m_waves.size() * sizeof(Wave) + m_puffs.size() * sizeof(Puff);
    }
    const std::vector<Puff>& puffs() const { return m_puffs; }

    /// `height` is 1 for a hard splash.
    void addWave(Vec2 place, double height, std::int64_t tick);
    /// Adds the foam, spray and waves of a landing, or the steam of a reaction.
    void addLanding(const Landing& landing, double foam, std::int64_t tick, RandomKey key);
    /// Drops what has died down.
    void age(std::int64_t tick, double damping);
    /// The height of the waves at a place on a surface, where 1 is that of a hard splash.
    double heightAt(Vec2 place, std::int64_t tick, double damping) const;

private:
    std::vector<Wave> m_waves;
    std::vector<Puff> m_puffs;
};

} // namespace dabble
