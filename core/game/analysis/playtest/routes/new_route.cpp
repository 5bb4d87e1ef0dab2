#include "core/game/analysis/playtest/routes/new_route.h"

#include "core/game/analysis/playtest/playtester.h"
#include "core/game/analysis/replay_check.h"

namespace dabble::playtest {

bool hasEndToReach(const Replay& test) {
    return std::any_of(test.expect.begin(), test.expect.end(), [](const Expectation& expected) {
        return expected.kind != Expected::NeverDies;
    });
}

std::optional<Replay> findNewRoute(const Project& project, const Replay& test, int threads,
                                   const CancelToken& cancelToken) {
    if (!hasEndToReach(test))
        return std::nullopt;
    Playtester playtester(project, {.origin = test, .threads = threads});
    while (!playtester.hasReachedGoal()) {
        if (playtester.isFinished() || (cancelToken && cancelToken()))
            return std::nullopt;
        playtester.playRound();
    }
    const Replay found = playtester.report().goal->asReplay(test, project.settings.actions);
    return testReplay(project, found).failure() ? std::nullopt : std::optional(found);
}

} // namespace dabble::playtest
