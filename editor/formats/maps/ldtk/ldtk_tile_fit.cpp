#include "editor/formats/maps/ldtk/ldtk_tile_fit.h"

namespace dabble {

LdtkTileFit fitLdtkTile(const std::string& mode, Frame tile, Vec2 size, Vec2 pivot) {
    const Vec2 own(tile.width, tile.height);
    if (mode == "FullSizeUncropped")
        return {std::move(tile), own};
    if (mode == "FitInside")
        return {std::move(tile), own * std::min(size.x / own.x, size.y / own.y)};
    if (mode != "Cover" && mode != "FullSizeCropped")
        return {std::move(tile), size};
    const double scale = mode == "Cover" ? std::max(size.x / own.x, size.y / own.y) : 1;
    const Vec2 drawn(std::min(size.x, own.x * scale), std::min(size.y, own.y * scale));
    const auto crop = [](int& start, int& length, double shown, double share) {
        const int kept = std::clamp(static_cast<int>(std::lround(shown)), 1, length);
        start += static_cast<int>(std::lround((length - kept) * std::clamp(share, 0.0, 1.0)));
        length = kept;
    };
    crop(tile.x, tile.width, drawn.x / scale, pivot.x);
    crop(tile.y, tile.height, drawn.y / scale, pivot.y);
    return {std::move(tile), drawn};
}

} // namespace dabble
