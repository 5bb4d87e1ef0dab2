#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

/// What liquid would fill, if it were poured in at one place.
struct Hollow {
    std::vector<Bounds> cells; ///< Those that have any of it. They are all of one size.
    double surface = 0;
};

/// Fills up to the top of `cell`, or to the rim if that is lower. The hollow's cells are on the
/// grid of `cell`, or on a finer one where a wall is too thin for that. None if the place is solid,
/// or nothing would hold the liquid.
std::optional<Hollow> hollowAt(const Solids& solids, Vec2 place, const Bounds& cell);

} // namespace dabble
