#pragma once

#include "core/model/components/distortion.h"
#include "core/render/raster/canvas.h"

namespace dabble {

/// Blurs the bright parts of a picture at half its size, and adds them to it. Call `start`,
/// `collect` for all rows, `blur`, and `addTo` for all rows. Different rows may be worked on at
/// once.
class BloomFilter {
public:
    /// One pixel of the canvas covers `reduction` game pixels in each direction.
    void start(const Bloom& bloom, const Canvas& canvas, int reduction);
    /// `firstRow` must be even.
    void collect(const Canvas& canvas, int firstRow, int endRow);
    void blur();
    void addTo(Canvas& canvas, int firstRow, int endRow) const;

private:
    /// Red, green and blue in 21 bits each, so that one addition sums all three.
    using Sums = std::uint64_t;

    Sums* rowOf(int y) { return m_light.data() + std::ptrdiff_t{y} * m_width; }
    const Sums* rowOf(int y) const { return m_light.data() + std::ptrdiff_t{y} * m_width; }

    std::vector<Sums> m_light;
    std::vector<Sums> m_spare;
    std::array<std::uint32_t, 256> m_spills{}; ///< By a pixel's brightest channel, out of 256.
    std::array<std::uint32_t, 256> m_steps{};  ///< The same, to round that channel to a band.
    std::uint32_t m_strength = 0;              ///< Out of 256.
    int m_width = 0;
    int m_height = 0;
    int m_reach = 1;
};

} // namespace dabble
