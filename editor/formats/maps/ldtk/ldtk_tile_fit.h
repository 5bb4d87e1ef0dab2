#pragma once

#include "core/model/assets/frame.h"

namespace dabble {

/// How LDtk draws an entity's tile. The picture's pivot lies on the entity's.
struct LdtkTileFit {
    Frame area; ///< The part of the sheet that shows.
    Vec2 size;  ///< What that is drawn at, in pixels.
};

/// `mode` is the entity's `tileRenderMode`, `size` is in pixels, and `pivot` in shares of that.
LdtkTileFit fitLdtkTile(const std::string& mode, Frame tile, Vec2 size, Vec2 pivot);

} // namespace dabble
