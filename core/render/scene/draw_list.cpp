#include "core/render/scene/draw_list.h"

#include "core/render/raster/blend_modes.h"
#include "core/render/raster/colors.h"
#include "core/render/raster/quad_mapping.h"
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

Bend bendOf(const std::vector<std::int32_t>& shifts, std::size_t first, std::size_t end) {
    Bend bend{&shifts[first]};
    for (; first < end; ++first)
        bend.largest = std::max(bend.largest, std::abs(shifts[first]));
    return bend;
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
    m_images.clear();
    m_usedPictures = 0;
    m_shifts.clear();
    m_bendEnds.clear();
    m_bends.clear();
    m_usedReflections = 0;
}

void DrawList::setLayers(std::span<const LayerLook> layers) {
    m_layers.assign(layers.begin(), layers.end());
    m_layers.emplace_back();
    useLayer(layers.size());
}

void DrawList::useLayer(std::size_t number, Color tint) {
    m_layer = number;
    m_fill = 0;
    m_tint = m_layers[number].tint;
    if (tint != white)
        m_tint = multiplied(m_tint, premultiplied(tint));
}

void DrawList::useFades(const Cast& cast, const SimState& state, std::size_t index) {
    const FadedLook look = fadedLookOf(cast, state, index);
    if (look.tint != white)
        m_tint = multiplied(m_tint, premultiplied(look.tint));
    useFill(look.fill);
}

void DrawList::useFill(Color fill) {
    m_fill = premultiplied(fill);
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

IndexedPicture& DrawList::sparePicture(int width, int height) {
    if (m_usedPictures == m_pictures.size())
        m_pictures.emplace_back();
    IndexedPicture& picture = m_pictures[m_usedPictures++];
    picture.resize(width, height);
    return picture;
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
    m_quads.back().fill = m_fill;
    if (layerTint() != 0xffffffff)
        m_quads.back().tint = multiplied(quad.tint, layerTint());
}

void DrawList::addTinted(const DrawQuad& quad, double z) {
    m_order.push_back(std::uint64_t{orderedBits(z)} << 32 | m_quads.size());
    m_quads.emplace_back(quad).lit = m_lit;
    m_quadLayers.push_back(static_cast<std::uint16_t>(m_layer));
}

void DrawList::addOutline(DrawQuad quad, std::uint32_t tint, double z) {
    // What is just out of sight may have its line in sight.
    constexpr int margin = 1;
    Bend bend;
    if (const auto number = static_cast<std::size_t>(quad.bend); quad.bend >= 0)
        bend = bendOf(m_shifts, number == 0 ? 0 : m_bendEnds[number - 1], m_bendEnds[number]);
    const Texture texture = m_textures[quad.texture];
    quad.tint = 0xffffffff;
    quad.left += margin;
    quad.top += margin;
    const QuadMapping area(quad, texture, bend, static_cast<int>(m_size.x) + 2 * margin, 0,
                           static_cast<int>(m_size.y) + 2 * margin);
    const auto [first, end] = area.columnBounds();
    if (first >= end || area.firstRow >= area.endRow)
        return;
    Canvas shape(end - first + 4, area.endRow - area.firstRow + 4);
    quad.left += 2 - first;
    quad.top += 2 - area.firstRow;
    blit(shape, 0, shape.height(), quad, texture, bend);
    Canvas line(shape.width() - 2, shape.height() - 2);
    for (int y = 0; y < line.height(); ++y) {
        const std::uint32_t* row = shape.row(y + 1);
        for (int x = 0; x < line.width(); ++x)
            if (((row[x] | row[x + 2] | shape.row(y)[x + 1] | shape.row(y + 2)[x + 1]) &
                 ~row[x + 1]) >>
                    31 !=
                0)
                line.row(y)[x] = 0xffffffff;
    }
    const Bitmap& bitmap = keep(Bitmap(std::move(line), 1));
    quad = bitmap.quadAt(first - 1 - margin, area.firstRow - 1 - margin);
    quad.texture = addTexture(bitmap.texture());
    quad.tint = tint;
    add(quad, z);
}

Reflection& DrawList::spareReflection() {
    m_reflections.resize(std::max(m_reflections.size(), m_usedReflections + 1));
    m_reflections[m_usedReflections].columns.clear();
    return m_reflections[m_usedReflections];
}

void DrawList::add(const Reflection& reflection, double z) {
    int top = INT32_MAX;
    int end = 0;
    for (const Reflection::Column& column : reflection.columns) {
        top = std::min(top, std::max(column.surface, 0));
        end = std::max(end, std::min({column.end, 2 * column.surface, static_cast<int>(m_size.y)}));
    }
    if (top < end)
        addTinted({.top = top,
                   .height = end - top,
                   .texture = static_cast<std::uint32_t>(m_usedReflections++),
                   .reflects = true},
                  z);
}

DrawList::Step DrawList::stepOf(std::uint32_t number, std::uint32_t z) const {
    const DrawQuad& quad = m_quads[number];
    Step step{depthOf(m_quadLayers[number], z, number >= m_firstCover),
              0,
              INT32_MAX,
              number,
              quad.refracts,
              quad.reflects};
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
    for (const std::size_t end : m_bendEnds)
        m_bends.push_back(bendOf(m_shifts, std::exchange(at, end), end));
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
    if (quad.reflects)
        return m_reflections[quad.texture].draw(canvas, *backdrop.below,
                                                std::max(firstRow, step.firstRow),
                                                std::min(endRow, step.endRow));
    const Bend bend = quad.bend < 0 ? Bend() : m_bends[static_cast<std::size_t>(quad.bend)];
    if (const LayerBlend mode = m_layers[m_quadLayers[step.quad]].blend;
        mode != LayerBlend::Normal && !quad.refracts)
        return blitBlended(canvas, firstRow, endRow, quad, m_textures[quad.texture], bend, mode);
    blit(canvas, firstRow, endRow, quad, m_textures[quad.texture], bend, backdrop);
}

} // namespace dabble
