#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Adds tiles to a layer from back to front. Each joins the grid, unless it lies off that, is
/// see-through, or must be drawn over an earlier one.
class TileStacker {
public:
    explicit TileStacker(Layer& layer) : m_layer(layer) {}

    /// `size` is that of the tile's picture.
    void add(const LooseTile& tile, Vec2 size);

private:
    Layer& m_layer;
    TileGrid m_covered;
};

/// The project with what rules give its auto-layers as plain tiles, for formats that have no rules.
/// With a `level`, only that one is changed. Throws `Error`.
Project withRuleTilesPlaced(Project project, const std::string& level = {});

} // namespace dabble
