#include "core/render/scene/projection.h"

namespace dabble {

Projection::Projection(Vec2 centre, double pixelsPerUnit, int width, int height)
    : m_pixelsPerUnit(pixelsPerUnit),
      m_origin(Vec2(std::ceil(width / 2.0), std::ceil(height / 2.0)) - snapped(scaled(centre))) {}

Vec2 worldAtPixel(Vec2 centre, double pixelsPerUnit, Vec2 size, double zoom, Vec2 pixel) {
    const Vec2 middle(std::ceil(size.x / 2), std::ceil(size.y / 2));
    return Projection(centre, pixelsPerUnit, 0, 0).toWorld((pixel - middle) / zoom);
}

Vec2 worldAtPixel(const Cast& cast, const SimState& state, Vec2 pixel) {
    const Settings& settings = cast.project().settings;
    return worldAtPixel(cameraCentre(cast, state), settings.pixelsPerUnit, settings.canvas,
                        state.levelState.camera.zoom, pixel);
}

} // namespace dabble
