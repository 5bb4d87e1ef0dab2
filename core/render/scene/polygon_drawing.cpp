#include "core/render/scene/polygon_drawing.h"

namespace dabble {
namespace {

/// The columns at which a row enters and leaves a shape, in turn.
using Crossings = std::vector<int>;

Crossings crossingsOf(const std::vector<Vec2>& corners, int row, double width) {
    const double y = row + 0.5;
    Crossings found;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        if ((from.y <= y) != (to.y <= y)) {
            const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            found.push_back(static_cast<int>(std::ceil(std::clamp(x - 0.5, -2.0, width + 2))));
        }
        from = to;
    }
    std::sort(found.begin(), found.end());
    return found;
}

/// What lies in both, less `inset` at each end of `a`'s spans.
Crossings commonSpans(const Crossings& a, const Crossings& b, int inset) {
    Crossings both;
    for (std::size_t i = 0; i < a.size(); i += 2)
        for (std::size_t j = 0; j < b.size(); j += 2)
            if (const int first = std::max(a[i] + inset, b[j]),
                end = std::min(a[i + 1] - inset, b[j + 1]);
                first < end)
                both.insert(both.end(), {first, end});
    return both;
}

} // namespace

void addPolygon(DrawList& list, const std::vector<Vec2>& corners, std::uint32_t fill,
                std::uint32_t rim, double z) {
    const Vec2 size = list.size();
    Bounds area{size, {}};
    for (const Vec2 corner : corners)
        area = {{std::min(area.min.x, corner.x), std::min(area.min.y, corner.y)},
                {std::max(area.max.x, corner.x), std::max(area.max.y, corner.y)}};
    if (area.overlapArea({{}, size}) == 0)
        return;
    const auto top = static_cast<int>(std::max(0.0, area.min.y));
    const auto bottom = static_cast<int>(std::ceil(std::min(size.y, area.max.y)));
    Crossings above = crossingsOf(corners, top - 1, size.x);
    Crossings here = crossingsOf(corners, top, size.x);
    for (int y = top; y < bottom; ++y) {
        const auto addSpans = [&](const Crossings& spans, std::uint32_t tint) {
            for (std::size_t i = 0; i < spans.size(); i += 2)
                if (spans[i] < spans[i + 1])
                    list.add({.left = spans[i],
                              .top = y,
                              .width = spans[i + 1] - spans[i],
                              .tint = tint,
                              .tiled = true},
                             z);
        };
        Crossings below = crossingsOf(corners, y + 1, size.x);
        addSpans(here, rim);
        addSpans(commonSpans(commonSpans(here, above, 1), below, 0), fill);
        above = std::exchange(here, std::move(below));
    }
}

} // namespace dabble
