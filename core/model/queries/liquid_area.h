#pragma once

#include "core/model/components/liquid.h"
#include "core/model/math/polygon.h"

namespace dabble {

/// Where a liquid is as long as it does not flow: its shape, up to its level.
class LiquidArea {
public:
    /// `liquid` must outlast the area. Painted cells are never turned.
    LiquidArea(const Liquid& liquid, const Box& box);

    /// Of the whole shape, whatever the level.
    const Bounds& bounds() const { return m_bounds; }
    /// The y of a level.
    double heightAt(double level) const { return Range(m_bounds.min.y, m_bounds.max.y).at(level); }
    /// Gives `found` the stretches of y that the whole shape covers at `x`, from the lowest up.
    void findStretches(double x, std::vector<Range>& found) const;
    Vec2 currentAt(Vec2 place) const;

private:
    const Liquid* m_liquid;
    Box m_box;
    Corners m_corners; ///< Empty for cells.
    Bounds m_bounds;
};

/// The number of columns in a painted liquid's grid.
std::size_t columnsOf(const Liquid& liquid);

} // namespace dabble
