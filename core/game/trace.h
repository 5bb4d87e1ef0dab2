#pragma once

#include "core/game/run.h"
#include "core/sim/ghosts.h"

namespace dabble {

/// Ticks, with both ends included.
struct Stretch {
    std::int64_t first = 0;
    std::int64_t last = 0;

    bool operator==(const Stretch&) const = default;
    bool contains(std::int64_t tick) const { return tick >= first && tick <= last; }
};

/// About `ticks` of the run around `playhead`. It starts on a checkpoint, so it is cheap to run
/// again and stays put under a little scrubbing, but never before `History::lastBreak`.
Stretch stretchAround(const History& history, std::int64_t playhead, std::int64_t ticks);

/// Where some entities are at each tick of a stretch.
struct Trace {
    /// By tick from the first. None while it is gone, or the game is in another level.
    using Poses = std::vector<std::optional<Figure>>;

    struct Trail {
        std::string id;
        Poses poses;
        std::map<std::string, Poses> parts; ///< What it carries.
    };

    Stretch stretch;
    std::vector<Trail> trails;

    const Trail* find(std::string_view id) const;
    /// Null where there is none.
    const Figure* at(const Poses& poses, std::int64_t tick) const;
};

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

/// Runs gameplay alone, and gives what it has so far if it is abandoned.
Trace traceRun(const History& history, Stretch stretch, const std::string& level,
               const std::vector<std::string>& ids, const Abandoned& abandoned = {});

/// The same, as if `project` had been in force from the start of the stretch.
Trace traceUnder(Project project, History history, Stretch stretch, const std::string& level,
                 const std::vector<std::string>& ids, const Abandoned& abandoned = {});

} // namespace dabble
