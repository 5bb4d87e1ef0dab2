#include "core/render/scene/brush_sheet.h"

namespace dabble {

std::optional<BrushSheet> BrushSheet::inSight(const DrawList& list, Bounds area) {
    area = {{std::max(area.min.x, 0.0), std::max(area.min.y, 0.0)},
            {std::min(area.max.x, list.size().x), std::min(area.max.y, list.size().y)}};
    return area.size().x > 0 && area.size().y > 0 ? std::optional(BrushSheet(area)) : std::nullopt;
}

void BrushSheet::stroke(std::span<const Vec2> line, Vec2 widths, std::uint32_t fill,
                        std::uint32_t rim) {
    constexpr double mostDabs = 4096;
    const double spacing = std::max(1.0, std::min(widths.x, widths.y) / 16);
    const Bounds reach =
        Bounds{Vec2(m_left, m_top), Vec2(m_left + m_sheet.width(), m_top + m_sheet.height())}
            .grownBy(std::max(widths.x, widths.y) + 2);
    m_dabs.clear();
    const auto segments = static_cast<double>(line.size() - 1);
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (!boundsAround(line[i], line[i + 1], 0).meets(reach))
            continue;
        const Vec2 way = line[i + 1] - line[i];
        const auto count = static_cast<int>(std::clamp(
            std::ceil(std::max(std::abs(way.x), std::abs(way.y)) / spacing), 1.0, mostDabs));
        for (int n = i == 0 ? 0 : 1; n <= count; ++n) {
            const double share = static_cast<double>(n) / count;
            const double along = (static_cast<double>(i) + share) / segments;
            const auto width =
                static_cast<int>(std::lrint(widths.x + (widths.y - widths.x) * along));
            const Vec2 corner = line[i] + way * share - Vec2(width, width) / 2;
            const Dab dab{static_cast<int>(std::lrint(corner.x)) - m_left,
                          static_cast<int>(std::lrint(corner.y)) - m_top, width};
            if (m_dabs.empty() || dab != m_dabs.back())
                m_dabs.push_back(dab);
        }
    }
    if (rim != 0)
        for (const Dab& dab : m_dabs)
            paint({dab.x - 1, dab.y - 1, dab.width + 2}, rim);
    for (const Dab& dab : m_dabs)
        paint(dab, fill);
}

void BrushSheet::fillTriangle(const std::array<Vec2, 3>& corners, std::uint32_t color) {
    const auto pixelAt = [](double place, int origin, int count) {
        return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5) - origin, 0, count));
    };
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (int row = pixelAt(top, m_top, m_sheet.height());
         row < pixelAt(bottom, m_top, m_sheet.height()); ++row) {
        const double y = row + m_top + 0.5;
        double left = HUGE_VAL;
        double right = -HUGE_VAL;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            // From its upper end, so that two triangles which share a side leave no gap.
            const auto [from, to] = std::minmax(corners[i], corners[(i + 1) % 3],
                                                [](Vec2 a, Vec2 b) { return a.y < b.y; });
            if (from.y <= y && y < to.y) {
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        for (int x = pixelAt(left, m_left, m_sheet.width());
             x < pixelAt(right, m_left, m_sheet.width()); ++x)
            m_sheet.row(row)[x] = color;
    }
}

void BrushSheet::addTo(DrawList& list, std::uint32_t tint, double z) {
    const Bitmap& bitmap = list.keep(Bitmap(std::exchange(m_sheet, {}), 1));
    DrawQuad quad = bitmap.quadAt(m_left, m_top);
    quad.texture = list.addTexture(bitmap.texture());
    quad.tint = tint;
    list.add(quad, z);
}

const std::vector<int>& BrushSheet::insetsOf(int width) {
    const auto size = static_cast<std::size_t>(width);
    m_brushes.resize(std::max(m_brushes.size(), size + 1));
    std::vector<int>& insets = m_brushes[size];
    const double radius = width / 2.0 - 0.1;
    for (auto row = static_cast<int>(insets.size()); row < width; ++row) {
        const double y = row + 0.5 - width / 2.0;
        insets.push_back(
            static_cast<int>(std::ceil(width / 2.0 - 0.5 - std::sqrt(radius * radius - y * y))));
    }
    return insets;
}

void BrushSheet::paint(const Dab& dab, std::uint32_t color) {
    const std::vector<int>& insets = insetsOf(dab.width);
    const int end = std::min(dab.y + dab.width, m_sheet.height());
    for (int y = std::max(dab.y, 0); y < end; ++y) {
        const int inset = insets[static_cast<std::size_t>(y - dab.y)];
        const int last = std::min(dab.x + dab.width - inset, m_sheet.width());
        std::uint32_t* row = m_sheet.row(y);
        for (int x = std::max(dab.x + inset, 0); x < last; ++x)
            row[x] = color;
    }
}

} // namespace dabble
