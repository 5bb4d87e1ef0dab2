#pragma once

#include "editor/formats/maps/map_node.h"

namespace dabble {

/// A tile's number in a whole Tiled map, with its flips in the top bits.
using Gid = std::uint32_t;

/// The `count` gids of `data`, which is a layer's or a chunk's, in the encoding that `layer` names.
std::vector<Gid> readGids(const MapNode& layer, const MapNode& data, std::size_t count);

Gid readGid(const MapNode& gid);

} // namespace dabble
