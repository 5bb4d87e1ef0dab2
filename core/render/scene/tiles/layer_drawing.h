#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

class AutoTileCache;
class ReducedChunks;

/// How each of the level's layers is drawn by a camera at `centre`. With none, no parallax applies.
std::vector<LayerLook> layerLooks(const Cast& cast, std::optional<Vec2> centre, int reduction = 1);

/// Adds the visible parts of the tile and image layers. Call `DrawList::setLayers` first.
void addLayers(DrawList& list, const Cast& cast, std::int64_t tick, Color ambient,
               AutoTileCache& autoTiles, ReducedChunks* reduced = nullptr);

/// The bounds of everything that the visible tile and image layers draw, in map pixels.
std::optional<Bounds> contentBounds(const Cast& cast);

} // namespace dabble
