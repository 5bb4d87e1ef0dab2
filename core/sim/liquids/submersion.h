#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Updates `submerged`, and each entity's liquid and surface. Tests only the entities that have
/// moved, or all of them if a liquid has moved. Returns how many entities were tested.
std::size_t updateSubmersion(const Cast& cast, SimState& state, Events& events);

/// The liquid at a point.
struct LiquidSample {
    std::size_t liquid = 0; ///< Of several, the one that is drawn in front.
    double surface = 0;     ///< The y of the top of it, or of the liquids that are stacked on it.
    Vec2 flow;
};

std::optional<LiquidSample> liquidAt(const Cast& cast, const SimState& state, Vec2 point);

/// Finds the liquids of some entities with mass, without splashes, as when they are added or moved.
void settleSubmersion(const Cast& cast, SimState& state, const Cast::Indices& entities);

} // namespace dabble
