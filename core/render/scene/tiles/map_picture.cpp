#include "core/render/scene/tiles/map_picture.h"

#include "core/model/schema/problem.h"
#include "core/render/scene/tiles/auto_tile_cache.h"
#include "core/render/scene/tiles/layer_drawing.h"

namespace dabble {
namespace {

std::optional<Bounds> mapBounds(const Cast& cast) {
    const std::optional<MapArea>& map = cast.level().map;
    if (!map)
        return contentBounds(cast);
    Bounds margins;
    for (const Shared<Layer>& layer : cast.level().layers) {
        // In thousandths, since a whole pixel does not always survive being a world length.
        const auto pixels = [&](double length) {
            return std::round(length * cast.project().settings.pixelsPerUnit * 1000) / 1000;
        };
        const Vec2 shift(pixels(layer->offset.x), -pixels(layer->offset.y));
        margins.min = {std::min(margins.min.x, std::floor(shift.x)),
                       std::min(margins.min.y, std::floor(shift.y))};
        margins.max = {std::max(margins.max.x, std::ceil(shift.x)),
                       std::max(margins.max.y, std::ceil(shift.y))};
    }
    return Bounds{map->corner + margins.min, map->corner + map->size + margins.max};
}

} // namespace

Canvas drawMap(const Cast& cast, std::int64_t tick) {
    constexpr double longestSide = 32'768;
    constexpr double mostPixels = 16'384.0 * 16'384;
    const std::optional<Bounds> area = mapBounds(cast);
    if (!area)
        throw Error("", cast.levelName(),
                    translate("core", "there is no map to draw: no declared size, tile or image"));
    const Vec2 size = area->size();
    if (std::max(size.x, size.y) > longestSide || size.x * size.y > mostPixels)
        throw Error(
            "", cast.levelName(),
            translate("core", "the map is %1 by %2 pixels; the limit is %3 a side and %4 in all")
                .arg(size.x)
                .arg(size.y)
                .arg(longestSide)
                .arg(mostPixels));

    Canvas canvas(static_cast<int>(size.x), static_cast<int>(size.y));
    std::vector<LayerLook> looks = layerLooks(cast, {});
    for (LayerLook& look : looks)
        look.shift -= area->min;
    DrawList list;
    list.clear(Projection({}, 1, 0, 0), canvas.width(), canvas.height());
    list.colors().start(PaletteTime{tick, cast.level().tempo}, {});
    list.setLayers(looks);
    AutoTileCache autoTiles;
    addLayers(list, cast, tick, white, autoTiles);
    list.finish();
    list.draw(canvas, 0, canvas.height());
    return canvas;
}

} // namespace dabble
