#include "tests/bench/rewind_bench.h"

#include "core/game/analysis/solver.h"
#include "core/game/game.h"
#include "editor/document/content/templates.h"
#include "editor/document/tunable_parameters.h"
#include "tests/bench/heap.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <random>

namespace dabble {
namespace {

constexpr int tenMinutes = 600 * ticksPerSecond;

/// Plays with frequent key changes and a click every few seconds. The game stays in its level.
void playAtRandom(Game& game, int ticks, std::mt19937& random) {
    for (int i = 0; i < ticks; ++i) {
        if (random() % 20 == 0)
            game.setInput({random() % 64 | Input::staying});
        if (random() % 150 == 0)
            game.click(game.state().levelState.camera.centre +
                       Vec2(double(random() % 70) / 10 - 3.5, double(random() % 40) / 10 - 2));
        game.step();
    }
}

void report(const char* what, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    std::printf("  %s: median %.1f ms, slowest %.1f of %zu\n", what, times[times.size() / 2],
                times.back(), times.size());
}

void benchRewindIn(const char* sample, const std::string& level, const char* path) {
    const Project project = loadSample(sample);
    std::mt19937 random(1);
    Game game(project, level);
    const double straight = medianMilliseconds(1, [&] { playAtRandom(game, tenMinutes, random); });
    std::printf("%s, %s: the ten minutes take %.0f ms to play straight; %.0f MB of history from "
                "tick %lld\n",
                sample, level.c_str(), straight, double(game.history().byteSize()) / 1e6,
                static_cast<long long>(game.history().firstTick()));
    const std::string id = game.cast()[controlledEntitiesOf(game.cast()).front()].id;
    const TunableParameter parameter{level, id, path};

    std::vector<double> seeks;
    std::vector<double> trails;
    std::vector<double> solves;
    int found = 0;
    int reachable = 0;
    for (int i = 0; i < 40; ++i) {
        const std::int64_t tick = std::int64_t(random() % tenMinutes);
        seeks.push_back(medianMilliseconds(3, [&] {
            game.seek(tick);
            game.draw();
            game.seek(tick == 0 ? 1 : 0);
        }));
        game.seek(tick);
        Project changed = project;
        parameter.set(changed, *parameter.value(project) * 1.3);
        const TickRange stretch = tickRangeAround(game.history(), tick, 600);
        Trace trace;
        trails.push_back(medianMilliseconds(3, [&] {
            trace = traceUnder(changed, game.history(), stretch, level, {id});
            game.draw();
        }));
        const PoseSample* pose = trace.at(trace.trails[0].poses, tick);
        const bool isAlive = pose && !pose->isDead();
        reachable += i % 4 == 0 && isAlive ? 1 : 0;
        if (i % 2 == 0 && isAlive)
            solves.push_back(medianMilliseconds(1, [&] {
                // Every other goal is out of reach, which makes the longest search.
                const Vec2 target = pose->position + Vec2(0, i % 4 == 0 ? 0 : 100);
                found += solve(project, game.history(),
                               {level, id, stretch.first, tick, target, 0.2}, {parameter})
                                 .found
                             ? 1
                             : 0;
            }));
    }
    report("seek and draw", seeks);
    report("a 10 s trail and the frame", trails);
    report("solve for one property", solves);
    std::printf("  solved %d of the %d goals within reach\n", found, reachable);
}

} // namespace

void benchRewind() {
    for (const char* level : {"shore", "cavern", "temple"})
        benchRewindIn("grotto", level, "agility.swim_speed");
    benchRewindIn("pond", loadSample("pond").startLevel(), "follower.speed");
}

void benchHistory() {
    for (const QString& sample : sampleNames()) {
        const Project project = loadSample(sample);
        const double before = heapMegabytes();
        std::mt19937 random(1);
        Game game(project);
        double most = 0;
        while (game.history().firstTick() < tenMinutes / 2) {
            playAtRandom(game, tenMinutes / 10, random);
            most = std::max(most, heapMegabytes() - before);
        }
        std::printf("%s: keeps the last %lld minutes, counted as %.0f MB; the heap grew by at most "
                    "%.0f MB\n",
                    qPrintable(sample),
                    static_cast<long long>((game.tick() - game.history().firstTick()) / 3600),
                    double(game.history().byteSize()) / 1e6, most);
    }
}

} // namespace dabble
