// Several liquids in one region: they lie on each other by density, and may react.

#include "core/sim/liquids/flow/flow_region.h"

#include <numeric>

namespace dabble {
namespace {

/// An exchange below this counts as none.
constexpr Volume stillExchange = cellVolume / 200;

} // namespace

/// Gives `to` some of the heavy liquids of `from`, and takes as much of its light ones back.
void FlowRegion::swapLayers(std::uint32_t from, std::uint32_t to, std::size_t heavyCount,
                            Volume volume) {
    Volume* const giver = layersOf(from);
    Volume* const taker = layersOf(to);
    volume = std::min({volume, std::accumulate(giver, giver + heavyCount, Volume()),
                       std::accumulate(taker + heavyCount, taker + m_liquids.size(), Volume())});
    if (volume > stillExchange)
        m_nodes[from].motion.restless = restlessTicks;
    // Those nearest to the boundary go first.
    Volume left = volume;
    for (std::size_t kind = heavyCount; left > 0 && kind-- > 0;) {
        const Volume part = std::min(left, giver[kind]);
        giver[kind] -= part;
        taker[kind] += part;
        left -= part;
    }
    left = volume;
    for (std::size_t kind = heavyCount; left > 0; ++kind) {
        const Volume part = std::min(left, taker[kind]);
        taker[kind] -= part;
        giver[kind] += part;
        left -= part;
    }
}

/// The boundary spreads out as heat does, at a rate that the thinner of the two sides limits.
void FlowRegion::levelBoundary(std::size_t heavyCount) {
    constexpr double mobility = 6;
    constexpr double clinging = 0.25;
    constexpr Volume sinkingInHoles = cellVolume / 2;
    const auto boundaryAt = [&](std::uint32_t node) {
        const Volume* const layers = layersOf(node);
        return m_nodes[node].floor +
               heightOf(std::accumulate(layers, layers + heavyCount, Volume()));
    };
    m_solver.start(m_nodes.size());
    for (const std::uint32_t node : m_awake) {
        if (m_nodes[node].top != node)
            swapLayers(node + 1, node, heavyCount, sinkingInHoles);
        m_solver.add(node, 1, boundaryAt(node));
    }
    for (Channel& channel : m_channels) {
        channel.gain = 0;
        if (channel.kind != Channel::Kind::Coupled)
            continue;
        if (boundaryAt(channel.from) < boundaryAt(channel.to))
            std::swap(channel.from, channel.to);
        const double top = channel.sill + channel.wet;
        const double heavy = std::min(boundaryAt(channel.from), top) - channel.sill;
        const double light = std::min(m_nodes[channel.to].surface(), top) -
                             std::max(boundaryAt(channel.to), channel.sill);
        if (heavy <= clinging || light <= clinging)
            continue;
        const double viscosity =
            std::max(m_nodes[channel.from].viscosity, m_nodes[channel.to].viscosity);
        channel.gain = mobility * heavy * light / (heavy + light) / (1 + 10 * viscosity);
        m_solver.join(channel.from, channel.to, channel.gain);
    }
    m_solver.solve();
    for (const Channel& channel : m_channels) {
        if (channel.gain == 0)
            continue;
        const double flux =
            channel.gain * (m_solver.headAt(channel.from) - m_solver.headAt(channel.to));
        const auto [from, to] =
            flux > 0 ? std::pair(channel.from, channel.to) : std::pair(channel.to, channel.from);
        // No more heavy liquid goes than lies above the sill, nor light than is under the lintel.
        const double most =
            std::min(boundaryAt(from) - channel.sill, channel.sill + channel.wet - boundaryAt(to));
        if (most > 0)
            swapLayers(from, to, heavyCount, volumeOf(std::min(std::abs(flux), most)));
    }
}

void FlowRegion::react(const FlowReaction& reaction, std::size_t number,
                       std::vector<Reacted>& reacted) {
    const auto own = std::find(m_liquids.begin(), m_liquids.end(), reaction.liquid);
    const auto other = std::find(m_liquids.begin(), m_liquids.end(), reaction.other);
    if (own == m_liquids.end() || other == m_liquids.end())
        return;
    for (const std::uint32_t i : m_awake) {
        Node& node = m_nodes[i];
        Volume* const layers = layersOf(i);
        Volume& first = layers[own - m_liquids.begin()];
        Volume& second = layers[other - m_liquids.begin()];
        Volume used = std::min(first, volumeOf(reaction.rate));
        if (used == 0 || second == 0)
            continue;
        const Volume alsoUsed = std::min(second, volumeOf(heightOf(used) * reaction.ratio));
        if (alsoUsed == second)
            used = std::min(used, volumeOf(heightOf(alsoUsed) / reaction.ratio));
        const Volume under = std::accumulate(
            layers, layers + (std::min(own, other) - m_liquids.begin()) + 1, Volume());
        reacted.push_back({number, {node.column + 0.5, node.floor + heightOf(under)}, used});
        first -= used;
        second -= alsoUsed;
        node.total -= used + alsoUsed;
        node.motion.restless = restlessTicks;
    }
}

} // namespace dabble
