#include "tests/bench/flow_bench.h"

#include "core/game/analysis/trace.h"
#include "editor/document/edits/joint_edits.h"
#include "tests/bench/timing.h"
#include "tests/support/tanks.h"

#include <cstdio>

namespace dabble {
namespace {

using Rows = std::vector<std::string>;

/// The usual automaton of falling-sand games with pressure: each cell has an amount, gives what it
/// can to the cell below, evens out with its sides, and passes what is squeezed into it upwards.
class Automaton {
public:
    /// `rows` are tiles from the top, and `wet` says which cells start full.
    Automaton(const Rows& rows, const Bounds& wet)
        : m_width(int(rows[0].size()) * cellsPerUnit), m_height(int(rows.size()) * cellsPerUnit) {
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x) {
                const Vec2 place = Vec2(x + 0.5, y + 0.5) / cellsPerUnit;
                const bool isSolid =
                    rows[rows.size() - 1 - std::size_t(place.y)][std::size_t(place.x)] == '#';
                m_solid.push_back(isSolid || y == m_height - 1 ? 1 : 0);
                m_amount.push_back(!m_solid.back() && wet.meets({place, place}) ? 1 : 0);
            }
        }
    }

    void step() {
        m_next = m_amount;
        const auto row = std::size_t(m_width);
        for (std::size_t i = row; i + row < m_amount.size(); ++i) {
            float left = m_amount[i];
            if (left < 1e-4F)
                continue;
            const auto give = [&](std::size_t to, float wanted) {
                const float given =
                    m_solid[to] ? 0 : std::clamp(wanted, 0.0F, std::min(left, 1.0F));
                m_next[i] -= given;
                m_next[to] += given;
                left -= given;
            };
            give(i - row, lowerShareOf(left + m_amount[i - row]) - m_amount[i - row]);
            give(i - 1, (m_amount[i] - m_amount[i - 1]) / 4);
            give(i + 1, (m_amount[i] - m_amount[i + 1]) / 4);
            give(i + row, left - lowerShareOf(left + m_amount[i + row]));
        }
        std::swap(m_amount, m_next);
    }

    double levelAt(double x) const {
        double cells = 0;
        for (int y = 0; y < m_height; ++y)
            cells += std::min(
                1.0F,
                m_amount[std::size_t(y) * std::size_t(m_width) + std::size_t(x * cellsPerUnit)]);
        return cells / cellsPerUnit;
    }

private:
    /// How much of what two stacked cells hold lies in the lower.
    static float lowerShareOf(float both) {
        constexpr float squeeze = 0.02F;
        return both <= 1            ? 1
               : both < 2 + squeeze ? (1 + both * squeeze) / (1 + squeeze)
                                    : (both + squeeze) / 2;
    }

    int m_width;
    int m_height;
    std::vector<char> m_solid;
    std::vector<float> m_amount;
    std::vector<float> m_next;
};

Rows emptyBox(std::size_t width, std::size_t height) {
    Rows rows(height, "#" + std::string(width - 2, ' ') + "#");
    rows.back() = std::string(width, '#');
    return rows;
}

/// A quarter of the box is blocks of `side` tiles.
Rows caves(std::size_t width, std::size_t height, std::size_t side) {
    Rows rows = emptyBox(width, height);
    for (std::size_t y = 2; y < height; ++y)
        for (std::size_t x = 0; x < width; ++x)
            if (RandomKey().with(x / side).with(y / side).fraction() < 0.25)
                rows[y][x] = '#';
    return rows;
}

Project flooded(const Rows& rows, const Bounds& wet) {
    test::Scenario level;
    level.player({2, double(rows.size()) - 1}, "'agility': {}");
    return test::withTiles(test::pour(level, "water", wet.min, wet.max).project(), rows);
}

/// The mean over the first four seconds, at the fastest of some runs.
void benchFlood(std::size_t width, std::size_t height, std::size_t side) {
    constexpr int ticks = 240;
    const Rows rows = caves(width, height, side);
    const Bounds wet{{}, {double(width) / 2, double(height) - 2}};
    const Cast cast(flooded(rows, wet), "main");
    double own = HUGE_VAL;
    for (int run = 0; run < 5; ++run) {
        Sim sim(cast);
        own = std::min(own, medianMilliseconds(1, [&] {
                           for (int tick = 0; tick < ticks; ++tick)
                               sim.step({});
                       }));
    }
    Automaton peer(rows, wet);
    const double theirs = medianMilliseconds(1, [&] {
        for (int tick = 0; tick < ticks; ++tick)
            peer.step();
    });
    std::printf("A flood on %zu x %zu cells, in caves of blocks %zu units wide: %.3f ms a step; "
                "the automaton, %.3f\n",
                width * cellsPerUnit, height * cellsPerUnit, side, own / ticks, theirs / ticks);
}

void benchLevelling() {
    Rows rows = emptyBox(32, 18);
    for (std::size_t y = 0; y < 16; ++y)
        rows[y].replace(5, 22, 22, '#');
    const Bounds wet{{1, 1}, {5, 17}};
    Game game(flooded(rows, wet));
    int own = 0;
    for (int tick = 1; tick <= 900; ++tick) {
        game.step();
        own = std::abs(test::levelAt(game, 3) - test::levelAt(game, 29)) > 0.125 ? tick : own;
    }
    Automaton peer(rows, wet);
    std::printf("A U-bend 256 cells wide is level to a cell after %d steps\n", own + 1);
    for (int step = 1, shown = 100; step <= 500'000; ++step) {
        peer.step();
        const double cells = std::abs(peer.levelAt(3) - peer.levelAt(29)) * cellsPerUnit;
        if (step == shown || step == 500'000 || cells <= 1) {
            std::printf("  the automaton is %.1f cells out after %d\n", cells, step);
            shown *= 10;
        }
        if (cells <= 1)
            break;
    }
}

void benchTrails() {
    const Rows rows = caves(32, 18, 1);
    for (const bool moves : {true, false}) {
        Project project = flooded(rows, {{}, {moves ? 16.0 : 32.0, 16}});
        if (moves)
            project = test::withValue(test::withValue(project, "water", "inflow", R"({"rate": 3})"),
                                      "water", "inflow.velocity", "[6, 6]");
        Game game(project);
        test::run(game, moves ? 600 : 3600);
        const TickRange range{game.tick() - 600, game.tick()};
        const double trail = fastestMilliseconds(
            5, [&] { traceUnder(project, game.history(), range, "main", {"p"}); });
        const double frame = fastestMilliseconds(20, [&] { game.draw(); });
        const std::size_t bytes = game.state().byteSize();
        std::printf("A screen of %s water: a 10 s trail takes %.1f ms, a frame %.2f ms, and a "
                    "checkpoint's state %.1f KB\n",
                    game.state().flow.isAtRest() ? "still" : "moving", trail, frame,
                    double(bytes) / 1000);
    }
}

void benchChains(int count) {
    Draft draft{test::Scenario().project(), {"main"}};
    for (int i = 0; i < count; ++i)
        addRope(draft, RopeKind::Chain, {{i * 12.0, 0}}, {{i * 12.0 + 5, 0}});
    Sim sim(Cast(draft.project, "main"));
    std::printf("%d swinging chains of ten links: %.3f ms a step\n", count,
                medianMilliseconds(200, [&] { sim.step({}); }));
}

} // namespace

void benchFlow() {
    benchFlood(32, 18, 1);
    benchFlood(128, 64, 2);
    benchFlood(128, 64, 1);
    benchLevelling();
    benchTrails();
    benchChains(10);
    benchChains(100);
}

} // namespace dabble
