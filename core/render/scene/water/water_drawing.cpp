#include "core/render/scene/water/water_drawing.h"

#include "core/effects/water/caustic_loop.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/water/liquid_picture.h"
#include "core/render/scene/water/liquid_reflection.h"
#include "core/sim/liquids/liquid_body.h"

#include <numeric>

namespace dabble {
namespace {

static_assert(IndexedPicture::padding >= ripplePadding);

using ColorTable = std::array<std::uint32_t, maxPaletteColors>;

/// The height that is drawn as a full crest, at a contrast of 1.
constexpr double fullCrest = 0.25;
/// Pixels of displacement for a rise of 1 over two cells, at a refraction of 1.
constexpr double refractionGain = 10;
constexpr std::uint8_t flatSlope = 0x88;
constexpr std::uint8_t flatShade = 128;

/// From -1 in the deepest trough to 1 on the highest crest.
double heightOfShade(std::size_t shade) {
    return (static_cast<double>(shade) - flatShade) / 127;
}

bool fillRamp(ColorTable& colors, const std::uint32_t* palette) {
    ColorTable ramp{};
    const auto count =
        static_cast<std::size_t>(std::copy_if(palette, palette + ramp.size(), ramp.begin(),
                                              [](std::uint32_t color) { return color != 0; }) -
                                 ramp.begin());
    for (std::size_t shade = 1; shade < colors.size(); ++shade)
        colors[shade] = ramp[(2 * shade - 1) * count / 510];
    return count > 0;
}

/// Index 0 is land, and stays clear.
void fillShades(ColorTable& colors, const Ripples& ripples, DrawList& list,
                const Project& project) {
    colors[0] = 0;
    if (ripples.look == RippleLook::Ramp &&
        fillRamp(colors, list.colors().tableFor(findAsset(project.palettes, ripples.ramp))))
        return;
    for (std::size_t shade = 1; shade < colors.size(); ++shade) {
        const double height = heightOfShade(shade);
        if (ripples.look == RippleLook::Transparency) {
            Color water = ripples.color;
            water.a = static_cast<std::uint8_t>(
                std::lround(Range(water.a, height > 0 ? 255 : 0).at(std::abs(height))));
            colors[shade] = premultiplied(water);
        } else {
            const std::uint32_t top = tintOf(height > 0 ? ripples.crestColor : ripples.troughColor,
                                             std::abs(height), white, 0);
            colors[shade] = laidOver(top, premultiplied(ripples.color));
        }
    }
}

void paintLand(const RippleField& field, std::vector<std::uint8_t>& indices, int stride,
               std::uint8_t index) {
    for (const CellSpan& run : field.land())
        std::fill_n(indices.begin() + std::ptrdiff_t{run.row} * stride + run.first,
                    run.end - run.first, index);
}

/// Adds a liquid's quads. The quads along its top follow the waves.
class LiquidDrawing {
public:
    LiquidDrawing(DrawList& list, const Scene& scene, const Waters::Water& surface)
        : m_list(list), m_scene(scene), m_surface(surface), m_entity(scene.cast[surface.entity]),
          m_box(scene.cast.box(surface.entity, scene.state)) {}

    void add() {
        const Liquid& liquid = *m_entity.liquid;
        const double reach =
            liquid.waves.swell + (m_surface.field.isAtRest() ? 0 : 2 * liquid.waves.height);
        const std::optional<DrawQuad> body = m_list.quadFor(m_box, reach);
        if (!body)
            return;
        if (m_box.rotation == 0) {
            addUpright(*body, std::min(static_cast<int>(std::ceil(reach * m_list.pixelsPerUnit())),
                                       body->height - 1));
            return;
        }
        fill(*body, liquid.color);
        const double pixel = 1 / m_list.pixelsPerUnit();
        if (const auto line = m_list.quadFor({m_box.toWorld({0, (m_box.size.y - pixel) / 2}),
                                              {m_box.size.x, pixel},
                                              m_box.rotation}))
            fill(*line, liquid.surfaceColor);
    }

private:
    /// No trough is more than `deepest` pixels down.
    void addUpright(const DrawQuad& body, int deepest) {
        const Liquid& liquid = *m_entity.liquid;
        fill({body.left, body.top + deepest, body.width, body.height - deepest}, liquid.color);
        const auto riseAt = [&](int column) {
            const double x =
                m_box.centre.x + ((column - body.left + 0.5) / body.width - 0.5) * m_box.size.x;
            const double wave =
                deepest == 0 ? 0 : Waters::waveAt(m_scene.cast, m_scene.state, m_surface, {x, 0});
            return std::max(static_cast<int>(std::lround(wave * m_list.pixelsPerUnit())), -deepest);
        };
        const int end = std::min(body.left + body.width, static_cast<int>(m_list.size().x));
        for (int first = std::max(body.left, 0), next = first; first < end; first = next) {
            const int rise = riseAt(first);
            ++next;
            while (next < end && riseAt(next) == rise)
                ++next;
            fill({first, body.top - rise, next - first, rise + deepest}, liquid.color);
            fill({first, body.top - rise, next - first, 1}, liquid.surfaceColor);
        }
    }

