#pragma once

// What the playtester's suites share.

#include "core/game/analysis/playtest/playtester.h"
#include "tests/support/scenarios.h"

namespace dabble::test {

inline const QString winsOnEnter = "'rules': [{'when': 'enter', 'actions': [{'kind': 'win'}]}]";
inline const QString noticesEnter = "'rules': [{'when': 'enter'}]";

/// A floor at y = 0 from x = `-half` to `half`, between two high walls.
inline Scenario walledRoom(double half) {
    return Scenario()
        .solid("floor", {0, -0.5}, {2 * half, 1})
        .solid("west", {-half - 0.5, 10}, {1, 40})
        .solid("east", {half + 0.5, 10}, {1, 40});
}

/// Plays for `ticks`, or until `isEnough`.
inline playtest::Report
playtested(const Project& project, std::int64_t ticks,
           const std::function<bool(const playtest::Report&)>& isEnough = {},
           playtest::Options options = {.threads = 2}) {
    playtest::Playtester playtester(project, std::move(options));
    while (playtester.ticks() < ticks && !(isEnough && isEnough(playtester.report())))
        playtester.playRound();
    return playtester.report();
}

inline bool isWon(const playtest::Report& report) {
    return report.goal.has_value();
}

/// The game at the end of a route, played from a replay in the project as it is.
inline std::unique_ptr<Game> gameAfter(const Project& project, const playtest::Report& report,
                                       const playtest::Route& route) {
    auto game = std::make_unique<Game>(
        std::make_unique<Run>(project, route.asReplay(report.origin, project.settings.actions)));
    while (game->tick() < route.ticks())
        game->stepSilently();
    return game;
}

} // namespace dabble::test
