#include "core/sim/liquids/liquid_body.h"

namespace dabble {
namespace {

/// The heights of one liquid in a span, in cells.
struct Heights {
    double bottom = 0;
    double top = 0;
    double surface = 0;
};

Heights heightsIn(const FlowState& flow, const FlowStrip& strip, std::uint32_t span,
                  std::uint32_t liquid) {
    Volume under = 0;
    Volume own = 0;
    Volume all = 0;
    for (const LiquidLayer& layer : strip.content->layers) {
        const Volume volume = layer.volumes[span];
        all += volume;
        (layer.liquid == liquid ? own : under) +=
            layer.liquid == liquid || flow.isUnder(layer.liquid, liquid) ? volume : 0;
    }
    const FlowSpan& open = strip.shape->spans[span];
    const auto above = [&](Volume volume) {
        // What a full span lacks by rounding is no gap.
        const double y = open.floor + heightOf(volume);
        return y > open.ceiling - 0.1 && volume > 0 ? open.ceiling : y;
    };
    return {above(under), above(under + own), above(all)};
}

/// Leans the heights of a column towards those of a neighbour, where the two are one surface or one
/// floor. `share` is 0 at the column's middle, and a half at its side.
void leanTowards(const FlowState& flow, int neighbour, double share, const FlowSpan& open,
                 std::uint32_t liquid, Heights& own) {
    constexpr double steepestSurface = 6;
    constexpr double steepestFloor = 1.01;
    const FlowStrip* strip = flow.stripAt(neighbour);
    if (!strip)
        return;
    const std::uint32_t span = strip->spanUpFrom(neighbour, own.surface - 0.01);
    const FlowSpan& beside = strip->shape->spans[span];
    const Heights other = heightsIn(flow, *strip, span, liquid);
    const auto lean = [share](double& y, double to, double steepest) {
        y += std::abs(to - y) <= steepest ? (to - y) * share : 0;
    };
    const bool isOnFloor = own.bottom == open.floor;
    const bool isAtCeiling = own.top == open.ceiling;
    const bool isOpen = beside.floor < own.surface && other.surface < beside.ceiling;
    if (isOnFloor ? other.bottom == beside.floor : isOpen)
        lean(own.bottom, other.bottom, isOnFloor ? steepestFloor : steepestSurface);
    if (isOpen && !isAtCeiling)
        lean(own.top, other.top, steepestSurface);
    if (isOpen && own.surface < open.ceiling)
        lean(own.surface, other.surface, steepestSurface);
}

} // namespace

LiquidBody::LiquidBody(const Cast& cast, const SimState& state, std::size_t entity)
    : m_entity(entity), m_liquid(&*cast.componentsOf(entity).liquid),
      m_area(*m_liquid, cast.box(entity, state)), m_flow(&state.flow),
      m_number(state.flow.numberOf(cast.idOf(entity))) {}

LiquidBody::LiquidBody(const Cast& cast, std::size_t entity)
    : m_entity(entity), m_liquid(&*cast[entity].liquid),
      m_area(*m_liquid, cast[entity].transform.box()) {}

Bounds LiquidBody::reach() const {
    constexpr double far = 1e6;
    constexpr double stripWidth = static_cast<double>(stripColumns) / cellsPerUnit;
    if (!m_number || m_flow->strips.empty())
        return m_area.bounds();
    return {{(m_flow->strips.front().index - 1) * stripWidth, -far},
            {(m_flow->strips.back().index + 2) * stripWidth, far}};
}

Bounds LiquidBody::bounds() const {
    if (!m_number)
        return {m_area.bounds().min, {m_area.bounds().max.x, m_area.heightAt(m_liquid->level)}};
    Bounds all = emptyBounds;
    for (const FlowStrip& strip : m_flow->strips) {
        for (const LiquidLayer& layer : strip.content->layers) {
            for (std::uint32_t i = 0; layer.liquid == m_number && i < layer.volumes.size(); ++i) {
                if (layer.volumes[i] < cellVolume / 2)
                    continue;
                const Heights own = heightsIn(*m_flow, strip, i, *m_number);
                const double x = strip.shape->spans[i].column;
                all = all.joined(
                    {Vec2(x, own.bottom) / cellsPerUnit, Vec2(x + 1, own.top) / cellsPerUnit});
            }
        }
    }
    return all;
}

double LiquidBody::volume() const {
    constexpr int samples = 256;
    if (m_number)
        return areaOf(m_flow->volumeOf(*m_number));
    const Bounds& all = m_area.bounds();
    double heights = 0;
    for (int i = 0; i < samples; ++i)
        for (const LiquidStretch& stretch :
             stretchesAt(Range(all.min.x, all.max.x).at((i + 0.5) / samples)))
            heights += stretch.top - stretch.bottom;
    return heights * all.size().x / samples;
}

void LiquidBody::findFlowing(double x) const {
    constexpr double toSpeed = static_cast<double>(ticksPerSecond) / cellsPerUnit;
    const int column = columnAt(x);
    const FlowStrip* strip = m_flow->stripAt(column);
    if (!strip || strip->content->layers.empty())
        return;
    const double aside = x * cellsPerUnit - column - 0.5;
    for (auto [span, end] = strip->spansOf(column); span < end; ++span) {
        Heights own = heightsIn(*m_flow, *strip, span, *m_number);
        if (own.top <= own.bottom)
            continue;
        const FlowSpan& open = strip->shape->spans[span];
        const bool isTopmost = own.top == own.surface && own.top < open.ceiling;
        leanTowards(*m_flow, column + (aside < 0 ? -1 : 1), std::abs(aside), open, *m_number, own);
        // The spans of a hole are one body with the span above.
        std::uint32_t top = span;
        while (own.surface >= strip->shape->spans[top].ceiling && top + 1 < end &&
               strip->shape->spans[top + 1].hole > 0)
            own.surface = heightsIn(*m_flow, *strip, ++top, *m_number).surface;
        const SpanMotion& motion = strip->content->motions[top];
        if (own.surface >= strip->shape->spans[top].ceiling)
            own.surface += std::max(0.25F, motion.pressure);
        LiquidStretch stretch{
            own.bottom / cellsPerUnit, own.top / cellsPerUnit, own.surface / cellsPerUnit,
            Vec2(strip->content->motions[span].current, motion.rise) * toSpeed, isTopmost};
        if (open.hole > 0 && !m_stretches.empty() &&
            m_stretches.back().top * cellsPerUnit >= open.floor) {
            stretch.bottom = m_stretches.back().bottom;
            m_stretches.pop_back();
        }
        if (stretch.top > stretch.bottom)
            m_stretches.push_back(stretch);
    }
}

const std::vector<LiquidStretch>& LiquidBody::stretchesAt(double x) const {
    // Whatever touches a ceiling above the liquid is still under its surface.
    constexpr double slop = 0.02;
    m_stretches.clear();
    if (m_number) {
        findFlowing(x);
        return m_stretches;
    }
    m_area.findStretches(x, m_ranges);
    const double level = m_area.heightAt(m_liquid->level);
    for (const Range range : m_ranges)
        if (const double top = std::min(range.max, level); top > range.min)
            m_stretches.push_back({range.min, top, std::min(top + slop, level)});
    return m_stretches;
}

const LiquidStretch* LiquidBody::stretchAt(Vec2 place) const {
    for (const LiquidStretch& stretch : stretchesAt(place.x))
        if (place.y >= stretch.bottom && place.y <= stretch.top)
            return &stretch;
    return nullptr;
}

LiquidContact LiquidBody::contactWith(const Bounds& bounds, double shallowest) const {
    const Bounds all = reach();
    const Range across(std::max(bounds.min.x, all.min.x), std::min(bounds.max.x, all.max.x));
    LiquidContact contact;
    if (!bounds.meets(all))
        return contact;
    const double width = across.max - across.min;
    const int samples = static_cast<int>(std::clamp(std::ceil(4 * width), 1.0, 24.0));
    for (int i = 0; i < samples; ++i) {
        const double x = across.at((i + 0.5) / samples);
        for (const LiquidStretch& stretch : stretchesAt(x)) {
            const Range shared(std::max(stretch.bottom, bounds.min.y),
                               std::min(stretch.top, bounds.max.y));
            if (shared.max <= shared.min ||
                (m_number && stretch.surface - stretch.bottom < shallowest))
                continue;
            const double area = (shared.max - shared.min) * width / samples;
            contact.area += area;
            contact.surface += stretch.surface * area;
            contact.centre += Vec2(x, shared.at(0.5)) * area;
            contact.current.x += stretch.flow.x * area;
            contact.rise += stretch.flowAt(shared.max).y * area;
        }
    }
    if (const double area = contact.area; area > 0)
        contact = {area, contact.surface / area, contact.centre / area,
                   contact.current / area + m_area.currentAt(contact.centre / area),
                   contact.rise / area};
    return contact;
}

bool LiquidBody::touches(const Bounds& bounds) const {
    constexpr double shallowest = 0.05;
    if (contactWith(bounds, shallowest).area > 0)
        return true;
    const Bounds cells{bounds.min * cellsPerUnit, bounds.max * cellsPerUnit};
    return m_number &&
           std::any_of(m_flow->parcels.begin(), m_flow->parcels.end(), [&](const Parcel& parcel) {
               const Vec2 tail =
                   parcel.isBlock ? Vec2(0, heightOf(parcel.volume)) : -parcel.velocity;
               return parcel.liquid == m_number && parcel.volume >= cellVolume / 8 &&
                      boundsAround(parcel.position, parcel.position + tail, 0.5).meets(cells);
           });
}

} // namespace dabble
