#include "editor/document/maps/tile_stacker.h"

#include "core/render/scene/tiles/auto_tiler.h"

namespace dabble {
namespace {

Layer withoutRules(const Project& project, const Level& level, const Layer& layer) {
    const Tileset* art = project.tilesetOf(layer, Cell(0));
    const Vec2 size = art && !art->sprite.empty() ? art->tileSize : layer.cellSize;
    Layer plain = layer;
    plain.grid = {};
    plain.looseTiles.clear();
    TileStacker stacker(plain);
    const auto add = [&](int x, int y, Cell cell, double opacity) {
        const Flips flips = cell.flips();
        stacker.add({{},
                     x,
                     y,
                     cell.tile(),
                     cell.tileset(),
                     flips.horizontal,
                     flips.vertical,
                     flips.diagonal,
                     opacity},
                    size);
    };
    for (const RuleTile& tile : ruleTilesOf(project, level, layer))
        add(tile.x, tile.y, tile.cell, tile.opacity / 255.0);
    layer.grid.forEach([&](int x, int y, Cell cell) {
        const auto pixel = [](double at) { return static_cast<int>(std::clamp(at, -2e9, 2e9)); };
        add(pixel(x * layer.cellSize.x), pixel(y * layer.cellSize.y), cell, 1);
    });
    plain.looseTiles.insert(plain.looseTiles.end(), layer.looseTiles.begin(),
                            layer.looseTiles.end());
    plain.rules->runs = false;
    return plain;
}

} // namespace

void TileStacker::add(const LooseTile& tile, Vec2 size) {
    const Vec2 cell = m_layer.cellSize;
    const auto indexAt = [](double pixel, double side) {
        return static_cast<int>(std::floor(pixel / side));
    };
    const int column = indexAt(tile.x, cell.x);
    const int row = indexAt(tile.y, cell.y);
    if (size == cell && tile.x == column * cell.x && tile.y == row * cell.y && tile.opacity == 1 &&
        !m_covered.at(column, row))
        m_layer.grid.set(column, row, tile.cell());
    else
        m_layer.looseTiles.push_back(tile);
    for (const double x : {1.0 * tile.x, tile.x + size.x - 1})
        for (const double y : {tile.y + cell.y - size.y, tile.y + cell.y - 1})
            m_covered.set(indexAt(x, cell.x), indexAt(y, cell.y), Cell(0));
}

Project withRuleTilesPlaced(Project project, const std::string& level) {
    const Project before = project;
    for (const auto& [name, own] : before.levels)
        for (std::size_t i = 0; i < own->layers.size(); ++i)
            if (const Layer& layer = *own->layers[i];
                layer.rules && layer.rules->runs && (level.empty() || name == level))
                project.levels.at(name).edit().layers[i] = withoutRules(before, *own, layer);
    return project;
}

} // namespace dabble
