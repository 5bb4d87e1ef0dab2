#pragma once

#include "core/game/analysis/playtest/archive.h"
#include "core/game/analysis/playtest/coverage.h"
#include "core/game/analysis/playtest/place_graph.h"

namespace dabble::playtest {

struct Finding {
    enum class Kind : std::uint8_t {
        Won,
        NoWin,
        LevelNotReached,
        EntityNotReached,
        Trap,    ///< A place that was entered and never left alive.
        DeadEnd, ///< A state from which no win was found.
        OutOfBounds,
        LockPassed,
    };

    Kind kind = Kind::Won;
    std::string text; ///< A translated sentence.
    std::string level;
    std::string entity{};
    std::optional<Vec2> position{};
    /// A run that shows it. For what was not reached, the run that came nearest.
    std::optional<Route> route{};
    std::vector<GridPlace> places{}; ///< Those of a trap.
};

/// What a playtest has found so far. It shares nothing that the playtester goes on to change.
struct Report {
    Replay origin;          ///< Where its routes start.
    std::int64_t ticks = 0; ///< All that have been played.
    bool hasTriedKnownRoutes = false;
    bool isFinished = false;
    std::optional<Route> goal; ///< The quickest route that wins, or meets the expectations.
    std::map<std::string, LevelCoverage> levels; ///< Those that were reached, by name.
    /// The level and id of each door, and each entity with an Enter or Interact rule, that was
    /// never touched.
    std::vector<std::pair<std::string, std::string>> unreached;
    std::vector<Finding> findings;
};

/// Fills in all but the report's `ticks`, `hasTriedKnownRoutes` and `isFinished`.
Report reportOf(const Setup& setup, const Coverage& coverage, const Archive& archive,
                const std::vector<PlaceGraph::DeadEnd>& deadEnds);

} // namespace dabble::playtest
