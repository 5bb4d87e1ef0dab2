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

/// Says whether what an expectation names is happening now. For `never_dies`, that is a death.
class ExpectationProbe {
public:
    ExpectationProbe(const Expectation& expected, const std::string& startLevel);

    bool holds(const Sim& sim);
    const std::string& level() const { return m_level; }
    /// For `reaches`: the nearest that it has come so far. None if it was never in the level.
    std::optional<double> nearest() const { return m_nearest; }
    /// Whether its expression never ends.
    bool isHopeless() const { return m_isHopeless; }

private:
    bool meetsCondition(const Sim& sim);
    bool reaches(const Cast& cast, const SimState& state);

    const Expectation& m_expected;
    std::string m_level;
    std::unique_ptr<ScriptMachine> m_machine = std::make_unique<ScriptMachine>();
    bool m_isHopeless = false;
    std::optional<double> m_nearest;
};

/// How many ticks a test runs the replay for.
std::int64_t lengthOf(const Replay& replay);

TestResult testReplay(const Project& project, const Replay& replay,
                      const CancelToken& cancelToken = {});

} // namespace dabble
