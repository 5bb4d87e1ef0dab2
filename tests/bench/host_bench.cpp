#include "tests/bench/host_bench.h"

#include "editor/document/content/templates.h"
#include "tests/bench/level_bench.h"
#include "tests/bench/timing.h"
#include "tests/support/test_host.h"

#include <cstdio>

namespace dabble {
namespace {

using test::TestHost;

/// Each frame saves a state, restores it and steps, while the player walks to and fro.
void benchRollback(const char* sample) {
    Project project = loadSample(sample);
    project.settings.titleLevel.clear();
    const TestHost host(project, TestHost::Kind::Game);
    std::array<std::vector<double>, 3> times;
    for (int tick = 0; tick < 600; ++tick) {
        host.call(dabble_world_hold, tick % 120 < 60 ? "right" : "left", tick % 60 < 59 ? 1 : 0);
        dabble_state state = 0;
        times[0].push_back(
            medianMilliseconds(1, [&] { state = host.ask<dabble_state>(dabble_state_save); }));
        times[1].push_back(medianMilliseconds(1, [&] { host.call(dabble_state_restore, state); }));
        times[2].push_back(medianMilliseconds(1, [&] { host.step(); }));
        host.call(dabble_state_destroy, state);
    }
    for (std::vector<double>& each : times)
        std::sort(each.begin(), each.end());
    std::printf("%s: a save takes %.3f ms, a step %.3f, and a restore %.2f, or %.2f at the 99th "
                "percentile\n",
                sample, times[0][300], times[2][300], times[1][300], times[1][594]);
}

/// From the editor's changed project to the host's next picture, without the socket.
void benchLiveLink(int side, int entities) {
    Project project = largeProject(side, entities);
    const TestHost host(project, TestHost::Kind::Game);
    host.step(10);
    int round = 0;
    const auto timeOf = [&](const auto& change) {
        return medianMilliseconds(5, [&] {
            const Project before = project;
            change(project.levels["cove"].edit());
            ++round;
            host.follow(project, &before);
            host.step();
            host.draw(host.view);
        });
    };
    const double number =
        timeOf([](Level& level) { level.entities[1].edit().transform.position.x += 1; });
    const double tile =
        timeOf([&](Level& level) { level.layers[0].edit().grid.set(round, 0, Cell(0)); });
    const double added = timeOf([&](Level& level) {
        level.entities.emplace_back(Entity{.id = "new_" + std::to_string(round)});
    });
    std::printf("%dx%d, %d entities: the live link takes %.1f ms for a number, %.1f for a tile and "
                "%.1f for a new entity\n",
                side, side, entities, number, tile, added);
}

} // namespace

void benchHost() {
    for (const char* sample : {"cove", "grotto", "marsh", "reef"})
        benchRollback(sample);
    benchLiveLink(324, 1000);
    benchLiveLink(1024, 10'000);
}

} // namespace dabble
