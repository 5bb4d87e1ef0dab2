#pragma once

#include "core/render/raster/blit.h"

#include <utility>

namespace dabble {

/// Which texel each pixel of the canvas shows, in 1/65536 of a texel.
class QuadMapping {
public:
    struct Axis {
        std::int64_t origin = 0; ///< At the centre of the canvas's first pixel.
        std::int64_t perColumn = 0;
        std::int64_t perRow = 0;
        std::int32_t extent = 0; ///< In texels, repeats included.

        std::int64_t at(int x, int y) const { return origin + x * perColumn + y * perRow; }
    };

    QuadMapping(const DrawQuad& quad, const Texture& texture, const Bend& bend, int canvasWidth,
                int fromRow, int toRow);

    /// The first and the end of the columns of row `y` that the quad may cover.
    std::pair<int, int> columns(int y) const {
        return m_turned ? narrowedColumns(y) : columnBounds();
    }
    /// The first and the end of the columns that the quad may cover in any row.
    std::pair<int, int> columnBounds() const { return {m_firstColumn, m_endColumn}; }

    Axis u;
    Axis v;
    int firstRow = 0;
    int endRow = 0;

private:
    std::pair<int, int> narrowedColumns(int y) const;

    int m_firstColumn = 0;
    int m_endColumn = 0;
    bool m_turned;
    double m_columnReach; ///< The furthest that a bend shifts a column.
    double m_rowReach;
};

} // namespace dabble
