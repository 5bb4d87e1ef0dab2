// Keeping liquid where it is while the walls around it change.

#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {
namespace {

std::span<const FlowSpan> columnOf(const FlowStrip& strip, int column) {
    const auto [first, end] = strip.spansOf(column);
    return {strip.shape->spans.data() + first, end - first};
}

bool isOpenAt(const FlowStrip* strip, int column, double y) {
    return strip && strip->shape->spans[strip->spanUpFrom(column, y)].floor <= y;
}

/// The span of `strip` that stands for one of an earlier shape.
std::uint32_t successorOf(const FlowSpan& old, const FlowStrip& strip) {
    return strip.spanUpFrom(old.column, std::min(old.floor + 1, (old.floor + old.ceiling) / 2));
}

} // namespace

void FlowField::refitColumn(FlowStrip& strip, const FlowStrip& old, int column,
                            std::vector<Displaced>& displaced) {
    for (auto [was, oldEnd] = old.spansOf(column); was < oldEnd; ++was) {
        const FlowSpan& before = old.shape->spans[was];
        double bottom = before.floor;
        for (const LiquidLayer& layer : old.content->layers) {
            Volume left = layer.volumes[was];
            const double top = std::min(before.ceiling, bottom + heightOf(left));
            std::optional<std::uint32_t> last;
            for (auto [span, end] = strip.spansOf(column); span < end && left > 0; ++span) {
                const FlowSpan& now = strip.shape->spans[span];
                const double from = std::max(bottom, now.floor);
                if (now.ceiling <= bottom || now.floor >= before.ceiling)
                    continue;
                const Volume part =
                    std::clamp<Volume>(volumeOf(std::min(top, now.ceiling) - from), 0, left);
                put(strip, span, layer.liquid, from, part);
                left -= part;
                // What a wall has taken the place of goes into the open span at the liquid's top.
                if (!last || part > 0 || now.floor <= top + cellsPerUnit)
                    last = span;
            }
            if (left > 0 && last && strip.shape->spans[*last].floor <= top + cellsPerUnit)
                put(strip, *last, layer.liquid, std::max(bottom, strip.shape->spans[*last].floor),
                    left);
            else if (left > 0)
                displaced.push_back({column, (bottom + top) / 2, layer.liquid, left});
            bottom = top;
        }
        if (old.content->totalIn(was) > 0) {
            SpanMotion& motion = strip.content.edit().motions[successorOf(before, strip)];
            motion = old.content->motions[was];
            motion.restless = restlessTicks;
        }
    }
}

void FlowField::refit(FlowStrip& strip, const FlowStrip& old, std::vector<Displaced>& displaced) {
    const std::size_t count = strip.shape->spans.size();
    StripContent fresh{
        {}, std::vector<SpanMotion>(count), std::vector<float>(strip.shape->pipes.size())};
    for (const LiquidLayer& layer : old.content->layers)
        fresh.layers.push_back({layer.liquid, std::vector<Volume>(count)});
    strip.content = std::move(fresh);
    strip.shapedAt = strip.changedAt = m_flow.clock;
    for (int column = strip.index * stripColumns; stripOf(column) == strip.index; ++column) {
        const std::span<const FlowSpan> before = columnOf(old, column);
        const std::span<const FlowSpan> now = columnOf(strip, column);
        if (!std::equal(before.begin(), before.end(), now.begin(), now.end())) {
            refitColumn(strip, old, column, displaced);
            continue;
        }
        StripContent& content = strip.content.edit();
        const std::uint32_t from = old.spansOf(column).first;
        const std::uint32_t to = strip.spansOf(column).first;
        for (std::size_t i = 0; i < now.size(); ++i) {
            content.motions[to + i] = old.content->motions[from + i];
            for (std::size_t layer = 0; layer < content.layers.size(); ++layer)
                content.layers[layer].volumes[to + i] =
                    old.content->layers[layer].volumes[from + i];
        }
    }
    // A pipe keeps its velocity if it is the only one to the right from its span, as nearly all
    // are.
    std::vector<float> velocities(count);
    for (std::size_t i = 0; i < old.shape->pipes.size(); ++i)
        if (const float velocity = old.content->velocities[i]; velocity != 0)
            velocities[successorOf(old.shape->spans[old.shape->pipes[i].left], strip)] = velocity;
    for (std::size_t i = 0; i < strip.shape->pipes.size(); ++i)
        strip.content.edit().velocities[i] = velocities[strip.shape->pipes[i].left];
}

/// The liquid goes to the nearest place at its height that it was joined to, and so through no
/// wall. If its whole hollow is gone, it comes out on top.
void FlowField::squeezeOut(const Displaced& part, const FlowState& before) {
    int target = part.column;
    std::array isReached{true, true};
    for (int distance = 1; target == part.column && (isReached[0] || isReached[1]); ++distance) {
        for (const std::size_t side : {0U, 1U}) {
            const int column = part.column + (side == 0 ? -distance : distance);
            isReached[side] =
                isReached[side] && isOpenAt(before.stripAt(column), column, part.height);
            if (isReached[side] && isOpenAt(m_flow.stripAt(column), column, part.height))
                target = column;
        }
    }
    FlowStrip& strip = stripAt(target);
    const std::uint32_t span = strip.spanUpFrom(target, part.height);
    put(strip, span, part.liquid, part.height, part.volume);
}

void FlowField::reshape(std::span<const Range> changes) {
    constexpr int reach = widestHole + 3;
    std::optional<FlowState> before;
    std::vector<Displaced> displaced;
    for (FlowStrip& strip : m_flow.strips) {
        if (std::none_of(changes.begin(), changes.end(), [&](Range change) {
                return strip.index >= stripOf(columnAt(change.min) - reach) &&
                       strip.index <= stripOf(columnAt(change.max) + reach);
            }))
            continue;
        StripShape shape = shapeOfStrip(strip.index, m_walls);
        if (shape == *strip.shape)
            continue;
        if (!before)
            before.emplace().strips = m_flow.strips;
        const FlowStrip old = strip;
        strip.shape = std::move(shape);
        refit(strip, old, displaced);
    }
    if (!before)
        return;
    for (const Displaced& part : displaced)
        squeezeOut(part, *before);
    // Liquid beside a column that has changed may have a way out.
    for (const FlowStrip& old : before->strips) {
        const int first = old.index * stripColumns;
        for (int column = first;
             old.shape.get() != m_flow.stripAt(first)->shape.get() && column < first + stripColumns;
             ++column) {
            const std::span<const FlowSpan> was = columnOf(old, column);
            for (const FlowSpan& now : columnOf(*m_flow.stripAt(first), column))
                if (std::find(was.begin(), was.end(), now) == was.end())
                    for (const int beside : {column - 1, column + 1})
                        wakeBetween(beside, now.floor, now.ceiling);
        }
    }
}

void FlowField::wakeBetween(int column, double bottom, double top) {
    if (!m_flow.stripAt(column))
        return;
    FlowStrip& strip = stripAt(column);
    for (auto [span, end] = strip.spansOf(column); span < end; ++span)
        if (strip.content->totalIn(span) > 0 && strip.shape->spans[span].floor < top &&
            strip.surfaceOf(span) > bottom)
            disturb(strip, span);
}

} // namespace dabble
