#include "core/render/scene/lighting.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/pixel_shift.h"

namespace dabble {
namespace {

/// From 0 to 1: straight lines between random values, ten a second.
double flickerAt(const std::string& id, std::int64_t tick) {
    constexpr std::int64_t ticksApart = 6;
    const RandomKey key = RandomKey().with(id).with("flicker");
    const auto step = static_cast<std::uint64_t>(tick / ticksApart);
    return Range(key.with(step).fraction(), key.with(step + 1).fraction())
        .at(static_cast<double>(tick % ticksApart) / ticksApart);
}

} // namespace

void Lighting::start(const Scene& scene, DrawList& list, bool inLevel) {
    const Color ambient = inLevel ? scene.cast.level().ambient : white;
    m_pointLights.clear();
    m_glows.clear();
    for (const std::size_t index : scene.cast.lights) {
        list.useEntity(scene.cast, scene.state, index);
        if ((!inLevel && !scene.shows(index)) || list.layerTint() == 0)
            continue;
        const Entity& entity = scene.cast.componentsOf(index);
        const Light& light = *entity.light;
        const Vec2 offset(scene.state.entities[index].mirrored ? -light.offset.x : light.offset.x,
                          light.offset.y);
        const double intensity =
            light.intensity *
            (1 - light.flicker * flickerAt(scene.cast.idOf(index), scene.state.tick));
        PointLight lamp{
            list.toCanvas(scene.cast.box(index, scene.state).toWorld(offset) +
                          pixelShiftOf(scene.cast, scene.state, index, list.pixelsPerUnit())),
            light.radius * list.pixelsPerUnit(),
            Color::fromArgb(
                multiplied(light.color.argb(), scene.state.entities[index].host.tint.argb())),
            intensity, light.bands};
        const Vec2 reach(lamp.radius, lamp.radius);
        if (Bounds{lamp.centre - reach, lamp.centre + reach}.overlapArea({{}, list.size()}) == 0)
            continue;
        m_pointLights.push_back(lamp);
        lamp.intensity *= light.glow;
        if (scene.shows(index))
            m_glows.push_back(lamp);
    }
    // Use the map even if no light is in sight, since mapped and ambient lighting round
    // differently.
    m_mapped = !scene.cast.lights.empty() && ambient != white;
    m_ambient = ambient;
    list.setAmbient(m_mapped ? white : ambient);
    if (m_mapped)
        m_map.resize(static_cast<int>(list.size().x), static_cast<int>(list.size().y));
}

void Lighting::drawMap(int firstRow, int endRow) {
    std::fill(m_map.row(firstRow), m_map.row(endRow), m_ambient.argb() | 0xff000000);
    for (const PointLight& lamp : m_pointLights)
        addPointLight(m_map, firstRow, endRow, lamp);
}

void Lighting::addGlow(Canvas& canvas, int firstRow, int endRow) const {
    for (const PointLight& glow : m_glows)
        addPointLight(canvas, firstRow, endRow, glow);
}

} // namespace dabble
