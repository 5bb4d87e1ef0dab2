#include "core/api/host_picture.h"

#include <algorithm>
#include <cstring>

namespace dabble {

void swapRedAndBlue(const std::uint32_t* from, std::uint32_t* to, int count) {
    for (int x = 0; x < count; ++x)
        to[x] = (from[x] & 0xff00ff00) | (from[x] & 0xff) << 16 | (from[x] >> 16 & 0xff);
}

void readHostPixels(const std::uint8_t* pixels, Canvas& canvas) {
    const std::size_t rowBytes = static_cast<std::size_t>(canvas.width()) * 4;
    for (int y = 0; y < canvas.height(); ++y, pixels += rowBytes) {
        std::memcpy(canvas.row(y), pixels, rowBytes);
        swapRedAndBlue(canvas.row(y), canvas.row(y), canvas.width());
    }
}

void HostPicture::update(int width, int height, std::uint32_t blank, const Row& fill) {
    const bool isResized = width != m_width || height != m_height;
    m_width = width;
    m_height = height;
    m_row.resize(static_cast<std::size_t>(width));
    m_pixels.resize(m_row.size() * static_cast<std::size_t>(height));
    m_changes.clear();
    std::uint32_t* kept = m_pixels.data();
    const std::uint32_t* fresh = m_row.data();
    for (int band = 0; band < height; band += DABBLE_BAND_ROWS) {
        int left = isResized ? 0 : width;
        int right = isResized ? width : 0;
        int top = height;
        int bottom = 0;
        for (int y = band; y < std::min(band + DABBLE_BAND_ROWS, height); ++y, kept += width) {
            fill(y, m_row.data());
            if (!isResized && std::equal(fresh, fresh + width, kept))
                continue;
            left = static_cast<int>(std::mismatch(fresh, fresh + left, kept).first - fresh);
            int end = width;
            while (end > right && fresh[end - 1] == kept[end - 1])
                --end;
            right = end;
            top = std::min(top, y);
            bottom = y + 1;
            std::copy_n(fresh, width, kept);
        }
        if (top < bottom)
            m_changes.push_back({left, top, right - left, bottom - top});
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
