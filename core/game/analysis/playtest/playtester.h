#pragma once

#include "core/game/analysis/playtest/report.h"

namespace dabble::playtest {

struct Options {
    /// Its level and start are where play begins. Its expectations are the goal, which without any
    /// is to win. Its input is tried first.
    Replay origin{};
    std::uint64_t seed = 1;
    int threads = 1; ///< The results do not depend on it.
    /// What its own data may take. Past that, it forgets the least promising states.
    std::size_t memoryBytes = std::size_t{256} << 20;
    std::vector<Route> knownRoutes{}; ///< Tried before any exploring.
};

/// Plays a game by itself, to find what can be reached. docs/playtest.md has the method.
///
/// It works in rounds. Each plans some rollouts, plays them on any number of threads, and takes
/// their results in the planned order, so that only the seed and the number of rounds matter.
class Playtester {
public:
    /// Throws `Error` if the project lacks the level.
    Playtester(const Project& project, Options options);
    ~Playtester();

    /// Plays for a few thousand ticks, or for about `mostTicks` if that is less.
    void playRound(std::int64_t mostTicks = INT64_MAX);

    /// All that have been played.
    std::int64_t ticks() const { return m_ticks; }
    bool hasReachedGoal() const;
    /// Whether it has long found nothing new, or has no room for more.
    bool isFinished() const;
    Report report() const;

private:
    struct Search;
    struct Threads;

    std::vector<RolloutResult> play(const std::vector<RolloutPlan>& plans);
    void verifyGoal();
    void forgetNoise(const NoisyFeatures& noise);
    void limitMemory();
    void listDoubts();

    Project m_project;
    Options m_options;
    std::unique_ptr<Threads> m_threads;
    std::unique_ptr<Search> m_search;
    std::int64_t m_ticks = 0;
    std::int64_t m_lastDiscovery = 0; ///< By `m_ticks`.
};

} // namespace dabble::playtest
