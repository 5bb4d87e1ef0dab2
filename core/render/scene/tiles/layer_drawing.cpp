#include "core/render/scene/tiles/layer_drawing.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/tiles/auto_tile_cache.h"
#include "core/render/scene/tiles/reduced_chunks.h"
#include "core/render/scene/tiles/tile_picture.h"

#include <unordered_map>

namespace dabble {
namespace {

Vec2 footOf(const Layer& layer, int x, int y) {
    return {x * layer.cellSize.x, (y + 1) * layer.cellSize.y};
}

Vec2 footOf(const Layer& layer, const LooseTile& tile) {
    return {static_cast<double>(tile.x), tile.y + layer.cellSize.y};
}

/// Those of the cells `all` whose tiles may show.
CellRect cellsInSight(const DrawList& list, const Project& project, const Layer& layer,
                      const CellRect& all) {
    const double pixels = list.reduction() / list.layerScale();
    const Vec2 reach = Vec2(1, 1) * reachOfTiles(project, layer);
    const Vec2 low = -list.toCanvas({}) * pixels - reach;
    const Vec2 high = (list.size() - list.toCanvas({})) * pixels + reach + layer.cellSize;

    const auto index = [](double cells, int min, int max) {
        return static_cast<int>(std::clamp<double>(std::floor(cells), min, max));
    };
    return {index(low.x / layer.cellSize.x, all.left, all.right),
            index(low.y / layer.cellSize.y, all.top, all.bottom),
            index(high.x / layer.cellSize.x, all.left, all.right),
            index(high.y / layer.cellSize.y, all.top, all.bottom)};
}

class TileDrawing {
public:
    TileDrawing(DrawList& list, const Project& project, const Layer& layer, std::int64_t tick,
                Color ambient)
        : m_list(list), m_project(project), m_layer(layer), m_tick(tick), m_ambient(ambient),
          m_origin(list.toCanvas({})), m_scale(list.layerScale() / list.reduction()) {}

    void addGrid(const CellRect& area) {
        const int columns = area.right - area.left;
        std::vector<Cell> cells(static_cast<std::size_t>(columns));
        for (int row = 0; row < area.bottom - area.top; ++row) {
            const int y = goesUp(m_layer.order) ? area.bottom - 1 - row : area.top + row;
            m_layer.grid.readRow(area.left, y, cells);
            for (int i = 0; i < columns; ++i) {
                const int column = goesLeft(m_layer.order) ? columns - 1 - i : i;
                if (const Cell cell = cells[static_cast<std::size_t>(column)])
                    add(cell, footOf(m_layer, area.left + column, y));
            }
        }
    }

    void add(Cell cell, Vec2 foot, std::uint32_t opacity = 255) {
        const Look& look = lookOf(cell);
        const Vec2 corner = (foot + look.corner) * m_scale + m_origin;
        if (look.quad.tint == 0 || corner.x < -look.reach || corner.y < -look.reach ||
            corner.x > m_list.size().x + look.reach || corner.y > m_list.size().y + look.reach)
            return;
        DrawQuad quad = look.quad;
        quad.left = static_cast<std::int32_t>(std::floor(corner.x));
        quad.top = static_cast<std::int32_t>(std::floor(corner.y));
        if (opacity != 255)
            quad.tint = multiplied(quad.tint, opacity * 0x01010101);
        m_list.addTinted(quad, 0);
    }

private:
    struct Look {
        DrawQuad quad;
        Vec2 corner;      ///< The quad's corner, in game pixels from the cell's bottom left.
        double reach = 0; ///< From there, on the canvas.
    };

