#include "core/model/queries/tile_box.h"

namespace dabble {

const Frame* ownFrameOf(const Project& project, const Tile& tile) {
    const Sprite* sprite = findAsset(project.sprites, tile.sprite);
    return sprite && tile.frame < std::ssize(sprite->frames)
               ? &sprite->frames[static_cast<std::size_t>(tile.frame)]
               : nullptr;
}

std::optional<Vec2> naturalSizeOf(const Project& project, const Tileset& tileset,
                                  const Tile* tile) {
    if (!tile || tile->sprite.empty())
        return tileset.sprite.empty() ? std::nullopt : std::optional(tileset.tileSize);
    const Frame* frame = ownFrameOf(project, *tile);
    return frame ? std::optional(Vec2(frame->width, frame->height)) : std::nullopt;
}

TileBox tileBoxOf(const Project& project, const Tileset& tileset, const Tile* tile, Vec2 cellSize) {
    const std::optional<Vec2> natural = naturalSizeOf(project, tileset, tile);
    if (!natural)
        return {cellSize, {}};
    if (tileset.fit == TileFit::Natural)
        return {*natural, tileset.offset};
    Vec2 scale(cellSize.x / natural->x, cellSize.y / natural->y);
    if (tileset.fit == TileFit::Inside)
        scale.x = scale.y = std::min(scale.x, scale.y);
    const auto whole = [](double pixels) { return std::floor(pixels + 0.5); };
    const Vec2 size(std::max(1.0, whole(natural->x * scale.x)),
                    std::max(1.0, whole(natural->y * scale.y)));
    const Vec2 spare = (cellSize - size) / 2;
    return {
        size,
        {whole(tileset.offset.x * scale.x + spare.x), whole(tileset.offset.y * scale.y - spare.y)},
        scale};
}

TileShape shapeOf(TileCollision collision, Vec2 size) {
    const auto [left, right] = heightsOf(collision);
    std::vector<Vec2> points = {
        {0, size.y * (2 - left) / 2}, {0, size.y}, size, {size.x, size.y * (2 - right) / 2}};
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return {.points = std::move(points), .oneWay = collision == TileCollision::OneWay};
}

} // namespace dabble
