#include "core/render/scene/tiles/tile_picture.h"

#include "core/model/queries/tile_box.h"
#include "core/render/raster/colors.h"

namespace dabble {
namespace {

Vec2 turnedSize(Vec2 size, Flips flips) {
    return flips.diagonal ? Vec2(size.y, size.x) : size;
}

} // namespace

Vec2 TilePicture::drawnSize() const {
    return {std::max(1.0, std::round(area.width * scale.x)),
            std::max(1.0, std::round(area.height * scale.y))};
}

Bounds TilePicture::boundsAt(Vec2 foot, Flips flips) const {
    const Vec2 whole = turnedSize(size, flips);
    const Vec2 drawn = turnedSize(drawnSize(), flips);
    const Vec2 corner =
        foot + offset +
        Vec2(flips.horizontal ? whole.x - drawn.x : 0, flips.vertical ? -drawn.y : -whole.y);
    return {corner, corner + drawn};
}

DrawQuad TilePicture::quadAt(Vec2 foot, Flips flips) const {
    const Vec2 centre = boundsAt(foot, flips).centre();
    const Vec2 drawn = drawnSize();
    DrawQuad quad{.width = static_cast<int>(drawn.x), .height = static_cast<int>(drawn.y)};
    // Turned, a quad with one odd side lies between pixels, whose centres then fall on the edges
    // of texels and take the one that follows. Rounding against that keeps it in place.
    const auto snap = [](double pixel, bool flipped) {
        return static_cast<std::int32_t>(flipped ? std::floor(pixel) : std::ceil(pixel));
    };
    quad.left = snap(centre.x - drawn.x / 2, flips.horizontal);
    quad.top = snap(centre.y - drawn.y / 2, flips.vertical);
    quad.mirrored = (flips.horizontal != flips.vertical) != flips.diagonal;
    if (flips.diagonal)
        quad.rotation = static_cast<float>(flips.horizontal ? -pi / 2 : pi / 2);
    else if (flips.vertical)
        quad.rotation = static_cast<float>(pi);
    return quad;
}

Texture TilePicture::texture(const Project& project, ColorTables& colors) const {
    return sprite
               ? textureOf(*sprite->image, area, colors.tableFor(paletteFor(project, *sprite, {})))
               : Texture{.colors = &whiteTexel};
}

PlacedBitmap TilePicture::baked(const Project& project, ColorTables& colors, Flips flips,
                                int reduction, std::optional<std::uint32_t> tint) const {
    const Bounds bounds = boundsAt({}, flips);
    Canvas canvas(static_cast<int>(bounds.size().x), static_cast<int>(bounds.size().y));
    DrawQuad quad = quadAt(-bounds.min, flips);
    quad.tint = tint.value_or(premultiplied(color));
    blit(canvas, 0, canvas.height(), quad, texture(project, colors), {});
    return {Bitmap(std::move(canvas), reduction), static_cast<int>(bounds.min.x),
            static_cast<int>(bounds.min.y)};
}

TilePicture pictureOf(const Project& project, const Layer& layer, Cell cell, std::int64_t tick) {
    TilePicture plain{.area = {.width = static_cast<int>(layer.cellSize.x),
                               .height = static_cast<int>(layer.cellSize.y)},
                      .size = layer.cellSize,
                      .offset = {},
                      .color = {}};
    const Tileset* tileset = project.tilesetOf(layer, cell);
    if (!tileset)
        return plain;
    const Tile* placed = tileset->find(cell.tile());
    const int id = placed ? placed->shownAt(tick) : cell.tile();
    const Tile* tile = id == cell.tile() ? placed : tileset->find(id);
    plain.color = tile ? tile->color : Color();

    const TileBox box = tileBoxOf(project, *tileset, tile, layer.cellSize);
    if (tile && !tile->sprite.empty()) {
        const Frame* frame = ownFrameOf(project, *tile);
        return frame ? TilePicture{findAsset(project.sprites, tile->sprite),
                                   *frame,
                                   box.size,
                                   box.offset,
                                   white,
                                   box.scale}
                     : plain;
    }
    const Sprite* sheet = findAsset(project.sprites, tileset->sprite);
    if (!sheet)
        return plain;
    Frame area = tileset->areaOf(id);
    area.width = std::min(area.width, sheet->image->width() - area.x);
    area.height = std::min(area.height, sheet->image->height() - area.y);
    return area.width > 0 && area.height > 0
               ? TilePicture{sheet, area, box.size, box.offset, white, box.scale}
               : plain;
}

double reachOfTiles(const Project& project, const Layer& layer) {
    double reach = std::max(layer.cellSize.x, layer.cellSize.y);
    for (const std::string& name : layer.tilesets) {
        const Tileset* tileset = findAsset(project.tilesets, name);
        if (!tileset)
            continue;
        double side = std::max(tileset->tileSize.x, tileset->tileSize.y);
        for (const Tile& tile : tileset->tiles)
            if (const Frame* frame = ownFrameOf(project, tile))
                side = std::max<double>(side, std::max(frame->width, frame->height));
        reach = std::max(reach, side + std::abs(tileset->offset.x) + std::abs(tileset->offset.y));
    }
    return reach;
}

} // namespace dabble