    /// A small tile is coloured, flipped and reduced once, and then only copied.
    Look makeLook(Cell cell) {
        constexpr int largestBaked = 64 * 64;
        const TilePicture picture = pictureOf(m_project, m_layer, cell, m_tick);
        const std::uint32_t tint =
            multiplied(tintOf(picture.color, 1, m_ambient, 1), m_list.layerTint());
        const int reduction = m_list.reduction();
        DrawQuad quad = picture.quadAt({}, cell.flips());
        Vec2 corner(quad.left, quad.top);
        if (tint == 0 || quad.width * quad.height > largestBaked || m_list.layerScale() != 1) {
            quad.width = static_cast<std::int32_t>(std::ceil(quad.width * m_scale));
            quad.height = static_cast<std::int32_t>(std::ceil(quad.height * m_scale));
            quad.texture = m_list.addTexture(picture.texture(m_project, m_list.colors()));
            quad.tint = tint;
        } else {
            PlacedBitmap placed =
                picture.baked(m_project, m_list.colors(), cell.flips(), reduction, tint);
            const Bitmap& bitmap = m_list.keep(std::move(placed.bitmap));
            quad = bitmap.quadAt(0, 0);
            quad.texture = m_list.addTexture(bitmap.texture());
            corner = Vec2(placed.left, placed.top);
        }
        return {quad, corner, static_cast<double>(std::max(quad.width, quad.height))};
    }

    const Look& lookOf(Cell cell) {
        const auto [entry, isNew] = m_looks.try_emplace(cell.bits());
        if (isNew)
            entry->second = makeLook(cell);
        return entry->second;
    }

