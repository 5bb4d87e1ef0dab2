#pragma once

#include "core/model/math/geometry.h"
#include "core/render/raster/canvas.h"

#include <span>

namespace dabble {

/// What one edge hides from one point, on the canvas: all that is beyond the edge, between the rays
/// through its ends.
class Shadow {
public:
    /// `light` must not be in line with the edge. The shadow matters only within `reach` of it.
    Shadow(Vec2 light, Vec2 from, Vec2 to, double reach, int plane);

private:
    friend class ShadowMask;

    /// A limit on x, in each row. Without a line, it is far away.
    struct Side {
        float start; ///< At the height of `m_origin`.
        float slope = 0;
    };

    std::array<Side, 3> m_lefts{{{-1e9F}, {-1e9F}, {-1e9F}}};
    std::array<Side, 3> m_rights{{{1e9F}, {1e9F}, {1e9F}}};
    float m_origin;
    int m_firstRow;
    int m_endRow;
    int m_plane;
};

/// One light's shadows in some rows, a bit for each pixel. A soft light is several points, each
/// with a plane of bits.
class ShadowMask {
public:
    struct Row {
        const std::uint64_t* words = nullptr;
        int wordsInPlane = 0;
        int planes = 1;

        /// Its low bits are set for the pixels in shadow, from `x` up to a multiple of 64.
        std::uint32_t bitsAt(int plane, int x) const {
            return static_cast<std::uint32_t>(words[plane * wordsInPlane + (x >> 6)] >> (x & 63));
        }
    };

    /// Draws only the columns from `left` up to `right`.
    void draw(std::span<const Shadow> shadows, int planes, int left, int right, int firstRow,
              int endRow);
    Row row(int y) const {
        return {m_words.data() + std::ptrdiff_t{y - m_firstRow} * m_planes * m_wordsInPlane,
                m_wordsInPlane, m_planes};
    }

private:
    std::vector<std::uint64_t> m_words;
    int m_wordsInPlane = 0;
    int m_planes = 1;
    int m_firstRow = 0;
};

} // namespace dabble
