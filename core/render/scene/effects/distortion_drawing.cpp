#include "core/render/scene/effects/distortion_drawing.h"

#include "core/render/scene/depth_order.h"
#include "core/sim/movement/motions.h"

#include <numeric>

namespace dabble {
namespace {

/// Says that a pixel shows the one that is this far to the right and down.
std::uint8_t slopeOf(Vec2 shift) {
    const auto nibble = [](double pixels) {
        return static_cast<int>(
            std::clamp<double>(pixels, -furthestRefraction, furthestRefraction) + 8.5);
    };
    return static_cast<std::uint8_t>(nibble(shift.x) | nibble(shift.y) << 4);
}

/// Adds a quad that refracts what is in sight of `area`. `shiftsIn(y)` returns a function of x.
/// Both are the centres of pixels, measured from the area's centre.
template <class ShiftsIn>
void addRefraction(DrawList& list, const Scene& scene, const Bounds& area, ShiftsIn shiftsIn) {
    const auto within = [](double pixel, double end) {
        return static_cast<int>(std::clamp(std::round(pixel), 0.0, end));
    };
    DrawQuad quad{.left = within(area.min.x, list.size().x),
                  .top = within(area.min.y, list.size().y),
                  .refracts = true};
    quad.width = within(area.max.x, list.size().x) - quad.left;
    quad.height = within(area.max.y, list.size().y) - quad.top;
    if (quad.width <= 0 || quad.height <= 0)
        return;

    IndexedPicture& slopes = list.sparePicture(quad.width, quad.height);
    const Vec2 corner = Vec2(quad.left + 0.5, quad.top + 0.5) - area.centre();
    for (int y = 0; y < quad.height; ++y) {
        const auto shiftAt = shiftsIn(corner.y + y);
        std::uint8_t* row = slopes.row(y);
        for (int x = 0; x < quad.width; ++x)
            row[x] = slopeOf(shiftAt(corner.x + x));
    }
    std::iota(slopes.colors.begin(), slopes.colors.end(), 0U);
    quad.texture = list.addTexture(slopes.texture);
    list.useLayer(scene.cast.level().layers.size());
    list.useLight(0);
    list.addTinted(quad, screenZ / 2);
}

void addHaze(DrawList& list, const Scene& scene, std::size_t index, const Distortion& haze,
             double strength) {
    const Bounds box = scene.cast.box(index, scene.state).bounds();
    const Vec2 centre = list.toCanvas(box.centre());
    const Vec2 half = box.size() * list.pixelsPerUnit() / 2;
    const double perPixel = tau / (haze.wavelength * list.pixelsPerUnit());
    const double risen =
        static_cast<double>(scene.state.tick) * secondsPerTick * haze.speed * tau / haze.wavelength;
    // Two waves rise at different speeds, and the second lies at a slant. Both fade towards the
    // sides.
    addRefraction(list, scene, {centre - half, centre + half}, [&](double y) {
        const double share = strength * std::max(0.0, 1 - y * y / (half.y * half.y));
        const double level = 0.6 * portable::sin(y * perPixel + risen);
        const double slanted = (0.61 * y * perPixel + 0.83 * risen) / tau;
        return [=](double x) {
            const double turns = slanted + 0.37 * x * perPixel / tau;
            const double zigzag = 4 * std::abs(turns - std::floor(turns) - 0.5) - 1;
            return Vec2(share * std::min(1.0, 2 - 2 * x * x / (half.x * half.x)) *
                            (level + 0.4 * zigzag),
                        0);
        };
    });
}

void addShockWave(DrawList& list, const Scene& scene, std::size_t index, const Distortion& wave,
                  double strength) {
    const auto share = shockWaveShareOf(wave, scene.state.entities[index]);
    if (!share)
        return;
    const Vec2 centre = list.toCanvas(scene.state.entities[index].position);
    const double radius = wave.radius * list.pixelsPerUnit() * *share * (2 - *share);
    const double half = wave.wavelength * list.pixelsPerUnit() / 2;
    // t (1 - t²) is at most 2 / √27.
    const double gain = strength * (1 - *share * *share) * std::sqrt(27.0) / 2;
    addRefraction(list, scene, boundsAround(centre, centre, radius + half), [=](double y) {
        return [=](double x) {
            const double distance = length({x, y});
            const double across = (distance - radius) / half;
            return std::abs(across) < 1 ? Vec2(x, y) * (-gain * across * (1 - across * across) /
                                                        std::max(distance, 0.5))
                                        : Vec2();
        };
    });
}

} // namespace

void addDistortions(DrawList& list, const Scene& scene) {
    for (const std::size_t index : scene.cast.distorting) {
        list.useEntity(scene.cast, scene.state, index);
        const Distortion& distortion = *scene.cast.componentsOf(index).distortion;
        const double strength =
            distortion.strength / list.reduction() * (list.layerTint() >> 24) / 255;
        if (strength < 0.5 || !scene.shows(index))
            continue;
        if (distortion.kind == DistortionKind::Haze)
            addHaze(list, scene, index, distortion, strength);
        else
            addShockWave(list, scene, index, distortion, strength);
    }
}

} // namespace dabble
