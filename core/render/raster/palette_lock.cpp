#include "core/render/raster/palette_lock.h"

#include <algorithm>
#include <iterator>

namespace dabble {
namespace {

constexpr int answerBits = 14;

} // namespace

void PaletteLock::setColors(std::span<const std::uint32_t> colors) {
    if (std::equal(colors.begin(), colors.end(), m_given.begin(), m_given.end()))
        return;
    m_given.assign(colors.begin(), colors.end());
    m_opaque.clear();
    std::copy_if(colors.begin(), colors.end(), std::back_inserter(m_opaque),
                 [](std::uint32_t color) { return color >> 24 == 0xff; });
    m_answers.assign(std::size_t{1} << answerBits, {});
}

std::uint32_t PaletteLock::nearestTo(std::uint32_t color) const {
    std::uint32_t nearest = 0;
    int shortest = INT32_MAX;
    for (const std::uint32_t candidate : m_opaque) {
        const auto square = [&](int shift) {
            const int gap = static_cast<int>(color >> shift & 0xff) -
                            static_cast<int>(candidate >> shift & 0xff);
            return gap * gap;
        };
        const int distance = 2 * square(16) + 4 * square(8) + 3 * square(0);
        nearest = distance < shortest ? candidate : nearest;
        shortest = std::min(shortest, distance);
    }
    return nearest;
}

void PaletteLock::apply(Canvas& canvas, int firstRow, int endRow) {
    for (int y = firstRow; y < endRow && !m_opaque.empty(); ++y) {
        for (std::uint32_t& pixel :
             std::span(canvas.row(y), static_cast<std::size_t>(canvas.width()))) {
            auto& [question, answer] = m_answers[pixel * 0x9e3779b1U >> (32 - answerBits)];
            if (question != pixel) {
                question = pixel;
                answer = pixel == 0 ? 0 : nearestTo(pixel);
            }
            pixel = answer;
        }
    }
}

} // namespace dabble
