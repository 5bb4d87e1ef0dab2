#pragma once

#include "core/model/assets/project.h"
#include "core/render/raster/bitmap.h"
#include "core/render/raster/color_tables.h"

namespace dabble {

struct PlacedBitmap {
    Bitmap bitmap;
    /// In the game's pixels, however reduced the bitmap is.
    int left = 0;
    int top = 0;
};

/// What a tile looks like. With no sprite it is a plain rectangle of `color`, which may be clear.
struct TilePicture {
    const Sprite* sprite = nullptr;
    Frame area;  ///< The part of the sprite's image, clipped to the image.
    Vec2 size;   ///< The size before clipping.
    Vec2 offset; ///< In pixels, right and down.
    Color color = white;
    Vec2 scale{1, 1}; ///< From `area` to what is drawn. `size` and `offset` have it already.

    /// The size at which `area` is drawn.
    Vec2 drawnSize() const;

    /// The pixels that the tile covers when its cell's bottom left is at `foot`.
    Bounds boundsAt(Vec2 foot, Flips flips) const;
    /// The tile's quad, without texture or tint. `foot` must be near the canvas.
    DrawQuad quadAt(Vec2 foot, Flips flips) const;
    /// To be tinted with `color`.
    Texture texture(const Project& project, ColorTables& colors) const;
    /// A bitmap of the tile, placed from its cell's bottom left. `tint` defaults to `color`.
    PlacedBitmap baked(const Project& project, ColorTables& colors, Flips flips, int reduction,
                       std::optional<std::uint32_t> tint = {}) const;
};

TilePicture pictureOf(const Project& project, const Layer& layer, Cell cell, std::int64_t tick);

/// In pixels: no picture of the layer's tilesets reaches further from its cell's bottom left.
double reachOfTiles(const Project& project, const Layer& layer);

} // namespace dabble
