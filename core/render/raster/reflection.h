#pragma once

#include "core/render/raster/canvas.h"

namespace dabble {

/// What a liquid mirrors, column by column of the canvas.
struct Reflection {
    struct Column {
        int x = 0;
        int surface = 0; ///< The row of the surface line. The mirror is its top edge.
        int end = 0;
        float sway = 0; ///< How many pixels the mirror image swings to each side.
    };

    static constexpr double phasePerRow = 0.9;

    std::vector<Column> columns{};
    double share = 0;
    double fadeRows = 0; ///< It dies away over this many. 0 is never.
    double phase = 0;    ///< Of the swing in row 0, in radians. It grows by `phasePerRow`.

    /// Mixes the mirror image of `below` into some rows of the canvas.
    void draw(Canvas& canvas, const Canvas& below, int firstRow, int endRow) const;
};

} // namespace dabble
