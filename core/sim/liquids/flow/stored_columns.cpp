#include "core/sim/liquids/flow/stored_columns.h"

#include <map>

namespace dabble {
namespace {

constexpr double stepsPerCell = 64;

} // namespace

std::vector<double> columnsOf(const FlowState& flow, std::uint32_t liquid) {
    std::vector<double> runs;
    std::map<std::pair<double, double>, std::size_t> latest; // By bottom and top.
    const auto note = [&](double column, double bottom, Volume volume) {
        const double low = std::round(bottom * stepsPerCell);
        const double high = low + std::round(heightOf(volume) * stepsPerCell);
        if (high == low)
            return;
        const auto [known, isNew] = latest.try_emplace({low, high});
        if (!isNew && runs[known->second] + runs[known->second + 1] == column) {
            ++runs[known->second + 1];
        } else {
            known->second = runs.size();
            runs.insert(runs.end(), {column, 1, low, high});
        }
    };
    for (const FlowStrip& strip : flow.strips) {
        for (std::size_t span = 0; span < strip.shape->spans.size(); ++span) {
            double bottom = strip.shape->spans[span].floor;
            for (const LiquidLayer& layer : strip.content->layers) {
                if (layer.liquid == liquid)
                    note(strip.shape->spans[span].column, bottom, layer.volumes[span]);
                bottom += heightOf(layer.volumes[span]);
            }
        }
    }
    for (const Parcel& parcel : flow.parcels)
        if (parcel.liquid == liquid)
            note(std::floor(parcel.position.x), parcel.position.y, parcel.volume);
    return runs;
}

void fillColumns(FlowField& field, std::uint32_t liquid, std::span<const double> columns) {
    constexpr double furthest = 1e7;
    int left = 1 << 20; // Damage could otherwise ask for any number of columns.
    for (std::size_t i = 0; i + 3 < columns.size(); i += 4) {
        const int first = static_cast<int>(std::clamp(columns[i], -furthest, furthest));
        for (int offset = 0; offset < columns[i + 1] && left > 0; ++offset, --left)
            field.fill(liquid, first + offset, columns[i + 2] / stepsPerCell,
                       columns[i + 3] / stepsPerCell);
    }
}

} // namespace dabble
