#pragma once

#include "core/api/dabble.h"
#include "core/render/raster/canvas.h"

#include <functional>

namespace dabble {

/// A picture in the host's format, which knows what its last update changed.
class HostPicture {
public:
    /// A pixel's bytes are red, green, blue and alpha, on a little-endian machine.
    using Row = std::function<void(int y, std::uint32_t* pixels)>;

    /// `fill` gives each row. The picture is blank if every pixel is `blank`.
    void update(int width, int height, std::uint32_t blank, const Row& fill);
    /// An update that changes nothing.
    void keep() { m_changes.clear(); }
    dabble_picture describe(int left, int top) const;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint32_t> m_pixels;
    std::vector<std::uint32_t> m_row;
    std::vector<dabble_rect> m_changes;
    bool m_isBlank = false;
};

/// Converts `count` pixels from a canvas's format to the host's, or back.
void swapRedAndBlue(const std::uint32_t* from, std::uint32_t* to, int count);

/// Copies the host's pixels, which are of the canvas's size.
void readHostPixels(const std::uint8_t* pixels, Canvas& canvas);

} // namespace dabble
