#pragma once

#include "core/game/analysis/trace.h"

namespace dabble {

/// The last tick of `range` from which an action among `actions` is newly held.
std::optional<std::int64_t> lastPressIn(const History& history, TickRange range, Input actions);

/// The run of someone who does all of `range` so many `ticks` later, or below 0 earlier, and then
/// changes nothing more. Its later checkpoints are stale, so `rerun` it from before the change.
History withInputShifted(const History& history, TickRange range, int ticks);

/// How much the timing of one jump may be off.
struct JumpWindow {
    /// Shifts beyond this many ticks are not tried.
    static constexpr int mostTicks = 12;
    /// People miss a window of fewer ticks than this, 83 ms, too often for it to be fair.
    static constexpr int leastFairTicks = 5;

    std::int64_t tick = 0; ///< Of the take-off.
    Vec2 position;
    int early = 0;
    int late = 0;

    int ticks() const { return early + 1 + late; }
    bool isTight() const { return ticks() < leastFairTicks; }
};

/// For each jump that the first player makes and lands within `range` and `level`: how many ticks
/// earlier or later it could have been, and still have landed unhurt on the same ground.
std::vector<JumpWindow> jumpWindowsOf(const History& history, TickRange range,
                                      const std::string& level,
                                      const CancelToken& cancelToken = {});

} // namespace dabble
