#pragma once

#include "core/effects/effects.h"
#include "core/render/scene/screens/key_labels.h"

namespace dabble {

/// What one frame shows.
struct Scene {
    const Cast& cast;
    const SimState& state;
    const Solids& solids;
    const Effects& effects;
    std::optional<std::size_t> solo{}; ///< Only this entity and its descendants.
    /// In order, the entities that are left out with their descendants.
    std::span<const std::size_t> omitted{};
    KeyLabels keyLabels{};
    std::optional<std::size_t> previewed{}; ///< An entity whose menu shows, even if it is not open.
    std::optional<std::size_t> soloEmitter{}; ///< Of the `solo` entity's emitters, only this shows.

    bool shows(std::size_t entity) const {
        if (!solo && omitted.empty())
            return true;
        for (std::optional at = entity; at; at = cast.hierarchy().parentOf(*at)) {
            if (at == solo)
                return true;
            if (std::binary_search(omitted.begin(), omitted.end(), *at))
                return false;
        }
        return !solo;
    }
};

} // namespace dabble
