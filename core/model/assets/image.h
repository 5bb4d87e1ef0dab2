#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dabble {

inline constexpr int maxImageSide = 8192;

/// Pixels in rows from the top: a palette index each, or in full colour a `Color::argb()`.
class Image {
public:
    Image() = default;
    static Image indexed(int width, int height);
    static Image fullColor(int width, int height);

    int width() const { return m_width; }
    int height() const { return m_height; }
    std::size_t pixelCount() const { return offset(0, m_height); }
    std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(m_width) +
               static_cast<std::size_t>(x);
    }
    bool isFullColor() const { return !m_colors.empty(); }

    /// Three spare bytes follow the last index, so that a gather may read 32 bits at any pixel.
    std::span<const std::uint8_t> indices() const { return {m_indices.data(), indexCount()}; }
    std::span<std::uint8_t> indices() { return {m_indices.data(), indexCount()}; }
    std::span<const std::uint32_t> colors() const { return m_colors; }
    std::span<std::uint32_t> colors() { return m_colors; }

    int highestIndex() const;
    /// The fewest bits that hold every pixel: 1 to 8, or 32 in full colour.
    int bitsPerPixel() const;

    /// Row by row, most significant bit first, with no padding between rows.
    /// Full colour is the bytes R, G, B, A.
    std::string pack() const;
    /// `bytes` must be `packedSize()` long.
    static Image unpack(std::string_view bytes, int width, int height, int bits);
    static std::size_t packedSize(int width, int height, int bits);

    bool operator==(const Image&) const = default;

private:
    std::size_t indexCount() const { return isFullColor() ? 0 : pixelCount(); }

    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint8_t> m_indices;
    std::vector<std::uint32_t> m_colors;
};

} // namespace dabble
