#pragma once

#include "core/render/raster/canvas.h"

#include <span>

namespace dabble {

/// Replaces each colour with the nearest in a palette, by 2 red² + 4 green² + 3 blue². A tie goes
/// to the first. Results are cached, so each thread needs its own `PaletteLock`.
class PaletteLock {
public:
    /// `colors` are premultiplied. Only opaque ones are used; with none, `apply` does nothing.
    void setColors(std::span<const std::uint32_t> colors);
    /// A clear pixel stays clear.
    void apply(Canvas& canvas, int firstRow, int endRow);

private:
    std::uint32_t nearestTo(std::uint32_t color) const;

    std::vector<std::uint32_t> m_given;
    std::vector<std::uint32_t> m_opaque;
    /// A cache of colours and their nearest matches, indexed by a hash of the colour.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_answers;
};

} // namespace dabble
