#pragma once

#include "core/model/queries/liquid_area.h"
#include "core/sim/cast.h"

namespace dabble {

/// A part of a vertical line that is in one liquid.
struct LiquidStretch {
    double bottom = 0;
    double top = 0;
    /// The y of the top of all that is stacked on it. Under a ceiling, how high that would rise.
    double surface = 0;
    Vec2 flow{};           ///< Of a liquid that flows: its own velocity, with the surface's rise.
    bool isTopmost = true; ///< No other flowing liquid and no ceiling lies on it.

    /// Liquid rises and sinks as its surface does at the top, and not at all at the bottom.
    Vec2 flowAt(double y) const { return {flow.x, flow.y * (y - bottom) / (top - bottom)}; }
};

/// Where a liquid meets a rectangle. Each value is a mean over the part that they share.
struct LiquidContact {
    double area = 0;
    double surface = 0;
    Vec2 centre;
    Vec2 current;
    double rise = 0; ///< Of liquid that flows, at the top of what they share.
};

/// An entity's liquid at one moment, whether it has a fixed shape or flows. It points into the cast
/// and the state, and two threads must not share one.
class LiquidBody {
public:
    LiquidBody(const Cast& cast, const SimState& state, std::size_t entity);
    /// As it is before play.
    LiquidBody(const Cast& cast, std::size_t entity);

    std::size_t entity() const { return m_entity; }
    /// Its number in `SimState::flow`, if it flows.
    std::optional<std::uint32_t> number() const { return m_number; }
    /// Holds all of it. For a liquid that flows, this is quick but much too large.
    Bounds reach() const;
    /// Holds all of it but what is falling. It is empty if there is none.
    Bounds bounds() const;
    /// In square units, with what is falling.
    double volume() const;

    /// From the lowest up. The result lasts until the next question.
    const std::vector<LiquidStretch>& stretchesAt(double x) const;
    /// Null if the place is not in this liquid. The result lasts until the next question.
    const LiquidStretch* stretchAt(Vec2 place) const;
    Vec2 currentAt(Vec2 place, const LiquidStretch& stretch) const {
        return m_area.currentAt(place) + stretch.flowAt(place.y);
    }
    /// Leaves out what flows and is less deep than `shallowest`.
    LiquidContact contactWith(const Bounds& bounds, double shallowest = 0) const;
    /// Whether any of it is in `bounds`, even while falling.
    bool touches(const Bounds& bounds) const;

private:
    void findFlowing(double x) const;

    std::size_t m_entity;
    const Liquid* m_liquid;
    LiquidArea m_area;
    const FlowState* m_flow = nullptr;
    std::optional<std::uint32_t> m_number;
    mutable std::vector<Range> m_ranges;
    mutable std::vector<LiquidStretch> m_stretches;
};

/// Whether the entity has a liquid that is more than a plain box.
inline bool isShapedLiquid(const Entity& entity) {
    return entity.liquid && !entity.liquid->isPlain();
}

} // namespace dabble
