#include "tests/bench/script_bench.h"

#include "core/game/analysis/trace.h"
#include "editor/document/storage/file_io.h"
#include "tests/bench/peer.h"
#include "tests/bench/timing.h"
#include "tests/support/scenarios.h"

#include <cstdio>

namespace dabble {
namespace {

const QString benchFolder = DABBLE_SOURCE_DIR "/tests/bench/";

/// Entities around a player. With no script, they stand still.
Project swarmOf(int count, bool isScripted) {
    test::Scenario level;
    level.floor().player({}, "'agility': {}");
    if (isScripted)
        level.script("drifter", readWholeFile(benchFolder + "drifter.lua"));
    for (int i = 0; i < count; ++i) {
        const int row = i / 100;
        level.add("e" + QString::number(i), {i % 100 - 50.0, 2.0 + row}, {0.5, 0.5},
                  isScripted ? "'scripts': [{'name': 'drifter'}]" : "");
    }
    return level.project();
}

/// The mean of the steps from one checkpoint to the next, with the checkpoint.
double millisecondsPerStep(const Project& project) {
    Game game(project);
    test::run(game, checkpointTicks);
    return fastestMilliseconds(9, [&] { test::run(game, checkpointTicks); }) / checkpointTicks;
}

} // namespace

void benchScripts() {
    for (const int count : {1000, 10'000}) {
        const auto peer = runPeer("lua5.4", {benchFolder + "plain_lua.lua",
                                             benchFolder + "drifter.lua", QString::number(count)});
        std::printf("%d entities: %.3f ms a step with scripts (goal 0.5 for 1,000), %.3f without; "
                    "plain Lua %.3f\n",
                    count, millisecondsPerStep(swarmOf(count, true)),
                    millisecondsPerStep(swarmOf(count, false)), peer.value("tick"));
    }
    for (const int count : {200, 2000}) {
        const Project project = swarmOf(count, true);
        Game game(project);
        test::run(game, 1200, {Action::Right});
        Project edited = project;
        Script& script = edited.scripts.at("drifter").edit();
        script.code = ScriptSource("-- Edited.\n" + script.code.text());
        std::printf("A ten-second trail among %d: %.1f ms, goal 50 for 200\n", count,
                    fastestMilliseconds(5, [&] {
                        traceUnder(edited, game.history(), {600, 1200}, "main", {"e0"});
                    }));
    }
}

} // namespace dabble
