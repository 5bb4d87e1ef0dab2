#include "app/commands/commands.h"
#include "app/commands/game_options.h"

#include <nlohmann/json.hpp>
#include <numeric>
#include <ostream>

namespace dabble {
namespace {

constexpr std::array<const char*, framePartCount> partKeys = {
    "sim_ms", "effects_ms", "scene_ms", "lights_ms", "particles_ms", "blits_ms"};

double median(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace

ExitCode profileCommand(const Arguments& arguments, const Console& console) {
    constexpr int mostTicks = 10'000'000;
    constexpr int mostThreads = 256;
    const int ticks = arguments.number("ticks", 1, mostTicks);
    const int warmup = arguments.number("warmup", 0, mostTicks, 0);
    const int threads = arguments.number("threads", 1, mostThreads, 1);
    const auto game = gameFor(
        arguments, OpenedProject(arguments, OpenedProject::Kind::FolderOrBundle), console.err);
    game->setThreadCount(threads);

    std::map<std::string, std::vector<double>> samples;
    for (int tick = -warmup; tick < ticks; ++tick) {
        game->step();
        game->draw();
        const FrameTimer::Milliseconds parts = game->timer().take();
        if (tick < 0)
            continue;
        for (std::size_t i = 0; i < parts.size(); ++i)
            samples[partKeys[i]].push_back(parts[i]);
        const auto* drawing = parts.data() + static_cast<std::size_t>(FramePart::Scene);
        samples["draw_ms"].push_back(std::accumulate(drawing, parts.data() + parts.size(), 0.0));
        samples["frame_ms"].push_back(std::accumulate(parts.begin(), parts.end(), 0.0));
    }

    nlohmann::json report = {
        {"ticks", ticks}, {"threads", threads}, {"particles", game->effects().particleCount()}};
    for (const auto& [part, values] : samples)
        report[part] = median(values);
    console.out << report.dump() << '\n';
    return Success;
}

} // namespace dabble
