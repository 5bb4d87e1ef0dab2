#pragma once

#include "core/game/analysis/playtest/rollout.h"

namespace dabble::playtest {

/// The quickest route that was found to something.
struct Visit {
    Vec2 position;
    Route route;
};

/// Where the player has got to in one level, in any situation.
struct LevelCoverage {
    double cellSize = 1;
    std::optional<Route> arrival;
    std::map<GridPlace, Visit> places;
    std::map<GridPlace, Visit> deaths;
    std::map<std::string, Visit> touched;     ///< By id.
    std::map<std::string, Visit> passedLocks; ///< By id.
    std::map<int, Visit> escapes;             ///< By side: left, right, bottom and top.
};

/// All that a playtest has reached.
struct Coverage {
    explicit Coverage(const Setup& setup);

    /// Returns whether the rollout reached anything new.
    bool add(const Setup& setup, const RolloutResult& result);
    std::size_t byteSize(std::unordered_set<const void*>& counted) const;

    std::vector<LevelCoverage> levels; ///< In the order of the setup's.
    std::optional<Visit> goal;
    std::size_t goalLevel = 0;
};

} // namespace dabble::playtest