    void fill(DrawQuad quad, Color color) {
        if (color.a == 0 || quad.height == 0)
            return;
        quad.tiled = true;
        quad.tint = tintOf(color, 1, m_list.ambient(), 1);
        m_list.add(quad, m_entity.transform.z);
    }

    DrawList& m_list;
    const Scene& m_scene;
    const Waters::Water& m_surface;
    const Entity& m_entity;
    Box m_box;
};

/// Foam drifts on the surface, spray flies and steam rises.
void addPuffs(DrawList& list, const Scene& scene, const Waters::Water& surface) {
    using Kind = SurfaceMarks::Puff::Kind;
    const Entity& entity = scene.cast[surface.entity];
    const LiquidBody body(scene.cast, scene.state, surface.entity);
    const Color foam = mixed(entity.liquid->surfaceColor, white, 0.3);
    for (const SurfaceMarks::Puff& puff : surface.marks.puffs()) {
        const double share = puff.shareAt(scene.state.tick);
        const double seconds = share * puff.ticks * secondsPerTick;
        Vec2 place = puff.place + puff.velocity * seconds;
        double size = puff.size * (puff.kind == Kind::Steam ? 0.5 + share : 1);
        if (puff.kind == Kind::Spray)
            place += scene.cast.level().pull() * (seconds * seconds / 2);
        if (puff.kind == Kind::Foam) {
            place = puff.place + puff.velocity * (seconds * (1 - share / 2));
            size *= 1 - share * share;
            const std::vector<LiquidStretch>& stretches = body.stretchesAt(place.x);
            const auto under =
                std::find_if(stretches.begin(), stretches.end(), [&](const auto& each) {
                    return std::abs(each.surface - place.y) < 0.75;
                });
            if (under == stretches.end())
                continue;
            place.y = under->surface;
        }
        auto quad = list.quadFor({place, {size, size}});
        if (!quad || place.y < puff.place.y - (puff.kind == Kind::Spray ? 0.1 : 1))
            continue;
        quad->texture = quad->width > 2 ? DrawList::dotTexture : DrawList::plainTexture;
        quad->tiled = quad->width <= 2;
        quad->tint = puff.kind == Kind::Steam ? tintOf(puff.color, 1 - share, list.ambient(), 1)
                                              : tintOf(foam, 1, list.ambient(), 1);
        list.add(*quad, entity.transform.z);
    }
}

} // namespace

void addCaustics(DrawList& list, const Scene& scene, std::size_t entity) {
    constexpr double deepestFade = 4096; // In pixels.
    const Caustics& caustics = *scene.cast[entity].caustics;
    const double pixelsPerUnit = scene.cast.project().settings.pixelsPerUnit;
    const double fadeRows = std::min(caustics.fadeDepth * pixelsPerUnit, deepestFade);
    Box box = scene.cast.box(entity, scene.state);
    if (const double depth = fadeRows / pixelsPerUnit; depth > 0 && depth < box.size.y)
        box = {box.toWorld({0, (box.size.y - depth) / 2}), {box.size.x, depth}, box.rotation};
    std::optional<DrawQuad> quad = list.quadFor(box);
    if (!quad)
        return;

    const auto loop = CausticLoop::shared(CausticLoop::recipeOf(caustics, pixelsPerUnit));
    const auto light = loop->frame(static_cast<std::int64_t>(static_cast<double>(scene.state.tick) *
                                                             caustics.frameRate / ticksPerSecond));
    const int side = loop->side();
    IndexedPicture& picture =
        list.sparePicture(side, fadeRows > 0 ? quad->height * list.reduction() : side);
    for (int y = 0; y < picture.texture.height; ++y) {
        const int share =
            fadeRows > 0 ? static_cast<int>(256 * std::max(0.0, 1 - y / fadeRows)) : 256;
        const auto* from = light.data() + std::ptrdiff_t{y % side} * side;
        std::transform(
            from, from + side, picture.indices.begin() + std::ptrdiff_t{y} * picture.texture.stride,
            [share](int level) { return static_cast<std::uint8_t>(level * share >> 8); });
    }
    for (std::uint32_t level = 0; level < picture.colors.size(); ++level)
        picture.colors[level] = level * 0x010101; // Zero alpha makes the blend additive.
    quad->texture = list.addTexture(picture.texture);
    quad->tint = tintOf(caustics.color, 1, list.ambient(), 1);
    quad->tiled = true;
    quad->reduction = static_cast<std::uint8_t>(list.reduction());
    list.useLight(1);
    list.add(*quad, scene.cast[entity].transform.z);
}

void addRipples(DrawList& list, const Scene& scene, std::size_t entity) {
    const Entity& pond = scene.cast[entity];
    const Ripples& ripples = *pond.ripples;
    const RippleField& field = scene.effects.waters().ponds().at(pond.id).field;
    const std::optional<DrawQuad> area = list.quadFor(scene.cast.box(entity, scene.state));
    if (!area || list.layerTint() == 0)
        return;
    const auto columns = static_cast<std::size_t>(field.columns());

    if (ripples.refraction > 0 && !field.isAtRest() && list.reduction() == 1) {
        IndexedPicture& slopes = list.sparePicture(field.columns(), field.rows());
        for (int y = 0; y < field.rows(); ++y)
            slopeRippleRow(field.row(y), columns, field.stride(),
                           static_cast<float>(ripples.refraction * refractionGain), slopes.row(y));
        paintLand(field, slopes.indices, slopes.texture.stride, flatSlope);
        std::iota(slopes.colors.begin(), slopes.colors.end(), 0U);
        DrawQuad quad = *area;
        quad.texture = list.addTexture(slopes.texture);
        quad.refracts = true;
        list.useLight(0);
        list.addTinted(quad, pond.transform.z);
    }

    IndexedPicture& shades = list.sparePicture(field.columns(), field.rows());
    if (field.isAtRest())
        std::fill(shades.indices.begin(), shades.indices.end(), flatShade);
    for (int y = 0; y < field.rows() && !field.isAtRest(); ++y)
        shadeRippleRow(field.row(y), columns, static_cast<float>(ripples.contrast / fullCrest),
                       shades.row(y));
    paintLand(field, shades.indices, shades.texture.stride, 0);
    fillShades(shades.colors, ripples, list, scene.cast.project());
    DrawQuad quad = *area;
    quad.texture = list.addTexture(shades.texture);
    quad.tint = tintOf(white, 1, list.ambient(), 1);
    list.useLight(1);
    list.add(quad, pond.transform.z);
}

void addLiquids(DrawList& list, const Scene& scene) {
    list.useLight(1);
    for (const auto& [id, surface] : scene.effects.waters().surfaces()) {
        list.useEntity(scene.cast, scene.state, surface.entity);
        if (!scene.shows(surface.entity))
            continue;
        if (scene.cast[surface.entity].liquid->isPlain())
            LiquidDrawing(list, scene, surface).add();
        else
            addShapedLiquid(list, scene, surface);
        addReflection(list, scene, surface);
    }
    for (const auto& [id, surface] : scene.effects.waters().surfaces()) {
        list.useEntity(scene.cast, scene.state, surface.entity);
        if (scene.shows(surface.entity) && !surface.marks.puffs().empty())
            addPuffs(list, scene, surface);
    }
}

} // namespace dabble
