#include "editor/formats/export/atlas/packing.h"

#include "core/model/assets/image.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace dabble {

namespace {

/// The lower edge of the rectangles placed so far: its y, from each x until the next.
class Skyline {
public:
    explicit Skyline(int width) : m_width(width) {}

    /// Places a rectangle as high up as possible, and then as far left.
    QPoint place(QSize size) {
        QPoint best(0, INT_MAX);
        for (auto step = m_depths.begin();
             step != m_depths.end() && step->first + size.width() <= m_width; ++step) {
            int top = 0;
            for (auto under = step; under != m_depths.end() && top < best.y() &&
                                    under->first < step->first + size.width();
                 ++under)
                top = std::max(top, under->second);
            if (top < best.y())
                best = {step->first, top};
        }
        const int end = best.x() + size.width();
        const int beyond = std::prev(m_depths.upper_bound(end))->second;
        m_depths.erase(m_depths.find(best.x()), m_depths.upper_bound(end));
        const int bottom = best.y() + size.height();
        if (m_depths.empty() || best.x() == 0 ||
            std::prev(m_depths.upper_bound(best.x()))->second != bottom)
            m_depths[best.x()] = bottom;
        if (beyond != bottom)
            m_depths[end] = beyond;
        return best;
    }

private:
    int m_width;
    std::map<int, int> m_depths{{0, 0}};
};

PackedPage packAcross(const std::vector<QSize>& sizes, int gap, int width) {
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(sizes[a].height(), sizes[a].width()) >
               std::pair(sizes[b].height(), sizes[b].width());
    });
    PackedPage page{{1, 1}, std::vector<QPoint>(sizes.size())};
    Skyline skyline(width + gap);
    for (const std::size_t i : order) {
        const QPoint corner = page.corners[i] = skyline.place(sizes[i] + QSize(gap, gap));
        page.size = page.size.expandedTo(sizes[i] + QSize(corner.x(), corner.y()));
    }
    return page;
}

} // namespace

std::optional<PackedPage> packRectangles(const std::vector<QSize>& sizes, int gap,
                                         int longestSide) {
    double area = 0;
    QSize largest(1, 1);
    for (const QSize size : sizes) {
        area += static_cast<double>(size.width() + gap) * (size.height() + gap);
        largest = largest.expandedTo(size);
    }
    if (std::max(largest.width(), largest.height()) > longestSide ||
        std::sqrt(area) > longestSide + gap)
        return std::nullopt;
    const int square = static_cast<int>(std::ceil(std::sqrt(area) * 1.05));
    for (const int width : {std::clamp(square, largest.width(), longestSide), longestSide})
        if (PackedPage page = packAcross(sizes, gap, width); page.size.height() <= longestSide)
            return page;
    return std::nullopt;
}

std::optional<std::size_t>
fillPages(std::size_t count, int longestSide,
          const std::function<bool(std::size_t first, std::size_t end, int side)>& tryPage) {
    for (std::size_t first = 0, end = count; first < count;) {
        const bool isAlone = end == first + 1;
        if (tryPage(first, end, longestSide) || (isAlone && tryPage(first, end, maxImageSide)))
            first = std::exchange(end, count);
        else if (isAlone)
            return first;
        else
            end = first + std::max<std::size_t>(1, (end - first) * 7 / 8);
    }
    return std::nullopt;
}

} // namespace dabble
