#pragma once

// Running a replay against its expectations.

#include "core/game/run.h"

namespace dabble {

struct TestResult {
    struct Outcome {
        bool met = false;
        /// When the expectation was met, or else the tick of the death, nearest approach or
        /// deadline.
        std::int64_t tick = 0;
        std::string level; ///< The level that the game was in at `tick`.
        std::string text;  ///< What happened, in a line.
    };

    std::vector<Outcome> outcomes; ///< One for each expectation.

    /// The earliest unmet outcome. Null if the test passed.
    const Outcome* failure() const;
};

/// How many ticks a test runs the replay for.
std::int64_t lengthOf(const Replay& replay);

TestResult testReplay(const Project& project, const Replay& replay,
                      const CancelToken& cancelToken = {});

} // namespace dabble
