#include "core/render/scene/water/liquid_reflection.h"

#include "core/sim/liquids/liquid_body.h"

namespace dabble {

void addReflection(DrawList& list, const Scene& scene, const Waters::Water& surface) {
    constexpr double widestSway = 3;
    const Entity& entity = scene.cast[surface.entity];
    const Liquid& liquid = *entity.liquid;
    if (liquid.reflection == 0 ||
        (liquid.isPlain() && scene.state.entities[surface.entity].rotation != 0))
        return;
    const LiquidBody body(scene.cast, scene.state, surface.entity);
    const double scale = list.pixelsPerUnit();
    const Vec2 origin = list.toCanvas({});
    const auto rounded = [](double pixels) {
        return static_cast<int>(std::floor(std::clamp(pixels, -1e6, 1e6) + 0.5));
    };
    Reflection& reflection = list.spareReflection();
    reflection.share = liquid.reflection * (list.layerTint() >> 24) / 255;
    reflection.fadeRows = liquid.reflectionDepth * scale;
    reflection.phase =
        -0.09 * static_cast<double>(scene.state.tick) - Reflection::phasePerRow * origin.y;
    const int end =
        std::min(rounded(list.size().x), rounded(origin.x + body.reach().max.x * scale));
    for (int column = std::max(0, rounded(origin.x + body.reach().min.x * scale)); column < end;
         ++column) {
        const double x = (column + 0.5 - origin.x) / scale;
        for (const LiquidStretch& stretch : body.stretchesAt(x)) {
            if (!stretch.isTopmost)
                continue;
            const double wave = Waters::waveAt(scene.cast, scene.state, surface, {x, stretch.top}) *
                                std::min(1.0, stretch.top - stretch.bottom);
            reflection.columns.push_back(
                {column, rounded(origin.y - (stretch.top + wave) * scale),
                 rounded(origin.y - stretch.bottom * scale),
                 static_cast<float>(
                     std::min(widestSway, (liquid.waves.swell + std::abs(wave)) * scale * 1.5))});
        }
    }
    list.add(reflection, entity.transform.z);
}

} // namespace dabble
