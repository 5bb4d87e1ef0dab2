#pragma once

#include "core/api/dabble.h"
#include "core/render/raster/canvas.h"

namespace dabble {

/// A picture in the host's format, which knows what its last update changed.
class HostPicture {
public:
    /// The picture is blank if every pixel, in the host's format, is `blank`.
    void update(const Canvas& canvas, std::uint32_t blank);
    /// An update that changes nothing.
    void keep() { m_changes.clear(); }
    dabble_picture describe(int left, int top) const;

private:
    int m_width = 0;
    int m_height = 0;
    /// A pixel's bytes are red, green, blue and alpha, on a little-endian machine.
    std::vector<std::uint32_t> m_pixels;
    std::vector<std::uint32_t> m_changedColumns; ///< Not 0 where the band in hand has changed.
    std::vector<dabble_rect> m_changes;
    bool m_isBlank = false;
};

/// Copies the host's pixels, which are of the canvas's size.
void readHostPixels(const std::uint8_t* pixels, Canvas& canvas);

} // namespace dabble
