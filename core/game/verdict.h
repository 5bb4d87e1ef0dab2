#pragma once

// Running a replay against its expectations.

#include "core/game/run.h"

namespace dabble {

struct TestResult {
    struct Outcome {
        bool met = false;
        /// When it was met, or where to look: the death, the nearest approach, or the deadline.
        std::int64_t tick = 0;
        std::string level; ///< That the game was in then.
        std::string text;  ///< What happened, in a line.
    };

    std::vector<Outcome> outcomes; ///< One for each expectation.

    /// The first in time. Null if it passed.
    const Outcome* failure() const;
};

/// The ticks that a test runs it for.
std::int64_t lengthOf(const Replay& replay);

TestResult judgeReplay(const Project& project, const Replay& replay,
                       const Abandoned& abandoned = {});

} // namespace dabble