    DrawList& m_list;
    const Project& m_project;
    const Layer& m_layer;
    std::int64_t m_tick;
    Color m_ambient;
    Vec2 m_origin;
    double m_scale;
    std::unordered_map<std::uint32_t, Look> m_looks;
};

void addImageLayer(DrawList& list, const Project& project, const Layer& layer, Color ambient) {
    const Sprite* sprite = findAsset(project.sprites, layer.sprite);
    if (!sprite)
        return;
    const Frame& frame = sprite->frames.front();
    Bounds area{list.fromMap({}), list.fromMap(Vec2(frame.width, frame.height))};
    if (layer.repeatX) {
        area.min.x -= std::ceil(area.min.x / frame.width) * frame.width;
        area.max.x = list.size().x;
    }
    if (layer.repeatY) {
        area.min.y -= std::ceil(area.min.y / frame.height) * frame.height;
        area.max.y = list.size().y;
    }
    if (area.overlapArea({{}, list.size()}) == 0)
        return;
    list.add({.left = static_cast<std::int32_t>(area.min.x),
              .top = static_cast<std::int32_t>(area.min.y),
              .width = static_cast<std::int32_t>(area.size().x),
              .height = static_cast<std::int32_t>(area.size().y),
              .tint = tintOf(white, 1, ambient, 1),
              .texture = list.addTexture(*sprite, 0, paletteFor(project, *sprite, {})),
              .tiled = true,
              .reduction = static_cast<std::uint8_t>(list.reduction())},
             0);
}

void addTileLayer(DrawList& list, const Cast& cast, const Layer& layer, TileDrawing drawing,
                  std::uint32_t tint, AutoTileCache& autoTiles, ReducedChunks* reduced) {
    const Project& project = cast.project();
    const bool isFar =
        reduced && list.layerScale() == 1 && ReducedChunks::suits(project, layer, list.reduction());
    if (layer.rules && layer.rules->runs) {
        const CellRect sight = cellsInSight(
            list, project, layer, {-maxCellIndex, -maxCellIndex, maxCellIndex, maxCellIndex});
        const AutoTileCache::Dressing dressing =
            autoTiles.dress(project, cast.level(), layer, sight, isFar);
        if (isFar && !sight.isEmpty())
            reduced->add(
                list, project,
                {.cellSize = layer.cellSize, .tilesets = layer.tilesets, .grid = dressing.ground},
                sight, tint);
        for (const RuleTile& tile : dressing.tiles)
            drawing.add(tile.cell, Vec2(tile.x, tile.y + layer.cellSize.y), tile.opacity);
    }
    if (const CellRect area = cellsInSight(list, project, layer, layer.grid.chunkBounds());
        !area.isEmpty()) {
        if (isFar)
            reduced->add(list, project, layer, area, tint);
        else
            drawing.addGrid(area);
    }
    for (const LooseTile& tile : layer.looseTiles)
        drawing.add(tile.cell(), footOf(layer, tile),
                    static_cast<std::uint32_t>(std::lround(tile.opacity * 255)));
}

} // namespace

std::vector<LayerLook> layerLooks(const Cast& cast, std::optional<Vec2> centre, int reduction) {
    const Vec2 travel = centre ? *centre - cast.level().parallaxOrigin : Vec2();
    const double pixelsPerUnit = cast.project().settings.pixelsPerUnit / reduction;
    // From the camera as it is snapped, or a layer that stands still would jitter.
    const Vec2 seen = Projection({}, pixelsPerUnit, 0, 0).snappedToCanvas(travel);
    std::vector<LayerLook> looks;
    for (const Shared<Layer>& layer : cast.level().layers) {
        const double scale = centre && layer->kind == LayerKind::Tiles ? layer->parallaxScale : 1;
        const Vec2 corner = layer->offset * scale + cast.level().parallaxOrigin * (1 - scale);
        const Vec2 shift = Vec2(corner.x, -corner.y) * pixelsPerUnit +
                           Vec2(seen.x * (1 - layer->parallax.x), seen.y * (1 - layer->parallax.y));
        looks.push_back({{std::floor(shift.x + 0.5), std::floor(shift.y + 0.5)},
                         layer->visible ? tintOf(layer->tint, layer->opacity, white, 0) : 0,
                         layer->blend,
                         scale});
    }
    return looks;
}

void addLayers(DrawList& list, const Cast& cast, std::int64_t tick, Color ambient,
               AutoTileCache& autoTiles, ReducedChunks* reduced) {
    for (std::size_t i = 0; i < cast.level().layers.size(); ++i) {
        const Layer& layer = *cast.level().layers[i];
        if (!layer.visible)
            continue;
        list.useLayer(i);
        if (layer.kind == LayerKind::Image)
            addImageLayer(list, cast.project(), layer, ambient);
        else if (layer.kind == LayerKind::Tiles)
            addTileLayer(list, cast, layer, TileDrawing(list, cast.project(), layer, tick, ambient),
                         tintOf(white, 1, ambient, 1), autoTiles, reduced);
    }
}

std::optional<Bounds> contentBounds(const Cast& cast) {
    const std::vector<LayerLook> looks = layerLooks(cast, {});
    std::optional<Bounds> all;
    for (std::size_t i = 0; i < looks.size(); ++i) {
        const Layer& layer = *cast.level().layers[i];
        const auto include = [&](Bounds part) {
            part = {part.min + looks[i].shift, part.max + looks[i].shift};
            const Bounds old = all.value_or(part);
            all = {{std::min(old.min.x, part.min.x), std::min(old.min.y, part.min.y)},
                   {std::max(old.max.x, part.max.x), std::max(old.max.y, part.max.y)}};
        };
        const auto includeTile = [&](Cell cell, Vec2 foot) {
            include(pictureOf(cast.project(), layer, cell, 0).boundsAt(foot, cell.flips()));
        };
        const Sprite* sprite = findAsset(cast.project().sprites, layer.sprite);
        if (layer.visible && layer.kind == LayerKind::Image && sprite)
            include({{}, Vec2(sprite->frames.front().width, sprite->frames.front().height)});
        if (!layer.visible || layer.kind != LayerKind::Tiles)
            continue;
        layer.grid.forEach(
            [&](int x, int y, Cell cell) { includeTile(cell, footOf(layer, x, y)); });
        for (const RuleTile& tile : ruleTilesOf(cast.project(), cast.level(), layer))
            includeTile(tile.cell, Vec2(tile.x, tile.y + layer.cellSize.y));
        for (const LooseTile& tile : layer.looseTiles)
            includeTile(tile.cell(), footOf(layer, tile));
    }
    return all;
}

} // namespace dabble
