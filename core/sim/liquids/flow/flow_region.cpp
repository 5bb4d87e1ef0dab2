#include "core/sim/liquids/flow/flow_region.h"

namespace dabble {

void FlowRegion::gather(std::span<const FlowStrip> strips) {
    m_liquids.clear();
    std::size_t count = 0;
    for (const FlowStrip& strip : strips) {
        count += strip.shape->spans.size();
        for (const LiquidLayer& layer : strip.content->layers)
            if (std::find(m_liquids.begin(), m_liquids.end(), layer.liquid) == m_liquids.end())
                m_liquids.push_back(layer.liquid);
    }
    std::sort(m_liquids.begin(), m_liquids.end(),
              [this](std::uint32_t a, std::uint32_t b) { return m_flow->isUnder(a, b); });
    m_taken.resize(m_liquids.size());
    m_volumes.assign(count * m_liquids.size(), 0);
    m_nodes.resize(count);
    m_pipes.clear();
    m_velocities.clear();

    std::uint32_t first = 0;
    for (const FlowStrip& strip : strips) {
        const StripShape& shape = *strip.shape;
        const StripContent& content = *strip.content;
        for (std::uint32_t i = 0; i < shape.spans.size(); ++i) {
            const FlowSpan& span = shape.spans[i];
            m_nodes[first + i] = {.floor = span.floor,
                                  .ceiling = span.ceiling,
                                  .capacity = span.capacity(),
                                  .top = first + i,
                                  .pool = first + i,
                                  .column = span.column,
                                  .hole = span.hole,
                                  .motion = content.motions[i]};
        }
        for (const LiquidLayer& layer : content.layers) {
            const auto kind =
                std::find(m_liquids.begin(), m_liquids.end(), layer.liquid) - m_liquids.begin();
            const auto viscosity = static_cast<float>(m_flow->liquids[layer.liquid].viscosity);
            for (std::uint32_t i = 0; i < layer.volumes.size(); ++i) {
                Node& node = m_nodes[first + i];
                layersOf(first + i)[kind] = layer.volumes[i];
                node.viscosity = layer.volumes[i] > node.total ? viscosity : node.viscosity;
                node.before = node.total += layer.volumes[i];
            }
        }
        for (const FlowPipe& pipe : shape.pipes)
            if (first + pipe.right < count)
                m_pipes.push_back({first + pipe.left, first + pipe.right});
        m_velocities.insert(m_velocities.end(), content.velocities.begin(),
                            content.velocities.end());
        first += static_cast<std::uint32_t>(shape.spans.size());
    }
}

void FlowRegion::scatter(std::span<FlowStrip> strips) {
    std::uint32_t first = 0;
    auto velocity = m_velocities.begin();
    for (FlowStrip& strip : strips) {
        StripContent& content = strip.content.edit();
        const auto count = static_cast<std::uint32_t>(content.motions.size());
        strip.changedAt = m_flow->clock;
        strip.awake = false;
        for (std::uint32_t i = 0; i < count; ++i) {
            content.motions[i] = m_nodes[first + i].motion;
            strip.awake = strip.awake || content.motions[i].restless > 0;
        }
        std::size_t kept = 0;
        for (std::size_t kind = 0; kind < m_liquids.size(); ++kind) {
            std::uint32_t wet = 0;
            while (wet < count && layersOf(first + wet)[kind] == 0)
                ++wet;
            if (wet == count)
                continue;
            content.layers.resize(std::max(content.layers.size(), kept + 1));
            LiquidLayer& layer = content.layers[kept++];
            layer.liquid = m_liquids[kind];
            layer.volumes.resize(count);
            for (std::uint32_t i = 0; i < count; ++i)
                layer.volumes[i] = layersOf(first + i)[kind];
        }
        content.layers.resize(kept);
        std::copy_n(velocity, content.velocities.size(), content.velocities.begin());
        velocity += std::ssize(content.velocities);
        first += count;
    }
}

void FlowRegion::move(std::uint32_t from, std::optional<std::uint32_t> to, Volume volume,
                      double low, double high) {
    Node& source = m_nodes[from];
    Volume* const layers = layersOf(from);
    Volume* const target = to ? layersOf(*to) : m_taken.data();
    if (to)
        m_nodes[*to].total += volume;
    else
        std::fill(m_taken.begin(), m_taken.end(), 0);
    const Volume held = source.total;
    source.total -= volume;
    const auto take = [&](std::size_t kind, Volume wanted) {
        const Volume taken = std::min({wanted, layers[kind], volume});
        layers[kind] -= taken;
        target[kind] += taken;
        volume -= taken;
    };
    if (m_liquids.size() > 1) {
        // Each layer gives by its share of the opening.
        const Volume bottom = volumeOf(low - source.floor);
        const Volume top = high >= source.ceiling ? held : volumeOf(high - source.floor);
        const double share = static_cast<double>(volume) /
                             static_cast<double>(std::max<Volume>(1, std::min(top, held) - bottom));
        Volume under = 0;
        for (std::size_t kind = 0; kind < m_liquids.size(); ++kind) {
            const Volume inOpening = std::min(top, under + layers[kind]) - std::max(bottom, under);
            under += layers[kind];
            if (inOpening > 0)
                take(kind, 1 + static_cast<Volume>(share * static_cast<double>(inOpening)));
        }
    }
    for (std::size_t kind = m_liquids.size(); volume > 0 && kind-- > 0;)
        take(kind, volume);
}

void FlowRegion::step(FlowState& flow, std::span<FlowStrip> strips, double gravity,
                      std::span<const FlowReaction> reactions, std::vector<Reacted>& reacted) {
    m_flow = &flow;
    m_gravity = gravity;
    gather(strips);
    findHeads();
    findChannels();
    findAwakePools();
    solveHeads();
    carryAll();
    settleHoles();
    passOverflowOn();
    for (std::size_t i = 1; i < m_liquids.size(); ++i)
        if (flow.liquids[m_liquids[i - 1]].density > flow.liquids[m_liquids[i]].density)
            levelBoundary(i);
    for (std::size_t i = 0; i < reactions.size(); ++i)
        react(reactions[i], i, reacted);
    noteMotions();
    scatter(strips);
}

} // namespace dabble
