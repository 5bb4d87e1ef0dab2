#include "core/api/host_picture.h"

#include "core/api/host_pixel_kernels.h"

#include <algorithm>
#include <cstring>

namespace dabble {

void readHostPixels(const std::uint8_t* pixels, Canvas& canvas) {
    std::vector<std::uint32_t> changed(static_cast<std::size_t>(canvas.width()));
    const std::size_t rowBytes = changed.size() * 4;
    for (int y = 0; y < canvas.height(); ++y, pixels += rowBytes) {
        std::memcpy(canvas.row(y), pixels, rowBytes);
        convertPixels(canvas.row(y), canvas.row(y), changed.data(), canvas.width());
    }
}

void HostPicture::update(const Canvas& canvas, std::uint32_t blank) {
    const bool isResized = canvas.width() != m_width || canvas.height() != m_height;
    m_width = canvas.width();
    m_height = canvas.height();
    const auto width = static_cast<std::size_t>(m_width);
    m_pixels.resize(width * static_cast<std::size_t>(m_height));
    m_changes.clear();
    std::uint32_t* kept = m_pixels.data();
    std::vector<std::uint32_t>& columns = m_changedColumns;
    for (int band = 0; band < m_height; band += DABBLE_BAND_ROWS) {
        columns.assign(width, isResized ? 1 : 0);
        int top = m_height;
        int bottom = 0;
        for (int y = band; y < std::min(band + DABBLE_BAND_ROWS, m_height); ++y, kept += width) {
            if (convertPixels(canvas.row(y), kept, columns.data(), m_width) || isResized) {
                top = std::min(top, y);
                bottom = y + 1;
            }
        }
        if (top >= bottom)
            continue;
        const auto isSet = [](std::uint32_t bits) { return bits != 0; };
        const auto left = std::find_if(columns.begin(), columns.end(), isSet);
        const auto right = std::find_if(columns.rbegin(), columns.rend(), isSet).base();
        m_changes.push_back({static_cast<int>(left - columns.begin()), top,
                             static_cast<int>(right - left), bottom - top});
    }
    // Each pixel equals the next if the picture equals itself shifted by one.
    if (!m_changes.empty())
        m_isBlank = m_pixels.front() == blank &&
                    std::equal(m_pixels.begin() + 1, m_pixels.end(), m_pixels.begin());
}

dabble_picture HostPicture::describe(int left, int top) const {
    return {m_width,
            m_height,
            left,
            top,
            static_cast<std::int32_t>(m_changes.size()),
            m_isBlank ? 1 : 0,
            reinterpret_cast<const std::uint8_t*>(m_pixels.data()),
            m_changes.data()};
}

} // namespace dabble
