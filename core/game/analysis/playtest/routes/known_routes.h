#pragma once

#include "core/game/analysis/playtest/rollout.h"

#include <deque>

namespace dabble::playtest {

/// Routes to play again before any exploring. What they have in common is played once.
class KnownRoutes {
public:
    KnownRoutes() = default;
    /// `routes` are tried in their order, from `start`.
    KnownRoutes(std::shared_ptr<const Checkpoint> start, const std::vector<Route>& routes);

    bool isEmpty() const { return m_waiting.empty(); }
    std::vector<Route> waiting() const { return {m_waiting.begin(), m_waiting.end()}; }
    /// Plans up to `count` rollouts, for about `ticks` in all.
    std::vector<RolloutPlan> plan(std::size_t count, std::int64_t ticks);
    /// Keeps a rollout's checkpoints, for the routes that branch off it.
    void add(const RolloutResult& result);

private:
    std::shared_ptr<const Checkpoint> lastCheckpointOn(const Route& route) const;

    std::shared_ptr<const Checkpoint> m_start;
    std::deque<Route> m_waiting;
    /// By the leg that leads to each, and its tick. `m_routes` keeps those legs alive.
    std::map<std::pair<const void*, std::int64_t>, std::shared_ptr<const Checkpoint>> m_checkpoints;
    std::vector<Route> m_routes;
    std::size_t m_bytes = 0;
};

} // namespace dabble::playtest
