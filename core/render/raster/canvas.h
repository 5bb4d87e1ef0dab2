#pragma once

#include <cstdint>
#include <vector>

namespace dabble {

/// Pixels as premultiplied 0xAARRGGBB, in rows from the top.
class Canvas {
public:
    /// Spare pixels after each row, so that a blit can work in whole vectors.
    static constexpr int padding = 8;

    Canvas() = default;
    Canvas(int width, int height) { resize(width, height); }

    void resize(int width, int height) {
        m_width = width;
        m_height = height;
        m_pixels.resize(rowStart(height));
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    /// Pixels from one row to the next.
    int stride() const { return m_width + padding; }
    std::uint32_t* row(int y) { return m_pixels.data() + rowStart(y); }
    const std::uint32_t* row(int y) const { return m_pixels.data() + rowStart(y); }

    bool operator==(const Canvas&) const = default;

private:
    std::size_t rowStart(int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(stride());
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint32_t> m_pixels;
};

} // namespace dabble
