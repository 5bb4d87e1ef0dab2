#include "core/sim/liquids/flow/flow_state.h"

#include "core/sim/checkpoint_ticks.h"

namespace dabble {

std::uint32_t FlowStrip::spanUpFrom(int column, double y) const {
    const auto [first, end] = spansOf(column);
    const FlowSpan* const spans = shape->spans.data();
    // A binary search with no branch, since which half it takes cannot be predicted.
    std::uint32_t span = first;
    for (std::uint32_t count = end - first; count > 1; count -= count / 2)
        span += spans[span + count / 2 - 1].ceiling <= y ? count / 2 : 0;
    return span;
}

std::optional<std::uint32_t> FlowState::numberOf(std::string_view id) const {
    for (std::uint32_t i = 0; i < liquids.size(); ++i)
        if (liquids[i].id == id)
            return i;
    return std::nullopt;
}

const FlowStrip* FlowState::stripAt(int column) const {
    const int index = stripOf(column);
    if (strips.empty())
        return nullptr;
    // Most levels have no strip missing in between.
    if (const auto guess = static_cast<std::size_t>(index - strips.front().index);
        guess < strips.size() && strips[guess].index == index)
        return &strips[guess];
    const auto found = std::partition_point(
        strips.begin(), strips.end(), [=](const FlowStrip& strip) { return strip.index < index; });
    return found != strips.end() && found->index == index ? &*found : nullptr;
}

Volume FlowState::volumeOf(std::uint32_t liquid) const {
    Volume total = 0;
    for (const FlowStrip& strip : strips)
        for (const LiquidLayer& layer : strip.content->layers)
            for (std::size_t i = 0; layer.liquid == liquid && i < layer.volumes.size(); ++i)
                total += layer.volumes[i];
    for (const Parcel& parcel : parcels)
        total += parcel.liquid == liquid ? parcel.volume : 0;
    return total;
}

bool FlowState::isAtRest() const {
    return parcels.empty() && std::none_of(strips.begin(), strips.end(),
                                           [](const FlowStrip& strip) { return strip.awake; });
}

bool FlowState::isRecent(std::int64_t time) const {
    return clock - time < checkpointTicks;
}

} // namespace dabble
