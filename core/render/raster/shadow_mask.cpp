#include "core/render/raster/shadow_mask.h"

#include <utility>

namespace dabble {

Shadow::Shadow(Vec2 light, Vec2 from, Vec2 to, double reach, int plane)
    : m_origin(static_cast<float>(light.y)), m_plane(plane) {
    from -= light;
    to -= light;
    if (cross(from, to) < 0)
        std::swap(from, to);
    // Within reach, it spans its ends, its rays, and straight up or down if it lies across that.
    const double upright = from.x > 0 && to.x <= 0   ? reach
                           : from.x < 0 && to.x >= 0 ? -reach
                                                     : from.y;
    const auto [highest, lowest] = std::minmax(
        {from.y, to.y, from.y * reach / length(from), to.y * reach / length(to), upright});
    const auto rowAt = [&](double y) {
        return static_cast<int>(std::ceil(light.y + std::clamp(y, -reach, reach) - 0.5));
    };
    m_firstRow = rowAt(highest);
    m_endRow = rowAt(lowest);
    // The shadow holds each p with cross(way, p - point) >= 0.
    const std::array<std::pair<Vec2, Vec2>, 3> lines = {{{{}, from}, {{}, -to}, {from, from - to}}};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const auto [point, way] = lines[i];
        if (std::abs(way.y) > 1e-6) {
            const double slope = way.x / way.y;
            (way.y < 0 ? m_lefts : m_rights)[i] = {
                static_cast<float>(light.x + point.x - point.y * slope), static_cast<float>(slope)};
        } else if (way.x > 0) {
            m_firstRow = std::max(m_firstRow, rowAt(point.y));
        } else {
            m_endRow = std::min(m_endRow, rowAt(point.y));
        }
    }
}

void ShadowMask::draw(std::span<const Shadow> shadows, int planes, int left, int right,
                      int firstRow, int endRow) {
    m_planes = planes;
    m_firstRow = firstRow;
    m_wordsInPlane = (right >> 6) + 1;
    const std::ptrdiff_t stride = std::ptrdiff_t{planes} * m_wordsInPlane;
    m_words.assign(static_cast<std::size_t>((endRow - firstRow) * stride), 0);
    for (const Shadow& shadow : shadows) {
        for (int y = std::max(firstRow, shadow.m_firstRow); y < std::min(endRow, shadow.m_endRow);
             ++y) {
            const float down = static_cast<float>(y) + 0.5F - shadow.m_origin;
            auto low = static_cast<float>(left);
            auto high = static_cast<float>(right);
            for (std::size_t i = 0; i < shadow.m_lefts.size(); ++i) {
                low = std::max(low, shadow.m_lefts[i].start + shadow.m_lefts[i].slope * down);
                high = std::min(high, shadow.m_rights[i].start + shadow.m_rights[i].slope * down);
            }
            if (low >= high)
                continue;
            // Rounding to the nearest takes the pixels whose centres are inside.
            const int first = static_cast<int>(2 * low + 1) >> 1;
            const int end = static_cast<int>(2 * high + 1) >> 1;
            std::uint64_t* words = m_words.data() + (y - firstRow) * stride +
                                   std::ptrdiff_t{shadow.m_plane} * m_wordsInPlane;
            std::uint64_t bits = ~0ULL << (first & 63);
            for (int word = first >> 6; word < end >> 6; ++word)
                words[word] |= std::exchange(bits, ~0ULL);
            words[end >> 6] |= bits & ~(~0ULL << (end & 63));
        }
    }
}

} // namespace dabble
