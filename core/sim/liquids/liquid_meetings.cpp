#include "core/sim/liquids/liquid_meetings.h"

namespace dabble {

LiquidMeetings::LiquidMeetings(const Cast& cast, const Solids& solids, SimState& state,
                               Events& events, FlowField& field, const Cast::Indices& entities)
    : m_cast(cast), m_solids(solids), m_state(state), m_events(events), m_field(field),
      m_entities(entities) {
    const std::vector<FlowingLiquid>& liquids = state.flow.liquids;
    for (std::uint32_t own = 0; own < liquids.size(); ++own) {
        for (std::uint32_t other = 0; other < liquids.size() && !liquids[own].id.empty(); ++other) {
            const auto number = other == own || liquids[other].id.empty()
                                    ? std::nullopt
                                    : reactionWith(own, entities[other]);
            if (!number)
                continue;
            const Reaction& reaction = cast.componentsOf(entities[own]).liquid->reactions[*number];
            m_reactions.push_back(
                {own, other, reaction.rate * cellsPerUnit * secondsPerTick, reaction.ratio});
            m_numbers.push_back(*number);
        }
    }
}

std::optional<std::size_t> LiquidMeetings::reactionWith(std::uint32_t liquid,
                                                        std::size_t other) const {
    const std::vector<Reaction>& own = m_cast.componentsOf(m_entities[liquid]).liquid->reactions;
    for (std::size_t i = 0; i < own.size(); ++i)
        // Two pools of lava have the same reactions, and leave each other alone.
        if (own[i].tag.empty() ? m_cast.componentsOf(other).liquid->reactions != own
                               : m_cast.hasTag(other, own[i].tag))
            return i;
    return std::nullopt;
}

std::optional<Bounds> LiquidMeetings::crustAround(const Reaction& reaction, Vec2 place) const {
    const double pixelsPerUnit = m_cast.project().settings.pixelsPerUnit;
    Vec2 origin;
    Vec2 size;
    if (const Prefab* prefab = findAsset(m_cast.project().prefabs, reaction.prefab);
        prefab && !prefab->parts.empty()) {
        size = prefab->parts[0]->transform.size;
    } else if (const auto at = cellAt(m_cast.authoredLevel(), pixelsPerUnit, reaction.layer, place);
               at && reaction.tile >= 0) {
        const Layer& layer = *m_cast.authoredLevel().layers[at->layer];
        origin = layer.offset;
        size = layer.cellSize / pixelsPerUnit;
    } else {
        return std::nullopt;
    }
    const Vec2 corner = origin + Vec2(std::floor((place.x - origin.x) / size.x) * size.x,
                                      std::floor((place.y - origin.y) / size.y) * size.y);
    return Bounds{corner, corner + size};
}

void LiquidMeetings::react(std::uint32_t liquid, std::size_t number, Vec2 place, Volume volume) {
    // A cell hardens once this share of its area has been used up in it.
    constexpr double hardeningShare = 0.1;
    FlowState& flow = m_state.flow;
    const Reaction& reaction = m_cast.componentsOf(m_entities[liquid]).liquid->reactions[number];
    if (reaction.steam.a > 0)
        m_events.landings.push_back({m_entities[liquid], place, 0, areaOf(volume), reaction.steam});
    const auto cell = crustAround(reaction, place - Vec2(0, 1e-3));
    if (!cell)
        return;
    const auto isHere = [&](const Crust& crust) { return crust.centre == cell->centre(); };
    auto crust = std::find_if(flow.crusts.begin(), flow.crusts.end(), isHere);
    if (crust == flow.crusts.end())
        crust = flow.crusts.insert(crust, {flow.liquids[liquid].id, number, cell->centre()});
    crust->volume += volume;
    if (areaOf(crust->volume) < hardeningShare * cell->size().x * cell->size().y ||
        std::any_of(flow.hardened.begin(), flow.hardened.end(), isHere))
        return;
    // No body is walled in.
    const Bounds inner = cell->grownBy(-0.05);
    for (const std::size_t other : m_solids.collidersIn(inner))
        if (!m_solids[other].holdsLiquid && m_solids[other].bounds().meets(inner))
            return;
    std::vector<Volume> taken(flow.liquids.size());
    for (int column = columnAt(inner.min.x); column <= columnAt(inner.max.x); ++column)
        m_field.take(column, cell->min.y * cellsPerUnit, cell->max.y * cellsPerUnit,
                     volumeOf(cell->size().y * cellsPerUnit), taken, liquid);
    flow.hardened.push_back(*crust);
    flow.crusts.erase(crust);
}

void LiquidMeetings::joinAt(const LiquidBody& fixed, std::uint32_t liquid, Vec2 place, double speed,
                            Volume volume) {
    if (const auto number = reactionWith(liquid, fixed.entity()))
        react(liquid, *number, place, volume);
    else if (speed > 0)
        m_events.landings.push_back({fixed.entity(), place, speed, areaOf(volume)});
}

void LiquidMeetings::join(const LiquidBody& fixed) {
    FlowState& flow = m_state.flow;
    const Bounds reach = fixed.reach();
    std::erase_if(flow.parcels, [&](const Parcel& parcel) {
        const Vec2 place = parcel.position / cellsPerUnit;
        const LiquidStretch* stretch =
            reach.meets({place, place}) ? fixed.stretchAt(place) : nullptr;
        if (stretch)
            joinAt(fixed, parcel.liquid, {place.x, stretch->top},
                   -parcel.velocity.y * ticksPerSecond / cellsPerUnit, parcel.volume);
        return stretch != nullptr;
    });
    std::vector<Volume> taken(flow.liquids.size());
    for (const FlowStrip& strip : flow.strips) {
        const int last = std::min(columnAt(reach.max.x), (strip.index + 1) * stripColumns - 1);
        for (int column = std::max(columnAt(reach.min.x), strip.index * stripColumns);
             strip.awake && column <= last; ++column) {
            const double x = (column + 0.5) / cellsPerUnit;
            for (const LiquidStretch& stretch : fixed.stretchesAt(x)) {
                m_field.take(column, stretch.bottom * cellsPerUnit, stretch.top * cellsPerUnit,
                             INT64_MAX, taken);
                for (std::uint32_t liquid = 0; liquid < taken.size(); ++liquid)
                    if (taken[liquid] > 0)
                        joinAt(fixed, liquid, {x, stretch.top}, 0, std::exchange(taken[liquid], 0));
            }
        }
    }
}

void LiquidMeetings::finish(std::span<const Reacted> reacted) {
    for (const Reacted& each : reacted)
        react(m_reactions[each.reaction].liquid, m_numbers[each.reaction],
              each.place / cellsPerUnit, each.volume);
    for (const std::size_t index : m_cast.liquids)
        if (!m_state.flow.numberOf(m_cast.idOf(index)))
            join(LiquidBody(m_cast, m_state, index));
}

} // namespace dabble
