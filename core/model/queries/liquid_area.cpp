#include "core/model/queries/liquid_area.h"

namespace dabble {

LiquidArea::LiquidArea(const Liquid& liquid, const Box& box)
    : m_liquid(&liquid), m_box(box), m_bounds(Box{box.centre, box.size}.bounds()) {
    if (liquid.shape == LiquidShape::Cells)
        return;
    const auto corners = box.corners();
    m_corners = liquid.shape == LiquidShape::Polygon && liquid.points.size() >= 3
                    ? placedIn(box, liquid.points)
                    : Corners(corners.begin(), corners.end());
    m_bounds = boundsOf(m_corners);
}

void LiquidArea::findStretches(double x, std::vector<Range>& found) const {
    found.clear();
    if (x < m_bounds.min.x || x >= m_bounds.max.x)
        return;
    if (!m_corners.empty()) {
        findCrossings(m_corners, x, found);
        return;
    }
    const std::vector<std::string>& rows = m_liquid->cells;
    const auto column = static_cast<std::size_t>((x - m_bounds.min.x) / m_box.size.x *
                                                 static_cast<double>(columnsOf(*m_liquid)));
    const auto heightOf = [&](std::size_t count) {
        return heightAt(static_cast<double>(count) / static_cast<double>(rows.size()));
    };
    bool wasWet = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string& row = rows[rows.size() - 1 - i];
        const bool isWet = column < row.size() && row[column] == '#';
        if (isWet && !wasWet)
            found.emplace_back(heightOf(i));
        if (isWet)
            found.back().max = heightOf(i + 1);
        wasWet = isWet;
    }
}

/// Each leg of the path counts by the inverse fourth power of its distance, so the current turns
/// smoothly at a bend. It also leans a little towards the path, which keeps things off the banks.
Vec2 LiquidArea::currentAt(Vec2 place) const {
    constexpr double leaning = 0.25;
    const std::vector<Vec2>& path = m_liquid->currentPath;
    const double speed = m_liquid->currentSpeed;
    const Vec2 local = m_box.toLocal(place);
    Vec2 way;
    for (std::size_t i = 1; i < path.size() && speed != 0; ++i) {
        const Vec2 along = normalized(path[i] - path[i - 1]);
        const Vec2 toPath = nearestOnSegment(path[i - 1], path[i], local) - local;
        const double distance = dot(toPath, toPath) + 0.05;
        way += (along * std::copysign(1, speed) +
                shortenedTo(toPath - along * dot(toPath, along), 1) * leaning) /
               (distance * distance);
    }
    return m_liquid->directionOfFlow + rotated(normalized(way), m_box.rotation) * std::abs(speed);
}

std::size_t columnsOf(const Liquid& liquid) {
    return liquid.cells.empty() ? 0 : liquid.cells.front().size();
}

} // namespace dabble
