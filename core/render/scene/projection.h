#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Converts between world and canvas coordinates. The camera and the entities snap to pixels by the
/// same rule, so a followed entity never jitters.
class Projection {
public:
    Projection(Vec2 centre, double pixelsPerUnit, int width, int height);

    double pixelsPerUnit() const { return m_pixelsPerUnit; }
    Vec2 toCanvas(Vec2 world) const { return scaled(world) + m_origin; }
    /// Like `toCanvas`, rounded to whole pixels.
    Vec2 snappedToCanvas(Vec2 world) const { return snapped(scaled(world)) + m_origin; }
    Vec2 toWorld(Vec2 pixel) const {
        return Vec2(pixel.x - m_origin.x, m_origin.y - pixel.y) / m_pixelsPerUnit;
    }

private:
    Vec2 scaled(Vec2 world) const { return Vec2(world.x, -world.y) * m_pixelsPerUnit; }

    // Things at rest have their centres on whole or half pixels. Rounding a quarter pixel away
    // from both keeps the physics' last bits from deciding which pixel they get.
    // A hair more does the same for a part that is exactly a quarter of a pixel off.
    static Vec2 snapped(Vec2 pixel) {
        constexpr double bias = 0.75 + 1e-6;
        return {std::floor(pixel.x + bias), std::floor(pixel.y + bias)};
    }

    double m_pixelsPerUnit;
    Vec2 m_origin;
};

/// The world position at the centre of the game's view.
inline Vec2 cameraCentre(const Cast& /*cast*/, const SimState& state) {
    return state.levelState.camera.centre;
}

/// The world position that a pixel shows, in a picture of `size` pixels that is zoomed about
/// `centre`.
Vec2 worldAtPixel(Vec2 centre, double pixelsPerUnit, Vec2 size, double zoom, Vec2 pixel);
/// The same in the game's own picture.
Vec2 worldAtPixel(const Cast& cast, const SimState& state, Vec2 pixel);

} // namespace dabble
