#pragma once

// The state of flowing liquid. The level is cut into columns, and each column into open spans, each
// of which holds a whole number of volume on its floor. Lengths here are in cells, which are as
// high as a column is wide, and times are in ticks.

#include "core/model/assets/level.h"
#include "core/model/math/geometry.h"
#include "core/model/schema/shared.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dabble {

using Volume = std::int64_t;

inline constexpr int cellsPerUnit = 8;
inline constexpr Volume cellVolume = 65'536;
inline constexpr int stripColumns = 32;
/// The floor of a span that has nothing under it, and the ceiling of one under the sky.
inline constexpr double noFloor = -1e12;
inline constexpr double noCeiling = 1e12;

inline double heightOf(Volume volume) {
    return static_cast<double>(volume) * (1.0 / cellVolume);
}

/// The nearest volume to that of a column so high.
inline Volume volumeOf(double height) {
    return static_cast<Volume>(height * cellVolume + (height < 0 ? -0.5 : 0.5));
}

/// In square world units.
inline double areaOf(Volume volume) {
    return heightOf(volume) / (cellsPerUnit * cellsPerUnit);
}

/// The downward part of a level's gravity.
inline double fallingPullOf(const Level& level) {
    return -level.pull().y * cellsPerUnit * secondsPerTick * secondsPerTick;
}

/// The column at a world x.
inline int columnAt(double x) {
    return static_cast<int>(std::floor(std::clamp(x * cellsPerUnit, -1e8, 1e8)));
}

constexpr int stripOf(int column) {
    return column >> 5;
}

struct FlowSpan {
    double floor = noFloor;
    double ceiling = noCeiling;
    int column = 0;
    /// Above 0, the floor is a hole this many columns wide, over the span that is listed before.
    int hole = 0;

    bool operator==(const FlowSpan&) const = default;
    Volume capacity() const { return volumeOf(ceiling - floor); }
    bool isBottomless() const { return floor == noFloor; }
};

/// Joins two spans of neighbouring columns, between the heights at which both are open.
struct FlowPipe {
    std::uint32_t left = 0;
    std::uint32_t right = 0; ///< Numbers past the strip's last span go on in the next strip.

    bool operator==(const FlowPipe&) const = default;
};

/// What holds liquid in one strip of columns.
struct StripShape {
    std::vector<FlowSpan> spans; ///< By column, and upwards in each.
    std::array<std::uint32_t, stripColumns + 1> firstSpans{};
    std::vector<FlowPipe> pipes; ///< From left to right.

    bool operator==(const StripShape&) const = default;
};

struct SpanMotion {
    /// Of a full span: how far above its ceiling the liquid would rise. Below 0, it counts the
    /// ticks for which it would not have reached the ceiling.
    float pressure = 0;
    float current = 0; ///< Rightwards.
    float rise = 0;    ///< Of the surface.
    float sinking = 0; ///< Through a hole in the floor.
    int restless = 0;  ///< Ticks until it counts as still.

    /// `current` and `rise` follow this share of the way in a tick, which evens out their jitter.
    static constexpr float follows = 0.3F;

    bool operator==(const SpanMotion&) const = default;
    /// Counts liquid that is poured in or taken out before a step as part of that step's rise.
    void noteGain(Volume volume) {
        rise += static_cast<float>(heightOf(volume)) * follows / (1 - follows);
    }
};

/// How much of one liquid each span of a strip holds.
struct LiquidLayer {
    std::uint32_t liquid = 0; ///< Among `FlowState::liquids`.
    std::vector<Volume> volumes;

    bool operator==(const LiquidLayer&) const = default;
};

struct StripContent {
    std::vector<LiquidLayer> layers; ///< From the densest upwards.
    std::vector<SpanMotion> motions; ///< By span.
    std::vector<float> velocities;   ///< By pipe, rightwards.

    bool operator==(const StripContent&) const = default;

    Volume totalIn(std::size_t span) const {
        Volume total = 0;
        for (const LiquidLayer& layer : layers)
            total += layer.volumes[span];
        return total;
    }
};

