#include "core/sim/liquids/plumbing.h"

#include "core/sim/liquids/liquid_flow.h"

namespace dabble {
namespace {

Volume volumeInTick(double rate) {
    return volumeOf(rate * cellsPerUnit * cellsPerUnit * secondsPerTick);
}

/// Where liquid comes out, in cells and ticks.
struct Spout {
    Vec2 place;
    Vec2 velocity;
    double width = 0; ///< The most that the stream can have.
};

/// None if the way out is blocked. A spout in a wall pours from its far side.
std::optional<Spout> spoutOf(FlowField& field, const EntityState& pose, Vec2 size, Vec2 offset,
                             Vec2 velocity) {
    const auto turned = [&](Vec2 local) {
        return rotated(mirroredIf(pose.mirrored, local), pose.rotation) * cellsPerUnit;
    };
    const Vec2 way = velocity == Vec2() ? Vec2(0, -1) : normalized(velocity);
    const double half = (std::abs(way.x) * size.x + std::abs(way.y) * size.y) / 2;
    for (const double reach : {0.0, half + 0.5 / cellsPerUnit})
        if (const Vec2 place = pose.position * cellsPerUnit + turned(offset + way * reach);
            field.hasRoomAt(place))
            return Spout{place, turned(velocity) * secondsPerTick,
                         (std::abs(way.y) * size.x + std::abs(way.x) * size.y) * cellsPerUnit};
    return std::nullopt;
}

/// A wide stream is several parcels side by side.
void pour(FlowState& flow, FlowField& field, const Spout& spout, std::uint32_t liquid,
          Volume volume) {
    constexpr double widestParcel = 4;
    const double width =
        std::min(spout.width, heightOf(volume) / std::max(length(spout.velocity), 0.1));
    const Vec2 way = spout.velocity == Vec2() ? Vec2(0, -1) : normalized(spout.velocity);
    const int count = static_cast<int>(std::clamp(std::round(width / widestParcel), 1.0, 64.0));
    for (int i = 0; i < count && volume > 0; ++i) {
        const Vec2 place = spout.place + Vec2(-way.y, way.x) * (width * ((i + 0.5) / count - 0.5));
        const Volume part = volume / (count - i);
        volume -= part;
        if (part > 0)
            flow.parcels.push_back(
                {field.hasRoomAt(place) ? place : spout.place, spout.velocity, part, liquid});
    }
}

/// Takes what touches `bounds`, evenly across them, and returns how much of each liquid that was.
std::vector<Volume> takeIn(FlowState& flow, FlowField& field, const Bounds& bounds, Volume most) {
    constexpr int widest = 4096;
    const Bounds cells = Bounds{bounds.min * cellsPerUnit, bounds.max * cellsPerUnit}.grownBy(0.5);
    const int first = columnAt(cells.min.x / cellsPerUnit);
    const int end = std::min(columnAt(cells.max.x / cellsPerUnit) + 1, first + widest);
    std::vector<Volume> taken(flow.liquids.size());
    // What dry columns cannot give, the others do in the second round.
    for (const bool isEven : {true, false})
        for (int column = first; column < end && most > 0; ++column)
            most -= field.take(column, cells.min.y, cells.max.y,
                               isEven ? most / (end - column) : most, taken);
    std::erase_if(flow.parcels, [&](Parcel& parcel) {
        if (most == 0 || !cells.meets({parcel.position, parcel.position}))
            return false;
        const Volume part = std::min(most, parcel.volume);
        most -= part;
        taken[parcel.liquid] += part;
        return (parcel.volume -= part) == 0;
    });
    return taken;
}

} // namespace

void runPlumbing(const Cast& cast, SimState& state, FlowField& field) {
    FlowState& flow = state.flow;
    for (const std::size_t index : cast.plumbing) {
        const Entity& entity = cast.componentsOf(index);
        const EntityState& pose = state.entities[index];
        const Box box = cast.box(index, state);
        if (entity.drain)
            takeIn(flow, field, box.bounds(), volumeInTick(entity.drain->rate));
        if (const auto spout =
                entity.pump && entity.pump->rate > 0
                    ? spoutOf(field, pose, box.size, entity.pump->outlet, entity.pump->velocity)
                    : std::nullopt) {
            const std::vector<Volume> taken =
                takeIn(flow, field, box.bounds(), volumeInTick(entity.pump->rate));
            for (std::uint32_t liquid = 0; liquid < taken.size(); ++liquid)
                pour(flow, field, *spout, liquid, taken[liquid]);
        }
        const auto poured =
            entity.inflow && entity.inflow->rate > 0 ? pouredBy(cast, state, index) : std::nullopt;
        if (const auto spout =
                poured ? spoutOf(field, pose, box.size, {}, entity.inflow->velocity) : std::nullopt)
            pour(flow, field, *spout, *flow.numberOf(cast.idOf(*poured)),
                 volumeInTick(entity.inflow->rate));
    }
}

} // namespace dabble
