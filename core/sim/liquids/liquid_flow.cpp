#include "core/sim/liquids/liquid_flow.h"

#include "core/model/queries/liquid_area.h"
#include "core/sim/checkpoint_ticks.h"
#include "core/sim/liquids/flow/walls.h"
#include "core/sim/liquids/liquid_meetings.h"
#include "core/sim/liquids/plumbing.h"

namespace dabble {
namespace {

bool canFlow(const Cast& cast, const SimState& state, std::size_t index) {
    const Boxed<Liquid>& liquid = cast.componentsOf(index).liquid;
    return liquid && liquid->flows && !cast.level().topDown &&
           LiquidArea(*liquid, cast.box(index, state)).bounds().size().x <= widestFlowingLiquid;
}

/// Tracks that move or resize the entity do not change the key, and so do not refill the liquid.
std::uint64_t shapeKeyOf(const Cast& cast, std::size_t index) {
    const Entity& entity = cast.authored(index);
    StateHasher hasher;
    hasher(entity.transform.position, entity.transform.size, entity.transform.rotation,
           entity.liquid->shape, entity.liquid->points, entity.liquid->cells);
    return hasher.result();
}

/// Follows a liquid's level, density and viscosity.
void followValues(const Cast& cast, SimState& state, FlowField& field, std::size_t index,
                  std::uint32_t number) {
    const Liquid& liquid = *cast.componentsOf(index).liquid;
    FlowingLiquid& own = state.flow.liquids[number];
    if (own.density != liquid.density || own.viscosity != liquid.viscosity) {
        own.density = liquid.density;
        own.viscosity = liquid.viscosity;
        field.restack();
    }
    if (own.level == liquid.level)
        return;
    const LiquidArea area(liquid, cast.box(index, state));
    const Range between(area.heightAt(std::min(own.level, liquid.level)),
                        area.heightAt(std::max(own.level, liquid.level)));
    std::vector<Range> stretches;
    std::vector<Volume> taken(state.flow.liquids.size());
    const int first = columnAt(area.bounds().min.x);
    const int last =
        columnAt(std::min(area.bounds().max.x, area.bounds().min.x + widestFlowingLiquid));
    for (int column = first; column <= last; ++column) {
        area.findStretches((column + 0.5) / cellsPerUnit, stretches);
        for (const Range stretch : stretches) {
            const double bottom = std::max(stretch.min, between.min) * cellsPerUnit;
            const double top = std::min(stretch.max, between.max) * cellsPerUnit;
            if (top > bottom && liquid.level > own.level)
                field.fill(number, column, bottom, top);
            else if (top > bottom)
                field.take(column, stretch.min * cellsPerUnit, top, volumeOf(top - bottom), taken,
                           number);
        }
    }
    own.level = liquid.level;
}

} // namespace

FlowField fieldOf(Physics& physics, SimState& state) {
    FlowField field(state.flow, [&solids = physics.solids()](int first, int count) {
        return openSpansOf(solids, first, count);
    });
    field.reshape(physics.takeChangedWalls());
    return field;
}

bool LiquidFlow::follow(const Cast& cast, Physics& physics, SimState& state, bool refills) {
    FlowState& flow = state.flow;
    const bool flowed = !flow.liquids.empty();
    if (refills)
        flow = {};
    FlowField field = fieldOf(physics, state);
    for (std::uint32_t number = 0; number < flow.liquids.size(); ++number) {
        FlowingLiquid& own = flow.liquids[number];
        const auto index = cast.indexOf(own.id);
        if (own.id.empty() ||
            (index && canFlow(cast, state, *index) && shapeKeyOf(cast, *index) == own.shapeKey))
            continue;
        field.remove(number);
        std::erase_if(flow.crusts, [&](const Crust& crust) { return crust.liquid == own.id; });
        own = {};
    }
    for (const std::size_t index : cast.liquids) {
        auto number = flow.numberOf(cast.idOf(index));
        if (!number && canFlow(cast, state, index)) {
            if (!flow.numberOf("") && flow.liquids.size() < maxFlowingLiquids)
                flow.liquids.emplace_back();
            number = flow.numberOf("");
            const Liquid& liquid = *cast.componentsOf(index).liquid;
            if (number)
                flow.liquids[*number] = {cast.idOf(index), shapeKeyOf(cast, index), 0,
                                         liquid.density, liquid.viscosity};
        }
        if (number)
            followValues(cast, state, field, index, *number);
    }
    if (std::all_of(flow.liquids.begin(), flow.liquids.end(),
                    [](const FlowingLiquid& liquid) { return liquid.id.empty(); }))
        flow = {};
    return flowed || !flow.liquids.empty();
}

void LiquidFlow::step(const Cast& cast, Physics& physics, SimState& state, Events& events) {
    FlowState& flow = state.flow;
    if (flow.liquids.empty()) {
        physics.takeChangedWalls();
        return;
    }
    ++flow.clock;
    FlowField field = fieldOf(physics, state);
    Cast::Indices entities(flow.liquids.size());
    for (const std::size_t index : cast.liquids) {
        if (const auto number = flow.numberOf(cast.idOf(index))) {
            entities[*number] = index;
            followValues(cast, state, field, index, *number);
        }
    }
    const double gravity = fallingPullOf(cast.level());
    if (gravity > 1e-5)
        runPlumbing(cast, state, field);
    if (gravity > 1e-5 && !flow.isAtRest()) {
        const double lowest = std::min(cast.extent().min.y, state.levelState.camera.centre.y) -
                              cast.level().killPlaneMargin;
        std::vector<LandedParcel> landed;
        field.dropParcels(gravity, lowest * cellsPerUnit, landed);
        for (const LandedParcel& parcel : landed)
            events.landings.push_back({entities[parcel.liquid], parcel.place / cellsPerUnit,
                                       -parcel.velocity.y * ticksPerSecond / cellsPerUnit,
                                       areaOf(parcel.volume)});
        LiquidMeetings meetings(cast, physics.solids(), state, events, field, entities);
        std::vector<Reacted> reacted;
        field.step(m_region, gravity, meetings.reactions(), reacted);
        meetings.finish(reacted);
        for (const std::size_t index : cast.liquids)
            state.entities[index].moved = true;
    }
    if (flow.clock % checkpointTicks == 0)
        field.prune();
}

std::optional<std::size_t> pouredBy(const Cast& cast, const SimState& state, std::size_t inflow) {
    const auto flows = [&](std::size_t index) {
        return state.flow.numberOf(cast.idOf(index)).has_value();
    };
    const std::string& name = cast.componentsOf(inflow).inflow->liquid;
    if (const auto index = cast.linked(inflow, name); index && flows(*index))
        return index;
    const auto first = std::find_if(cast.liquids.begin(), cast.liquids.end(), flows);
    return name.empty() && first != cast.liquids.end() ? std::optional(*first) : std::nullopt;
}

} // namespace dabble
