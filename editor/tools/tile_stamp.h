#pragma once

#include "core/model/assets/layer.h"

namespace dabble {

/// A column and a row. Rows count downwards.
struct CellPos {
    int x = 0;
    int y = 0;

    bool operator==(const CellPos&) const = default;
};

/// The rectangle that has `a` and `b` as opposite corners.
CellRect spanning(CellPos a, CellPos b);

/// A block of tiles that belongs to no layer: what a brush paints.
struct TileStamp {
    int width = 0;
    int height = 0;
    std::vector<std::string> tilesets{};
    std::vector<Cell> cells{}; ///< Row by row. Each cell's tileset is an index into `tilesets`.

    static TileStamp copyOf(const Layer& layer, const CellRect& area);

    bool operator==(const TileStamp&) const = default;
    bool isEmpty() const;
    /// The cell at any position: the stamp repeats in every direction.
    Cell at(int x, int y) const;

    TileStamp flipped(bool horizontally) const;
    TileStamp turnedClockwise() const;
    /// The stamp with its tileset indices remapped to `layer`'s. Adds missing tilesets to `layer`.
    TileStamp adoptedBy(Layer& layer) const;
};

} // namespace dabble
