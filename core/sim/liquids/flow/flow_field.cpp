#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {

FlowStrip& FlowField::stripAt(int column) {
    std::vector<FlowStrip>& strips = m_flow.strips;
    if (const FlowStrip* known = m_flow.stripAt(column))
        return strips[static_cast<std::size_t>(known - strips.data())];
    FlowStrip made{.index = stripOf(column),
                   .shape = shapeOfStrip(stripOf(column), m_walls),
                   .shapedAt = m_flow.clock,
                   .changedAt = m_flow.clock};
    made.content.edit().motions.resize(made.shape->spans.size());
    made.content.edit().velocities.resize(made.shape->pipes.size());
    const auto place =
        std::partition_point(strips.begin(), strips.end(),
                             [&](const FlowStrip& strip) { return strip.index < made.index; });
    return *strips.insert(place, std::move(made));
}

StripContent& FlowField::disturb(FlowStrip& strip, std::uint32_t span) {
    StripContent& content = strip.content.edit();
    content.motions[span].restless = restlessTicks;
    strip.awake = true;
    strip.changedAt = m_flow.clock;
    return content;
}

void FlowField::add(FlowStrip& strip, std::uint32_t span, std::uint32_t liquid, Volume volume) {
    std::vector<LiquidLayer>& layers = disturb(strip, span).layers;
    auto layer = layers.begin();
    while (layer != layers.end() && m_flow.isUnder(layer->liquid, liquid))
        ++layer;
    if (layer == layers.end() || layer->liquid != liquid)
        layer = layers.insert(layer, {liquid, std::vector<Volume>(strip.shape->spans.size())});
    layer->volumes[span] += volume;
}

void FlowField::put(FlowStrip& strip, std::uint32_t span, std::uint32_t liquid, double bottom,
                    Volume volume) {
    constexpr double reach = 1;
    if (volume == 0)
        return;
    if (bottom <= strip.surfaceOf(span) + reach)
        add(strip, span, liquid, volume);
    else
        m_flow.parcels.push_back(
            {{strip.shape->spans[span].column + 0.5, bottom}, {}, volume, liquid, true});
}

void FlowField::fill(std::uint32_t liquid, int column, double bottom, double top) {
    FlowStrip& strip = stripAt(column);
    for (auto [span, end] = strip.spansOf(column); span < end; ++span) {
        const FlowSpan& open = strip.shape->spans[span];
        if (const double from = std::max(bottom, open.floor), to = std::min(top, open.ceiling);
            from < to)
            put(strip, span, liquid, from, volumeOf(to - from));
    }
}

Volume FlowField::take(int column, double bottom, double top, Volume most,
                       std::vector<Volume>& taken, std::optional<std::uint32_t> only) {
    if (!m_flow.stripAt(column))
        return 0;
    FlowStrip& strip = stripAt(column);
    Volume left = most;
    for (auto [span, end] = strip.spansOf(column); span < end; ++span) {
        const FlowSpan& open = strip.shape->spans[span];
        double height = open.floor;
        for (std::size_t i = 0; open.ceiling > bottom && i < strip.content->layers.size(); ++i) {
            const LiquidLayer& layer = strip.content->layers[i];
            const std::uint32_t liquid = layer.liquid;
            const Volume under = volumeOf(std::max(0.0, bottom - height));
            const Volume part = height < top ? std::min(left, layer.volumes[span] - under) : 0;
            height += heightOf(layer.volumes[span]);
            if (part <= 0 || only.value_or(liquid) != liquid)
                continue;
            StripContent& content = disturb(strip, span);
            content.layers[i].volumes[span] -= part;
            content.motions[span].noteGain(-part);
            taken[liquid] += part;
            left -= part;
        }
    }
    return most - left;
}

bool FlowField::hasRoomAt(Vec2 place) {
    constexpr float burstingPressure = 2000;
    const int column = static_cast<int>(std::floor(place.x));
    const FlowStrip& strip = stripAt(column);
    const std::uint32_t span = strip.spanUpFrom(column, place.y);
    return strip.shape->spans[span].floor <= place.y &&
           strip.content->motions[span].pressure < burstingPressure;
}

void FlowField::remove(std::uint32_t liquid) {
    std::erase_if(m_flow.parcels, [=](const Parcel& parcel) { return parcel.liquid == liquid; });
    for (FlowStrip& strip : m_flow.strips) {
        for (std::size_t i = strip.content->layers.size(); i-- > 0;) {
            if (strip.content->layers[i].liquid != liquid)
                continue;
            for (std::uint32_t span = 0; span < strip.shape->spans.size(); ++span)
                if (strip.content->layers[i].volumes[span] > 0)
                    disturb(strip, span);
            std::vector<LiquidLayer>& layers = strip.content.edit().layers;
            layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
}

void FlowField::restack() {
    for (FlowStrip& strip : m_flow.strips) {
        const std::vector<LiquidLayer> layers = std::exchange(strip.content.edit().layers, {});
        for (const LiquidLayer& layer : layers)
            for (std::uint32_t span = 0; span < layer.volumes.size(); ++span)
                if (layer.volumes[span] > 0)
                    add(strip, span, layer.liquid, layer.volumes[span]);
    }
}

bool FlowField::areJoined(const FlowStrip& left, const FlowStrip& right) {
    const auto count = static_cast<std::uint32_t>(left.shape->spans.size());
    const std::vector<FlowPipe>& pipes = left.shape->pipes;
    for (auto pipe = pipes.rbegin();
         right.index == left.index + 1 && pipe != pipes.rend() && pipe->right >= count; ++pipe)
        if (left.content->totalIn(pipe->left) > 0 ||
            right.content->totalIn(pipe->right - count) > 0)
            return true;
    // Overflow may run on by several columns in a tick.
    return right.index == left.index + 1 && (left.awake || right.awake);
}

void FlowField::step(FlowRegion& region, double gravity, std::span<const FlowReaction> reactions,
                     std::vector<Reacted>& reacted) {
    std::vector<FlowStrip>& strips = m_flow.strips;
    // A strip with liquid in it always has its neighbours.
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t i = 0; i < strips.size(); ++i) {
        if (!strips[i].awake)
            continue;
        const int first = strips[i].index * stripColumns;
        stripAt(first + stripColumns);
        stripAt(first - 1);
    }
    for (std::size_t first = 0, i = 0; i < strips.size(); ++i) {
        if (!strips[i].awake)
            continue;
        const std::size_t earliest = first;
        for (first = i; first > earliest && areJoined(strips[first - 1], strips[first]);)
            --first;
        while (i + 1 < strips.size() && areJoined(strips[i], strips[i + 1]))
            ++i;
        region.step(m_flow, {strips.data() + first, i + 1 - first}, gravity, reactions, reacted);
        first = i + 1;
    }
}

void FlowField::prune() {
    std::vector<FlowStrip> kept;
    for (const FlowStrip& strip : m_flow.strips) {
        const auto isWet = [&](int offset) {
            const FlowStrip* near = m_flow.stripAt((strip.index + offset) * stripColumns);
            return near && !near->content->layers.empty();
        };
        if (isWet(-1) || isWet(0) || isWet(1))
            kept.push_back(strip);
    }
    m_flow.strips = std::move(kept);
}

} // namespace dabble
