#include "core/effects/water/ripple_field.h"

#include <utility>

namespace dabble {

RippleRule rippleRule(double damping, double aspect) {
    const auto across = static_cast<float>(1 / (1 + aspect * aspect));
    return {across, 1 - across, static_cast<float>(damping)};
}

RippleField::RippleField(int columns, int rows)
    : m_columns(columns), m_rows(rows),
      m_span((static_cast<std::size_t>(columns) / ripplePadding + 1) * ripplePadding) {}

float RippleField::at(int x, int y) const {
    return m_atRest || x < 0 || x >= m_columns || y < 0 || y >= m_rows ? 0 : row(y)[x];
}

void RippleField::setLand(std::vector<CellSpan> land) {
    m_land = std::move(land);
}

void RippleField::clearLand(std::size_t buffer) {
    for (const CellSpan& run : m_land) {
        float* cells = &m_heights[offset(run.row, buffer)];
        std::fill(cells + run.first, cells + run.end, 0.0F);
    }
}

void RippleField::disturb(Vec2 centre, Vec2 radius, double height) {
    // Neighbouring cells take turns in the rule, so a narrower bump would leave a checkerboard.
    constexpr double narrowest = 1.5;
    radius = {std::max(radius.x, narrowest), std::max(radius.y, narrowest)};
    const auto cell = [](double place, int count) {
        return static_cast<int>(std::clamp<double>(place, 0, count));
    };
    const int left = cell(centre.x - radius.x, m_columns);
    const int right = cell(centre.x + radius.x + 1, m_columns);
    const int top = cell(centre.y - radius.y, m_rows);
    const int bottom = cell(centre.y + radius.y + 1, m_rows);
    if (height == 0 || left == right || top == bottom)
        return;
    m_heights.resize(offset(m_rows + 2, 0));
    m_atRest = false;
    m_disturbed = true;
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Vec2 away((x + 0.5 - centre.x) / radius.x, (y + 0.5 - centre.y) / radius.y);
            const double share = std::max(0.0, 1 - dot(away, away));
            for (const std::size_t buffer : {0U, 1U})
                m_heights[offset(y, buffer) + static_cast<std::size_t>(x)] +=
                    static_cast<float>(height * share * share);
        }
    }
}

void RippleField::step(RippleRule rule) {
    if (m_atRest)
        return;
    const bool disturbed = std::exchange(m_disturbed, false);
    if (disturbed)
        clearLand(m_now);
    const std::size_t next = 1 - m_now;
    float peak = 0;
    // Sweep down and up alternately, to start on the rows that are still in the cache.
    // A rule that ignores the rows above and below need not bring them into the cache.
    const auto onward =
        rule.across == 1 ? 0 : static_cast<std::ptrdiff_t>(stride()) * (next == 1 ? 1 : -1);
    for (int n = 0; n < m_rows; ++n) {
        const int y = next == 1 ? n : m_rows - 1 - n;
        peak =
            std::max(peak, stepRippleRow(&m_heights[offset(y, m_now)], &m_heights[offset(y, next)],
                                         static_cast<std::size_t>(m_columns), onward, rule));
    }
    clearLand(m_now = next);
    m_atRest = std::max(std::exchange(m_peak, peak), peak) < restingHeight && !disturbed;
    if (m_atRest) {
        std::fill(m_heights.begin(), m_heights.end(), 0.0F);
        m_peak = 0;
    }
}

} // namespace dabble
