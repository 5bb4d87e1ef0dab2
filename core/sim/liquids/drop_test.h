#pragma once

#include "core/model/components/liquid.h"

namespace dabble {

struct DropSample {
    double seconds = 0;
    double depth = 0; ///< Of the body's centre, below the surface.
    double speed = 0;
};

/// Simulates a one-unit crate dropped into a very wide pool with a floor.
struct DropTest {
    static constexpr double startHeight = 2; ///< Height of the crate's centre above the surface.

    Liquid liquid;
    double poolDepth = 1;
    Vec2 gravity;

    bool operator==(const DropTest&) const = default;
    /// Returns a sample for each tick of six seconds, from tick 0.
    std::vector<DropSample> run() const;
};

} // namespace dabble
