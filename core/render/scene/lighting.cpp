#include "core/render/scene/lighting.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/pixel_shift.h"
#include "core/sim/movement/motions.h"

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

void aimCone(PointLight& lamp, const Light& light, const EntityState& pose) {
    // The share of its angle in which a cone is at full strength.
    constexpr double fullShare = 0.8;
    const Vec2 axis =
        rotated(mirroredIf(pose.mirrored, rotated({1, 0}, light.direction)), pose.rotation);
    lamp.axis = Vec2(axis.x, -axis.y);
    lamp.outer = portable::cos(light.cone / 2);
    lamp.inner = std::max(portable::cos(light.cone / 2 * fullShare), lamp.outer + 1e-6);
}

/// Makes one edge of each row of edges that go on from each other in a line, as tiles' do.
void joinEdges(std::vector<WallEdge>& edges) {
    const auto order = [](const WallEdge& edge) {
        const Vec2 way = edge.to - edge.from;
        return std::tuple(way.x, way.y, cross(way, edge.from), dot(way, edge.from));
    };
    std::sort(edges.begin(), edges.end(),
              [&](const WallEdge& a, const WallEdge& b) { return order(a) < order(b); });
    std::size_t kept = 0;
    for (const WallEdge edge : edges) {
        WallEdge* last = kept > 0 ? &edges[kept - 1] : nullptr;
        if (last && last->to == edge.from && last->oneWay == edge.oneWay &&
            cross(last->to - last->from, edge.to - edge.from) == 0)
            last->to = edge.to;
        else
            edges[kept++] = edge;
    }
    edges.resize(kept);
}

} // namespace

void Lighting::start(const Scene& scene, DrawList& list, bool inLevel, int threads) {
    m_ambient = inLevel ? scene.cast.level().ambient : white;
    // Use the map even if no light is in sight, since mapped and ambient lighting round
    // differently.
    m_mapped = !scene.cast.lights.empty() && m_ambient != white;
    list.setAmbient(m_mapped ? white : m_ambient);
    m_lamps.clear();
    m_shadows.clear();
    m_masks.resize(static_cast<std::size_t>(threads));
    m_firstGlowRow = INT32_MAX;
    m_endGlowRow = 0;
    const double scale = list.pixelsPerUnit();
    for (const std::size_t index : scene.cast.lights) {
        list.useEntity(scene.cast, scene.state, index);
        if ((!inLevel && !scene.shows(index)) || list.layerTint() == 0)
            continue;
        const Light& light = *scene.cast.componentsOf(index).light;
        const EntityState& pose = scene.state.entities[index];
        const double faded = scene.cast.fading.empty()
                                 ? 1
                                 : fadedLookOf(scene.cast, scene.state, index).tint.a / 255.0;
        Lamp lamp{{list.toCanvas(scene.cast.box(index, scene.state)
                                     .toWorld(mirroredIf(pose.mirrored, light.offset)) +
                                 pixelShiftOf(scene.cast, scene.state, index, scale)),
                   light.radius * scale,
                   Color::fromArgb(multiplied(light.color.argb(), pose.host.tint.argb())),
                   light.intensity * faded *
                       (1 - light.flicker * flickerAt(scene.cast.idOf(index), scene.state.tick)),
                   scene.shows(index) ? light.glow : 0, light.bands}};
        const Bounds area = boundsAround(lamp.light.centre, lamp.light.centre, lamp.light.radius);
        if (area.overlapArea({{}, list.size()}) == 0 || lamp.light.radius < 0.5 ||
            lamp.light.intensity == 0 || (!m_mapped && lamp.light.glow == 0))
            continue;
        lamp.firstRow = static_cast<int>(std::max(0.0, area.min.y));
        lamp.endRow = static_cast<int>(std::min(list.size().y, area.max.y + 1));
        if (light.isCone())
            aimCone(lamp.light, light, pose);
        if (light.shadows && inLevel)
            findShadows(scene, index, list.toCanvas({}), scale, lamp);
        if (lamp.light.glow > 0) {
            m_firstGlowRow = std::min(m_firstGlowRow, lamp.firstRow);
            m_endGlowRow = std::max(m_endGlowRow, lamp.endRow);
        }
        m_lamps.push_back(lamp);
    }
    if (m_mapped)
        m_map.resize(static_cast<int>(list.size().x), static_cast<int>(list.size().y));
    if (m_firstGlowRow < m_endGlowRow)
        m_glows.resize(static_cast<int>(list.size().x), static_cast<int>(list.size().y));
}

