#include "core/sim/screens/placing.h"

namespace dabble {
namespace {

Vec2 flooredPixel(Vec2 pixel) {
    return {std::floor(pixel.x), std::floor(pixel.y)};
}

} // namespace

Vec2 sharesOf(Anchor anchor) {
    const int row = (static_cast<int>(anchor) - 1) / 3;
    return isOnScreen(anchor) ? Vec2((static_cast<int>(anchor) - 1) % 3, row) / 2 : Vec2(0.5, 0.5);
}

Vec2 cornerOnScreen(const Settings& settings, Anchor anchor, Vec2 margin, Vec2 size) {
    const Vec2 share = sharesOf(anchor);
    const Vec2 room = settings.canvas - size;
    return flooredPixel({room.x * share.x + (share.x == 1 ? -margin.x : margin.x),
                         room.y * share.y + (share.y == 1 ? -margin.y : margin.y)});
}

Vec2 cornerOf(const Cast& cast, std::size_t index, Anchor anchor, Vec2 margin, Vec2 size,
              Vec2 padding) {
    const Settings& settings = cast.project().settings;
    if (isOnScreen(anchor))
        return cornerOnScreen(settings, anchor, margin, size + padding * 2) + padding;
    const double height = cast.componentsOf(index).transform.size.y * settings.pixelsPerUnit;
    return -flooredPixel({size.x / 2, anchor == Anchor::World
                                          ? size.y / 2
                                          : height / 2 + margin.y + padding.y + size.y});
}

Vec2 pixelOf(const Cast& cast, const SimState& state, Vec2 world, bool isZoomed) {
    const Settings& settings = cast.project().settings;
    const CameraState& camera = state.levelState.camera;
    const auto scaled = [&](Vec2 place) {
        return Vec2(place.x, -place.y) * settings.pixelsPerUnit;
    };
    constexpr Vec2 snap(0.75 + 1e-6, 0.75 + 1e-6); // As the renderer's `Projection` has it.
    return (scaled(world) - flooredPixel(scaled(camera.centre) + snap)) *
               (isZoomed ? camera.zoom : 1) +
           flooredPixel((settings.canvas + Vec2(1, 1)) / 2);
}

Vec2 pointerPixelOf(const Cast& cast, const SimState& state, bool isZoomed) {
    return pixelOf(cast, state,
                   state.taps.clicks.empty() ? state.pointer.now.position
                                             : state.taps.clicks.back(),
                   isZoomed);
}

bool followPointer(const Cast& cast, SimState& state) {
    std::optional<Vec2>& seen = state.levelState.menus.pixel;
    const Vec2 pixel = pointerPixelOf(cast, state, true);
    // A pointer that has lain still since the menu came must not take the focus from the keys.
    const bool hasMoved = seen && length(pixel - *seen) > 1.5;
    if (!state.pointer.isPresent())
        seen.reset();
    else if (!seen || hasMoved)
        seen = pixel;
    return hasMoved && seen;
}

} // namespace dabble
