#pragma once

#include "core/sim/sim.h"
#include "editor/formats/export/baking/stage.h"

#include <functional>

namespace dabble {

/// Something on a stage that repeats: a sequence, a wiggle, a caustic, a palette, a burst.
struct Cycle {
    double ticks;
    std::function<void(BakeStage& stage, double factor)> stretch;
};

/// Everything that repeats on the stage. `sim` must be playing the stage, and have settled.
std::vector<Cycle> cyclesOn(const BakeStage& stage, const Sim& sim);

/// The multiple of `step` ticks, from `shortest` on, that all of the cycles most nearly fit.
int loopTicksFor(const std::vector<Cycle>& cycles, double shortest, int step);

/// Speeds each cycle up or slows it down until a whole number of periods lasts `ticks`. Returns the
/// largest change, as a fraction.
double fitCycles(const std::vector<Cycle>& cycles, int ticks, BakeStage& stage);

} // namespace dabble