/// Shadows begin where light leaves a wall, so the wall itself is lit.
void Lighting::findShadows(const Scene& scene, std::size_t entity, Vec2 origin, double scale,
                           Lamp& lamp) {
    constexpr int softPoints = 7;
    constexpr double goldenAngle = 2.399963229728653;
    const Vec2 centre =
        Vec2(lamp.light.centre.x - origin.x, origin.y - lamp.light.centre.y) / scale;
    const double radius = lamp.light.radius / scale;
    double softness = scene.cast.componentsOf(entity).light->softness;
    scene.solids.findWallEdges(boundsAround(centre, centre, radius), m_edges);
    std::erase_if(m_edges, [&](const WallEdge& edge) {
        // A light shines out of its own entity, and of a box that it is in.
        const Solid& solid = scene.solids[edge.entity];
        if (edge.entity != terrainEntity &&
            (solid.carrier == scene.cast.carrierOf(entity) ||
             (solid.shape == ColliderShape::Box && solid.box.contains(centre))))
            return true;
        const double distance = distanceToSegment(centre, edge.from, edge.to);
        softness = std::min(softness, 0.9 * distance);
        return distance >= radius;
    });
    std::erase_if(m_edges, [&](const WallEdge& edge) {
        return !edge.oneWay &&
               cross(normalized(edge.to - edge.from), centre - edge.from) < -softness;
    });
    joinEdges(m_edges);
    const auto seen = [&](Vec2 world) { return origin + Vec2(world.x, -world.y) * scale; };
    lamp.firstShadow = m_shadows.size();
    lamp.planes = softness > 0 ? softPoints : 1;
    for (int plane = 0; plane < lamp.planes; ++plane) {
        const Vec2 point = centre + rotated({softness * std::sqrt((plane + 0.5) / softPoints), 0},
                                            plane * goldenAngle);
        for (const WallEdge& edge : m_edges)
            if (const double side = cross(edge.to - edge.from, point - edge.from);
                (edge.oneWay ? std::abs(side) : side) > 1e-9)
                m_shadows.emplace_back(seen(point), seen(edge.from), seen(edge.to),
                                       (radius + softness) * scale + 1, plane);
    }
    lamp.shadowCount = m_shadows.size() - lamp.firstShadow;
}

void Lighting::drawMaps(int firstRow, int endRow, int thread) {
    if (m_mapped)
        std::fill(m_map.row(firstRow), m_map.row(endRow), m_ambient.argb() | 0xff000000);
    if (const int top = std::max(firstRow, m_firstGlowRow), end = std::min(endRow, m_endGlowRow);
        top < end)
        std::fill(m_glows.row(top), m_glows.row(end), 0);
    ShadowMask& mask = m_masks[static_cast<std::size_t>(thread)];
    const double width = (m_mapped ? m_map : m_glows).width();
    for (const Lamp& lamp : m_lamps) {
        const int top = std::max(firstRow, lamp.firstRow);
        const int end = std::min(endRow, lamp.endRow);
        if (top >= end)
            continue;
        const PointLight& light = lamp.light;
        if (lamp.shadowCount > 0)
            mask.draw(std::span(m_shadows).subspan(lamp.firstShadow, lamp.shadowCount), lamp.planes,
                      static_cast<int>(std::max(0.0, light.centre.x - light.radius)),
                      static_cast<int>(std::min(width, light.centre.x + light.radius + 1)), top,
                      end);
        addPointLight(m_mapped ? &m_map : nullptr, light.glow > 0 ? &m_glows : nullptr, top, end,
                      light, lamp.shadowCount > 0 ? &mask : nullptr);
    }
}

void Lighting::addGlow(Canvas& canvas, int firstRow, int endRow) const {
    if (m_firstGlowRow < m_endGlowRow)
        blit(canvas, std::max(firstRow, m_firstGlowRow), std::min(endRow, m_endGlowRow), {},
             textureOf(m_glows), {});
}

} // namespace dabble
