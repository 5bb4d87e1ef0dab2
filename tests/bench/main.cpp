// Each case runs beside its peer in one run. docs/performance.md explains them.

#include "core/game/game.h"
#include "tests/bench/creature_bench.h"
#include "tests/bench/effects_bench.h"
#include "tests/bench/enemy_bench.h"
#include "tests/bench/flow_bench.h"
#include "tests/bench/host_bench.h"
#include "tests/bench/hour_bench.h"
#include "tests/bench/import_bench.h"
#include "tests/bench/level_bench.h"
#include "tests/bench/limits_bench.h"
#include "tests/bench/map_bench.h"
#include "tests/bench/map_stroke_bench.h"
#include "tests/bench/playtest_bench.h"
#include "tests/bench/rewind_bench.h"
#include "tests/bench/script_bench.h"
#include "tests/bench/sim_bench.h"
#include "tests/bench/sound_bench.h"
#include "tests/bench/stack_bench.h"
#include "tests/bench/startup_bench.h"
#include "tests/bench/stroke_bench.h"
#include "tests/bench/timing.h"
#include "tests/support/test_application.h"

#include <QCoreApplication>
#include <cstdio>

using namespace dabble;

namespace {

void benchRebuild(int stacks) {
    const Cast cast(stacksOfTen(stacks), "main");
    Sim sim(cast);
    for (int tick = 0; tick < 10; ++tick)
        sim.step({});
    SimState state = sim.state();
    Physics physics;
    physics.reset(cast, state);
    const double step = medianMilliseconds(15, [&] { physics.step(cast, state); });
    const double rebuild = medianMilliseconds(15, [&] {
        state.contacts = physics.contacts(state);
        physics.rebuild(cast, state);
    });
    std::printf("%d crates, all awake: a rebuild takes %.2f ms, a step %.2f ms\n", stacks * 10,
                rebuild, step);
}

} // namespace

int main(int argc, char** argv) {
    const test::TestApplication application(argc, argv);
    QStringList parts = QCoreApplication::arguments().mid(1);
    const bool withLove = !parts.removeOne("no-love");
    const auto wants = [&](const char* part) { return parts.isEmpty() || parts.contains(part); };
    // First, so that its peak of memory does not count what other parts have left.
    if (wants("level")) {
        benchLevel(324, 1000);
        benchLevel(1024, 10'000);
    }
    if (wants("effects")) {
        benchRipples();
        benchParticles(withLove);
    }
    if (wants("lights"))
        benchLights();
    if (wants("start"))
        benchStartup();
    if (wants("sound"))
        benchSound();
    if (wants("creatures"))
        benchCreatures();
    if (wants("import"))
        benchImport();
    if (wants("strokes"))
        benchStrokes();
    if (wants("painting"))
        benchMapEditing();
    if (wants("maps"))
        benchMapMerge();
    if (wants("checkpoints")) {
        benchRebuild(22);
        benchRebuild(1100);
        benchStack();
    }
    if (wants("sim"))
        benchSim();
    if (wants("enemies"))
        benchEnemies();
    if (wants("flow"))
        benchFlow();
    if (wants("scripts"))
        benchScripts();
    if (wants("rewind"))
        benchRewind();
    if (wants("history"))
        benchHistory();
    if (wants("playtest"))
        benchPlaytest();
    if (wants("playtest-size"))
        benchPlaytestSize();
    if (wants("host"))
        benchHost();
    if (wants("hour"))
        benchHourOfEditing();
    if (wants("limits"))
        benchLimits();
}
