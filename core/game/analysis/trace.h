#pragma once

#include "core/game/run.h"
#include "core/sim/animation/onion_skins.h"

namespace dabble {

/// A range of ticks, with both ends included.
struct TickRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    bool operator==(const TickRange&) const = default;
    bool contains(std::int64_t tick) const { return tick >= first && tick <= last; }
};

/// A range of about `ticks` around `playhead`. The range starts on a checkpoint, so it is cheap to
/// replay and stable under a little scrubbing, but never before `History::lastBreak`.
TickRange tickRangeAround(const History& history, std::int64_t playhead, std::int64_t ticks);

/// The poses of some entities at each tick of a range.
struct Trace {
    /// One pose a tick, from the range's first. None while the entity is gone, or the game is in
    /// another level.
    using Poses = std::vector<std::optional<PoseSample>>;

    struct Trail {
        std::string id;
        Poses poses;
        std::map<std::string, Poses> parts; ///< The poses of the entities that this one carries.
    };

    TickRange stretch;
    std::vector<Trail> trails;

    const Trail* find(std::string_view id) const;
    /// The pose at `tick`, or null if there is none.
    const PoseSample* at(const Poses& poses, std::int64_t tick) const;
};

/// Traces the entities `ids` by replaying gameplay only. If cancelled, returns a partial trace.
Trace traceRun(const History& history, TickRange stretch, const std::string& level,
               const std::vector<std::string>& ids, const CancelToken& cancelToken = {});

/// Like `traceRun`, but as if `project` had been in force from the start of the range.
Trace traceUnder(Project project, History history, TickRange stretch, const std::string& level,
                 const std::vector<std::string>& ids, const CancelToken& cancelToken = {});

} // namespace dabble
