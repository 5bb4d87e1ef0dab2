// The build keeps the compiler from vectorising this file, which holds the scalar peer.

#include "core/effects/water/ripple_field.h"
#include "tests/bench/effects_bench.h"
#include "tests/bench/peer.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <cstring>

namespace dabble {
namespace {

constexpr int runs = 100;

void scalarStep(const float* now, float* previous, int width, int height, RippleRule rule) {
    const int stride = width + 2;
    for (int y = 1; y <= height; ++y)
        for (int i = y * stride + 1, end = i + width; i < end; ++i)
            previous[i] =
                rule.damping * (rule.across * (now[i - 1] + now[i + 1]) +
                                rule.upward * (now[i - stride] + now[i + stride]) - previous[i]);
}

/// Nanoseconds per cell, for Dabble's kernel and for the scalar loop.
std::pair<double, double> timeSteps(int width, int height) {
    const RippleRule rule = rippleRule(0.99, 1);
    RippleField field(width, height);
    field.disturb(Vec2(width, height) / 2, Vec2(width, width), 1);
    const double ours = fastestMilliseconds(runs, [&] { field.step(rule); });

    std::vector<float> now(std::size_t(width + 2) * std::size_t(height + 2), 1);
    std::vector<float> previous = now;
    const double scalar = fastestMilliseconds(runs, [&] {
        scalarStep(now.data(), previous.data(), width, height, rule);
        now.swap(previous);
    });
    return {ours * 1e6 / width / height, scalar * 1e6 / width / height};
}

} // namespace

void benchRipples() {
    constexpr int width = 1920;
    constexpr int height = 1080;
    const auto [ours, scalar] = timeSteps(width, height);
    const double script =
        runPeer("node", {DABBLE_SOURCE_DIR "/tests/bench/ripples.js"}).value("step");
    printRow("Ripple step, 1920x1080", "ns a cell", ours, "JavaScript", script, 9);
    printRow("Ripple step, 1920x1080", "ns a cell", ours, "scalar C++", scalar, 2.5);

    // The same bytes read and written, with no arithmetic.
    std::vector<float> from(std::size_t{width} * height, 1);
    std::vector<float> to = from;
    const double copy = fastestMilliseconds(runs, [&] {
        std::memcpy(to.data(), from.data(), from.size() * sizeof(float));
        from.swap(to);
    });
    const auto [small, smallScalar] = timeSteps(320, 180);
    std::printf("  memcpy of that field: %.2f ns a cell. At 320x180: %.2f, scalar C++ %.2f\n",
                copy * 1e6 / width / height, small, smallScalar);
}

} // namespace dabble
