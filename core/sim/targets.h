#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

/// What a chaser or a weapon looks for.
struct TargetSearch {
    std::string tag;
    double range = 0;
    bool needsSight = false;
    bool needsLiquid = false;
};

/// The nearest living match, apart from the seeker's own carrier and its parts.
std::optional<std::size_t> nearestTarget(const Cast& cast, const SimState& state,
                                         const Solids& solids, std::size_t seeker,
                                         const TargetSearch& search);

} // namespace dabble
