#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The recent poses of the entities that leave ribbons or afterimages.
class PoseTrails {
public:
    struct Sample {
        Vec2 position;
        double rotation = 0;
        std::uint32_t frame = 0;
        bool mirrored = false;
        bool hasRibbon = false; ///< From the sample before to this one.
        bool hasImage = false;

        Vec2 toWorld(Vec2 local) const {
            return position + rotated(mirroredIf(mirrored, local), rotation);
        }
    };

    struct Trail {
        std::vector<Sample> samples; ///< One for each tick, with the newest last.
        bool swings = false; ///< A parent carries it, so it travels along an arc as it turns.
        // Copied at the last step, for use after the entity is removed.
        std::optional<Ribbon> ribbon;
        std::size_t layer = 0;
        double z = 0;
    };

    void edit(const Cast& cast);
    /// Removed entities' ribbons live out their time.
    void apply(const CastChanges& changes);
    void step(const Cast& cast, const SimState& state);

    /// Null if the entity has left none.
    const Trail* find(std::string_view id) const;
    const std::vector<Trail>& leftovers() const { return m_leftovers; }
    std::size_t byteSize() const;

private:
    std::map<std::string, Trail, std::less<>> m_trails; ///< By entity id.
    std::vector<Trail> m_leftovers;
};

} // namespace dabble
