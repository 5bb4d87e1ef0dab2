// Moving liquid through the pipes and holes of a region.

#include "core/sim/liquids/flow/flow_region.h"

namespace dabble {
namespace {

/// Liquid in a pipe has this share of its real inertia, so that a wide pool levels in seconds.
constexpr double inertia = 1.0 / 24;
/// The same again for a pipe that is full, so that a long one does too.
constexpr double fullPipeInertia = 0.25;
/// Deeper liquid has less inertia again, so that the surface of a wide tank stays level as it
/// drains.
constexpr double deepWater = 16;
/// The share of its velocity that liquid loses in a tick, which is what stops it sloshing.
constexpr double damping = 0.12;
/// Chézy's friction of the bed, which gives a flood its sloping front.
constexpr double bedFriction = 0.05;
/// Along a bed, liquid may run this many times as fast as its depth alone would drive it.
constexpr double openFlowFactor = 3;
constexpr double fastest = 8;
/// Air gets into a full span that has had no pressure for this many ticks.
constexpr float ventingTicks = 6;
/// A film this thin clings to a level floor, and the lesser one to a slope or an edge.
constexpr double film = 0.2;
constexpr double slopeFilm = 0.01;
/// Liquid that drops further than this goes through the air.
constexpr double highestStep = 2;
/// A span that lacks no more than this is full.
constexpr Volume slack = cellVolume / 64;
/// The share of what a full span has too much or too little that is put right in a tick.
constexpr double correction = 0.25;
/// A flux below this counts as none. It is 0.023 square units a second.
constexpr double stillFlux = 0.025;

/// `SpanMotion::pressure` of a full span, whose head is `excess` above its ceiling.
float nextPressure(float before, double excess) {
    constexpr double highest = 4000;
    return excess < 0 ? std::min(before, 0.0F) - 1 : static_cast<float>(std::min(excess, highest));
}

} // namespace

void FlowRegion::findHeads() {
    for (std::size_t i = m_nodes.size(); i-- > 0;) {
        Node& node = m_nodes[i];
        node.head = node.floor + heightOf(node.total);
        if (node.total < node.capacity - slack)
            continue;
        if (const Node& above = m_nodes[i + 1]; above.hole > 0) {
            node.top = above.top;
            node.head = above.head;
            node.isFull = true;
        } else {
            node.isFull = node.motion.pressure > -ventingTicks;
            node.head = node.ceiling + std::max(0.0F, node.motion.pressure);
        }
    }
}

/// Lets the front of a flood wet more than one column in a tick.
void FlowRegion::openAhead(Channel front) {
    constexpr std::size_t furthest = 3;
    const bool goesRight = front.from < front.to;
    const auto first = std::ssize(m_channels);
    for (std::size_t i = 0; i < furthest; ++i) {
        const Node& from = m_nodes[front.to];
        const std::uint32_t pipe = goesRight ? from.rightPipe : from.leftPipe;
        if (pipe == noPipe)
            break;
        const std::uint32_t next = goesRight ? m_pipes[pipe].right : m_pipes[pipe].left;
        const Node& to = m_nodes[next];
        if (to.floor > from.floor || to.floor < from.floor - highestStep || to.hole > 0 ||
            heightOf(to.total) > front.wet / 4)
            break;
        front = {
            front.to,   next,
            pipe,       Channel::Kind::Coupled,
            from.floor, std::min(front.wet / 2, std::min(from.ceiling, to.ceiling) - from.floor),
            front.drift};
        m_channels.push_back(front);
    }
    if (!goesRight)
        std::reverse(m_channels.begin() + first, m_channels.end());
}

void FlowRegion::findChannels() {
    m_channels.clear();
    for (std::uint32_t i = 0; i < m_pipes.size(); ++i) {
        auto [from, to] = m_pipes[i];
        m_nodes[from].rightPipe = std::min(m_nodes[from].rightPipe, i);
        m_nodes[to].leftPipe = std::min(m_nodes[to].leftPipe, i);
        const double velocity = std::exchange(m_velocities[i], 0);
        if (m_nodes[from].total == 0 && m_nodes[to].total == 0)
            continue;
        const bool goesRight = m_nodes[from].head >= m_nodes[to].head;
        if (!goesRight)
            std::swap(from, to);
        const Node& high = m_nodes[from];
        const Node& low = m_nodes[to];
        const double sill = std::max(high.floor, low.floor);
        const double wet = std::min({high.head, high.ceiling, low.ceiling}) - sill;
        const bool isDownhill = low.head < sill - slopeFilm || low.hole > 0;
        if (wet <= (isDownhill ? slopeFilm : film + high.viscosity) && !high.isFull)
            continue;
        // A thin stream goes straight through a hole, and a thick one covers it.
        double landing = low.head;
        for (std::uint32_t at = to; m_nodes[at].hole > 2 * wet && !m_nodes[at - 1].isFull &&
                                    heightOf(m_nodes[at].total) < wet;)
            landing = m_nodes[--at].head;
        m_channels.push_back(
            {from, to, i,
             landing < sill - highestStep ? Channel::Kind::Spill : Channel::Kind::Coupled, sill,
             wet, goesRight ? velocity : -velocity});
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t i = 0, count = m_channels.size(); i < count; ++i)
        if (const Channel& channel = m_channels[i];
            channel.kind == Channel::Kind::Coupled && channel.wet > 2 &&
            heightOf(m_nodes[channel.to].total) < channel.wet / 4)
            openAhead(channel);
    for (std::uint32_t i = 1; i < m_nodes.size(); ++i)
        if (const Node& node = m_nodes[i];
            node.hole > 0 && node.total > 0 && !m_nodes[i - 1].isFull)
            m_channels.push_back(
                {i, i - 1, 0, Channel::Kind::Hole, node.floor, 1, node.motion.sinking});
}

/// A pool is stepped while any of its spans is restless, and is otherwise left exactly as it is.
void FlowRegion::findAwakePools() {
    const auto poolOf = [this](std::uint32_t node) {
        while (m_nodes[node].pool != node)
            node = m_nodes[node].pool = m_nodes[m_nodes[node].pool].pool;
        return node;
    };
    const auto unite = [&](std::uint32_t a, std::uint32_t b) {
        a = poolOf(a);
        b = poolOf(b);
        m_nodes[std::max(a, b)].pool = std::min(a, b);
    };
    for (const Channel& channel : m_channels)
        if (channel.kind == Channel::Kind::Coupled)
            unite(channel.from, channel.to);
    for (std::uint32_t i = 0; i < m_nodes.size(); ++i)
        if (m_nodes[i].top != i)
            unite(i, i + 1);
    for (Node& node : m_nodes) {
        node.pool = m_nodes[node.pool].pool;
        if (node.motion.restless > 0)
            m_nodes[node.pool].isAwake = true;
    }
    m_awake.clear();
    m_underHoles.clear();
    for (std::uint32_t i = 0; i < m_nodes.size(); ++i) {
        m_nodes[i].isAwake = m_nodes[m_nodes[i].pool].isAwake;
        if (m_nodes[i].isAwake)
            m_awake.push_back(i);
        if (m_nodes[i].hole > 0 && m_nodes[i - 1].isAwake)
            m_underHoles.push_back(i - 1);
    }
    std::erase_if(m_channels,
                  [this](const Channel& channel) { return !m_nodes[channel.from].isAwake; });
}

/// With the velocity u, the fall of the head h and the resistance R, a step is
/// m (u' - u) = h - R u'. R is the friction and h / limit, added as squares, so that however far
/// the head falls, u stays below the limit. That is Torricelli's speed, sqrt(2 g × the depth of the
/// opening's middle).
void FlowRegion::tune(Channel& channel) const {
    const Node& from = m_nodes[channel.from];
    const Node& to = m_nodes[channel.to];
    const bool isCoupled = channel.kind == Channel::Kind::Coupled;
    const double middle =
        channel.sill + (channel.kind == Channel::Kind::Hole ? 0 : channel.wet / 2);
    const double fall = std::max(0.0, from.head - (isCoupled ? to.head : middle));
    double mass = inertia / m_gravity / std::max(1.0, channel.wet / deepWater);
    double limiting = 0;
    double friction = 0;
    if (from.isFull && to.isFull && isCoupled) {
        mass *= fullPipeInertia;
    } else {
        // What comes out of an opening under the surface is driven by the difference of levels.
        const bool isOrifice = !to.isFull && from.head > channel.sill + channel.wet + slopeFilm;
        const double depth =
            isOrifice ? std::min(fall, from.head - middle) : std::max(fall, from.head - middle);
        limiting = fall * fall / (2 * m_gravity * depth + 1e-12);
        if (isCoupled && !isOrifice) {
            limiting /= openFlowFactor * openFlowFactor;
            friction = bedFriction * std::abs(channel.drift) / (m_gravity * (channel.wet + 1));
        }
    }
    const double viscosity = from.viscosity;
    friction += mass * damping * (1 + 100 * viscosity * viscosity);
    const double resistance = std::sqrt(limiting * (1 + 30 * viscosity) + friction * friction);
    channel.gain = 1 / (mass + resistance);
    channel.drift *= mass * channel.gain;
}

void FlowRegion::solveHeads() {
    constexpr double compressibility = 1e-6;
    m_solver.start(m_nodes.size());
    for (const std::uint32_t i : m_awake)
        if (const Node& node = m_nodes[i]; node.top == i)
            m_solver.add(i, node.isFull ? compressibility : 1,
                         node.isFull ? node.head : node.surface());
    // A sealed hollow cannot make up what it lacks, and would suck air in again and again.
    for (const std::uint32_t i : m_awake)
        if (const Node& node = m_nodes[i];
            node.total > node.capacity || (node.isFull && std::abs(node.motion.current) > 0.01F))
            m_solver.feed(node.top, correction * heightOf(node.total - node.capacity));
    const auto outletOf = [](const Channel& channel) {
        return channel.sill + (channel.kind == Channel::Kind::Hole ? 0 : channel.wet / 2);
    };
    for (Channel& channel : m_channels) {
        tune(channel);
        const std::uint32_t from = m_nodes[channel.from].top;
        m_solver.feed(from, -channel.wet * channel.drift);
        if (channel.kind == Channel::Kind::Coupled) {
            m_solver.feed(m_nodes[channel.to].top, channel.wet * channel.drift);
            m_solver.join(from, m_nodes[channel.to].top, channel.wet * channel.gain);
        } else {
            m_solver.ground(from, channel.wet * channel.gain, outletOf(channel));
        }
    }
    m_solver.solve();
    for (const std::uint32_t i : m_awake) {
        Node& node = m_nodes[i];
        node.head = m_solver.headAt(node.top);
        node.motion.pressure =
            node.isFull ? nextPressure(node.motion.pressure, node.head - node.ceiling) : 0;
        node.motion.sinking = 0;
    }
    for (Channel& channel : m_channels) {
        const bool isCoupled = channel.kind == Channel::Kind::Coupled;
        const double fall =
            m_nodes[channel.from].head - (isCoupled ? m_nodes[channel.to].head : outletOf(channel));
        channel.drift =
            std::clamp(channel.drift + channel.gain * fall, isCoupled ? -fastest : 0, fastest);
        if (channel.drift < 0) {
            std::swap(channel.from, channel.to);
            channel.drift = -channel.drift;
        }
        channel.left = volumeOf(channel.wet * channel.drift);
    }
}

/// Moves as much of what is to pass as the source now has.
void FlowRegion::carry(Channel& channel) {
    Node& from = m_nodes[channel.from];
    Node& to = m_nodes[channel.to];
    const Volume volume = std::min(
        channel.left, from.total - (from.isFull ? 0 : volumeOf(channel.sill - from.floor)));
    if (volume <= 0)
        return;
    channel.left -= volume;
    const double height = heightOf(volume);
    const double side = to.column - from.column;
    if (channel.kind == Channel::Kind::Hole)
        from.motion.sinking += static_cast<float>(height);
    else
        m_velocities[channel.pipe] += static_cast<float>(side * height / channel.wet);
    from.passed += static_cast<float>(side * height);
    if (height > stillFlux)
        from.motion.restless = restlessTicks;

    const double top = channel.sill + channel.wet;
    if (channel.kind == Channel::Kind::Coupled ||
        (channel.kind == Channel::Kind::Hole && to.head > channel.sill - highestStep)) {
        to.passed += static_cast<float>(side * height);
        to.motion.restless = to.isAwake ? to.motion.restless : restlessTicks;
        move(channel.from, channel.to, volume, channel.sill, top);
        return;
    }
    move(channel.from, std::nullopt, volume, channel.sill, top);
    Parcel parcel{{from.column + 0.5, channel.sill - slopeFilm}, {0, -channel.drift}};
    // Over a weir, the evened current keeps the fall from zigzagging.
    const bool isWeir = channel.sill == from.floor && from.head <= top + 1;
    const double speed =
        isWeir ? std::max(channel.drift / 2, side * from.motion.current) : channel.drift;
    if (channel.kind == Channel::Kind::Spill)
        parcel = {{from.column + 0.5 + 0.501 * side, channel.sill + channel.wet / 2},
                  {side * speed, 0}};
    for (std::size_t kind = 0; kind < m_liquids.size(); ++kind)
        if (m_taken[kind] > 0)
            m_flow->parcels.push_back(
                {parcel.position, parcel.velocity, m_taken[kind], m_liquids[kind]});
}

/// More may pass through a span in a tick than it holds, so each sweep goes with the flow. What
/// leaves the spans waits until the rest has arrived, and so leaves in one piece.
void FlowRegion::carryAll() {
    constexpr int rounds = 2;
    const auto isDue = [](const Channel& channel) {
        return channel.kind == Channel::Kind::Coupled && channel.left > 0;
    };
    for (int round = 0; round < rounds; ++round) {
        for (Channel& channel : m_channels)
            if (isDue(channel) && channel.from < channel.to)
                carry(channel);
        for (std::size_t i = m_channels.size(); i-- > 0;)
            if (Channel& channel = m_channels[i]; isDue(channel) && channel.from > channel.to)
                carry(channel);
        settleHoles();
    }
    for (Channel& channel : m_channels)
        if (channel.kind != Channel::Kind::Coupled)
            carry(channel);
}

/// Keeps the spans of one body full from the bottom up.
void FlowRegion::settleHoles() {
    for (const std::uint32_t i : m_underHoles) {
        const Node& node = m_nodes[i];
        if (node.total > node.capacity) {
            move(i, i + 1, node.total - node.capacity, node.ceiling - 1, node.ceiling);
            if (!m_nodes[i + 1].isAwake)
                m_nodes[i + 1].motion.restless = restlessTicks;
        }
        for (std::uint32_t above = i + 1; above <= node.top && node.total < node.capacity; ++above)
            if (const Node& source = m_nodes[above]; source.total > 0)
                move(above, i, std::min(source.total, node.capacity - node.total), source.floor,
                     source.floor + 1);
    }
}

/// Lets liquid that is filling a closed channel go on by more than a column in a tick.
void FlowRegion::passOverflowOn() {
    const auto isOver = [this](std::uint32_t i) {
        return !m_nodes[i].isFull && m_nodes[i].total > m_nodes[i].capacity + slack;
    };
    if (std::none_of(m_awake.begin(), m_awake.end(), isOver))
        return;
    const auto pass = [&](std::size_t pipe, std::uint32_t source, std::uint32_t target) {
        Node& from = m_nodes[source];
        Node& to = m_nodes[target];
        const double sill = std::max(from.floor, to.floor);
        const double top = std::min(from.ceiling, to.ceiling);
        if (to.surface() >= top - slopeFilm || to.surface() < sill - highestStep)
            return;
        const Volume volume =
            std::min(from.total - from.capacity, volumeOf(fastest * (top - sill)));
        move(source, target, volume, sill, top);
        m_velocities[pipe] +=
            static_cast<float>((to.column - from.column) * heightOf(volume) / (top - sill));
        from.motion.restless = to.motion.restless = restlessTicks;
    };
    for (std::size_t i = 0; i < m_pipes.size(); ++i)
        if (isOver(m_pipes[i].left))
            pass(i, m_pipes[i].left, m_pipes[i].right);
    for (std::size_t i = m_pipes.size(); i-- > 0;)
        if (isOver(m_pipes[i].right))
            pass(i, m_pipes[i].right, m_pipes[i].left);
}

void FlowRegion::noteMotions() {
    constexpr float follows = SpanMotion::follows;
    for (Node& node : m_nodes) {
        SpanMotion& motion = node.motion;
        if (!node.isAwake || node.total == 0) {
            motion = {.pressure = node.total == 0 ? 0 : motion.pressure,
                      .restless = node.total == 0 ? 0 : motion.restless};
            continue;
        }
        const auto depth = static_cast<float>(node.surface() - node.floor + slopeFilm);
        const auto rise = static_cast<float>(heightOf(node.total - node.before));
        motion.current += follows * (node.passed / 2 / depth - motion.current);
        motion.rise += follows * ((node.isFull ? 0 : rise) - motion.rise);
        motion.restless = std::max(0, motion.restless - 1);
    }
}

} // namespace dabble