/// Copies of a state share a strip for as long as its liquid is still.
struct FlowStrip {
    int index = 0;
    bool awake = false;
    Shared<StripShape> shape{};
    Shared<StripContent> content{};
    // The values of `FlowState::clock` at their last changes
    std::int64_t shapedAt = 0;
    std::int64_t changedAt = 0;

    bool operator==(const FlowStrip&) const = default;

    /// The numbers of a column's spans are from `first` up to `second`.
    std::pair<std::uint32_t, std::uint32_t> spansOf(int column) const {
        const auto at = static_cast<std::size_t>(column - index * stripColumns);
        return {shape->firstSpans[at], shape->firstSpans[at + 1]};
    }
    /// The lowest span of the column whose ceiling is above `y`.
    std::uint32_t spanUpFrom(int column, double y) const;
    /// The top of what the span holds.
    double surfaceOf(std::size_t span) const {
        const FlowSpan& own = shape->spans[span];
        return std::min(own.ceiling, own.floor + heightOf(content->totalIn(span)));
    }
};

/// Liquid in the air. A stream is a parcel for each tick.
struct Parcel {
    Vec2 position;
    Vec2 velocity;
    Volume volume = 0;
    std::uint32_t liquid = 0;
    /// It is a column that stands on `position`, as when the floor has gone from under a pool.
    bool isBlock = false;

    bool operator==(const Parcel&) const = default;
};

/// What the flow keeps of an entity whose liquid flows.
struct FlowingLiquid {
    std::string id;             ///< Empty if the place in the list is free.
    std::uint64_t shapeKey = 0; ///< Stands for the shape that it started in.
    double level = 0;
    double density = 1;
    double viscosity = 0;

    bool operator==(const FlowingLiquid&) const = default;
};

/// A cell in which a liquid is hardening, by one of its reactions. It is in world units.
struct Crust {
    std::string liquid; ///< The entity's id.
    std::size_t reaction = 0;
    Vec2 centre;
    Volume volume = 0; ///< What has been used up there.

    bool operator==(const Crust&) const = default;
    /// Null if an edit has taken the reaction away.
    const Reaction* reactionOf(const Entity& entity) const {
        return entity.liquid && reaction < entity.liquid->reactions.size()
                   ? &entity.liquid->reactions[reaction]
                   : nullptr;
    }
};

struct FlowState {
    std::vector<FlowingLiquid> liquids;
    std::vector<FlowStrip> strips; ///< From left to right. Those far from any liquid are left out.
    std::vector<Parcel> parcels;
    std::vector<Crust> crusts;
    std::vector<Crust> hardened; ///< In the last step. The rules then put their solids there.
    std::int64_t clock = 0;

    bool operator==(const FlowState&) const = default;

    /// The number of an entity's liquid. None unless it is flowing.
    std::optional<std::uint32_t> numberOf(std::string_view id) const;
    /// Null if the strip is left out.
    const FlowStrip* stripAt(int column) const;
    /// Whether liquid `a` lies under `b`.
    bool isUnder(std::uint32_t a, std::uint32_t b) const {
        return liquids[a].density == liquids[b].density ? a < b
                                                        : liquids[a].density > liquids[b].density;
    }
    /// Falling parcels included.
    Volume volumeOf(std::uint32_t liquid) const;
    bool isAtRest() const;

    /// For `state_walk.h`. A strip's bytes are counted by the one checkpoint that first has them.
    template <class Walker> void addTo(Walker& walker) const {
        walker(liquids, parcels, crusts, hardened, clock);
        for (const FlowStrip& strip : strips) {
            if constexpr (requires { walker.addBytes(0); }) {
                walker.addBytes(sizeof strip);
                if (isRecent(strip.shapedAt))
                    walker(*strip.shape);
                if (isRecent(strip.changedAt))
                    walker(*strip.content);
            } else {
                walker(strip.index, strip.awake, *strip.content);
            }
        }
    }

private:
    bool isRecent(std::int64_t time) const;
};

} // namespace dabble
