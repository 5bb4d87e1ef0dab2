#pragma once

#include "editor/formats/export/baking/stage.h"

namespace dabble {

/// One pass of a baked loop: the game's state at each tick. The last tick leads into the first.
struct BakedLap {
    struct Moment {
        SimState state;
        AnimatedValues animatedValues;
        Events events;
        Vec2 centre; ///< What the picture is centred on.
    };
    Cast cast;
    std::vector<Moment> moments{};
    Vec2 travel{}; ///< How far the subject moves in one pass.
};

/// Chooses the loop's length, unless `ticks` gives one, and fits the stage's cycles to it.
/// The length is a multiple of `step`.
BakedLap playLap(BakeStage& stage, int ticks, int step, const JobProgress& progress);

} // namespace dabble
