#pragma once

#include "core/effects/effects.h"

namespace dabble {

/// What one frame shows.
struct Scene {
    const Cast& cast;
    const SimState& state;
    const Effects& effects;
    std::optional<std::size_t> solo{}; ///< Only this entity and its descendants.

    bool shows(std::size_t entity) const {
        std::optional at = entity;
        while (solo && at && at != solo)
            at = cast.hierarchy().parentOf(*at);
        return at.has_value();
    }
};

} // namespace dabble
