#include "core/render/scene/draw_list.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/depth_order.h"
#include "core/sim/movement/motions.h"

namespace dabble {
namespace {

Texture whiteDisc() {
    constexpr int dotSide = DrawList::dotSide;
    static const Image disc = [] {
        Image image = Image::indexed(dotSide, dotSide);
        for (int y = 0; y < dotSide; ++y)
            for (int x = 0; x < dotSide; ++x)
                image.indices()[image.offset(x, y)] =
                    length(Vec2(2 * x + 1 - dotSide, 2 * y + 1 - dotSide)) <= dotSide ? 1 : 0;
        return image;
    }();
    static constexpr std::array<std::uint32_t, maxPaletteColors> colors = {0, 0xffffffff};
    return {disc.indices().data(), colors.data(), nullptr, dotSide, dotSide, dotSide};
}

} // namespace

void DrawList::clear(const Projection& projection, int width, int height, int reduction) {
    m_projection = projection;
    m_size = Vec2(width, height);
    m_reduction = reduction;
    m_quads.clear();
    m_quadLayers.clear();
    setLayers({});
    m_order.clear();
    m_firstCover = SIZE_MAX;
    m_ambient = white;
    m_lit = 0;
    m_textures.assign({Texture{.colors = &whiteTexel}, whiteDisc()});
    m_bitmaps.clear();
    m_shifts.clear();
    m_bendEnds.clear();
    m_bends.clear();
}

void DrawList::setLayers(std::span<const LayerLook> layers) {
    m_layers.assign(layers.begin(), layers.end());
    m_layers.emplace_back();
    useLayer(layers.size());
}

void DrawList::useLayer(std::size_t number, Color tint) {
    m_layer = number;
    m_tint = m_layers[number].tint;
    if (tint != white)
        m_tint = multiplied(m_tint, premultiplied(tint));
}

void DrawList::useFades(const Cast& cast, const SimState& state, std::size_t index) {
    if (const Color tint = fadedTintOf(cast, state, index); tint != white)
        m_tint = multiplied(m_tint, premultiplied(tint));
}

std::optional<DrawQuad> DrawList::quadFor(const Box& box, double reach) const {
    const Vec2 centre = toCanvas(box.centre);
    const Vec2 size = box.size * pixelsPerUnit();
    const double radius = (size.x + size.y) / 2 + reach * pixelsPerUnit() + 2;
    const bool inSight = centre.x > -radius && centre.x < m_size.x + radius && centre.y > -radius &&
                         centre.y < m_size.y + radius;
    if (!inSight)
        return std::nullopt;
    DrawQuad quad;
    quad.width = std::max(1, static_cast<std::int32_t>(std::lrint(size.x)));
    quad.height = std::max(1, static_cast<std::int32_t>(std::lrint(size.y)));
    quad.left = static_cast<std::int32_t>(centre.x) - (quad.width + 1) / 2;
    quad.top = static_cast<std::int32_t>(centre.y) - (quad.height + 1) / 2;
    // A rotated one-pixel quad could miss every pixel's centre.
    quad.rotation = quad.width + quad.height == 2 ? 0 : static_cast<float>(box.rotation);
    return quad;
}

std::uint32_t DrawList::addTexture(const Sprite& sprite, std::size_t frame, const Palette* palette,
                                   std::span<const IndexColor> recolor) {
    return addTexture(
        textureOf(*sprite.image, sprite.frames[frame], m_colors.tableFor(palette, recolor)));
}

std::uint32_t DrawList::addTexture(const Texture& texture) {
    m_textures.push_back(texture);
    return static_cast<std::uint32_t>(m_textures.size() - 1);
}

std::pair<std::int32_t, std::span<std::int32_t>> DrawList::addBend(std::size_t columns) {
    m_shifts.resize(m_shifts.size() + columns);
    m_bendEnds.push_back(m_shifts.size());
    return {static_cast<std::int32_t>(m_bendEnds.size() - 1), std::span(m_shifts).last(columns)};
}

void DrawList::add(const DrawQuad& quad, double z) {
    if (layerTint() == 0)
        return;
    addTinted(quad, z);
    if (layerTint() != 0xffffffff)
        m_quads.back().tint = multiplied(quad.tint, layerTint());
}

void DrawList::addTinted(const DrawQuad& quad, double z) {
    m_order.push_back(std::uint64_t{orderedBits(z)} << 32 | m_quads.size());
    m_quads.emplace_back(quad).lit = m_lit;
    m_quadLayers.push_back(static_cast<std::uint16_t>(m_layer));
}

DrawList::Step DrawList::stepOf(std::uint32_t number, std::uint32_t z) const {
    const DrawQuad& quad = m_quads[number];
    Step step{depthOf(m_quadLayers[number], z, number >= m_firstCover), 0, INT32_MAX, number,
              quad.refracts};
    std::int64_t overhang = quad.rotation == 0 ? 0 : quad.width / 2 + 1;
    if (quad.bend >= 0) {
        const Texture& texture = m_textures[quad.texture];
        const std::int64_t texels =
            m_bends[static_cast<std::size_t>(quad.bend)].largest / fixedOne + 1;
        const std::int64_t stretched = quad.bendsRows ? texels * quad.width / texture.width
                                                      : texels * quad.height / texture.height;
        overhang += 1 + (quad.tiled ? texels : stretched);
    }
    const auto row = [](std::int64_t y) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(y, INT32_MIN / 2, INT32_MAX / 2));
    };
    step.firstRow = row(quad.top - overhang);
    step.endRow = row(quad.top + overhang + quad.height);
    return step;
}

void DrawList::finish() {
    if (!std::is_sorted(m_order.begin(), m_order.end()))
        sortByKey(std::span(m_order), m_sortBuffer, [](std::uint64_t key) { return key >> 32; });
    if (m_layers.size() > 1)
        sortByKey(std::span(m_order), m_sortBuffer, [this](std::uint64_t key) {
            return std::uint32_t{m_quadLayers[key & 0xffffffff]};
        });
    std::size_t at = 0;
    for (const std::size_t end : m_bendEnds) {
        Bend bend{&m_shifts[at]};
        for (; at < end; ++at)
            bend.largest = std::max(bend.largest, std::abs(m_shifts[at]));
        m_bends.push_back(bend);
    }
    m_steps.clear();
    for (const std::uint64_t key : m_order)
        m_steps.push_back(
            stepOf(static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(key >> 32)));
}

void DrawList::draw(Canvas& canvas, int firstRow, int endRow) const {
    for (const Step& step : m_steps)
        draw(step, canvas, firstRow, endRow, {});
}

void DrawList::draw(const Step& step, Canvas& canvas, int firstRow, int endRow,
                    const Backdrop& backdrop) const {
    const DrawQuad& quad = m_quads[step.quad];
    blit(canvas, firstRow, endRow, quad, m_textures[quad.texture],
         quad.bend < 0 ? Bend() : m_bends[static_cast<std::size_t>(quad.bend)], backdrop);
}

} // namespace dabble
