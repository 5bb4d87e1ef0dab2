#include "core/render/scene/screens/hud_painter.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/depth_order.h"
#include "core/render/scene/pixel_shift.h"
#include "core/sim/movement/motions.h"
#include "core/sim/screens/placing.h"
#include "core/sim/scripts/game_view.h"

namespace dabble {

DrawQuad blockAt(Vec2 corner, Vec2 size, Color color) {
    const auto near = [](double at) {
        return static_cast<std::int32_t>(std::clamp(at, -1e6, 1e6));
    };
    DrawQuad quad;
    quad.left = near(corner.x);
    quad.top = near(corner.y);
    quad.width = std::max(1, near(size.x));
    quad.height = std::max(1, near(size.y));
    quad.tint = premultiplied(color);
    quad.tiled = true;
    return quad;
}

HudPainter::HudPainter(DrawList& list, const Cast& cast, const SimState& state,
                       const KeyLabels& keyLabels)
    : m_list(list), m_cast(cast), m_state(state), m_keyLabels(keyLabels) {
    useScreen();
    const Vec2 size = cast.project().settings.canvas;
    m_origin = list.toCanvas(cameraCentre(cast, state)) -
               Vec2(std::ceil(size.x / 2), std::ceil(size.y / 2));
}

void HudPainter::useScreen(Color tint) {
    m_list.useLayer(m_cast.level().layers.size(), tint);
    m_z = screenZ;
}

Vec2 HudPainter::place(std::size_t index, Anchor anchor, Vec2 margin, Vec2 size, bool hasPanel) {
    const Entity& entity = m_cast.componentsOf(index);
    const Vec2 padding = hasPanel ? paddingOf(entity) : Vec2();
    Vec2 corner = cornerOf(m_cast, index, anchor, margin, size, padding);
    if (isOnScreen(anchor)) {
        const FadedLook look = fadedLookOf(m_cast, m_state, index);
        useScreen(look.tint);
        m_list.useFill(look.fill);
        m_areas.push_back({index, {corner - padding, corner + size + padding}});
        corner += m_origin;
    } else {
        m_list.useEntity(m_cast, m_state, index);
        m_z = entity.transform.z;
        corner += m_list.toCanvas(m_state.entities[index].position +
                                  pixelShiftOf(m_cast, m_state, index, m_list.pixelsPerUnit()));
    }
    if (hasPanel && entity.panel && entity.panel->fits)
        addPanel(*entity.panel, corner - padding, size + padding * 2);
    return corner;
}

std::string HudPainter::shown(const std::string& text, std::optional<std::size_t> self) const {
    const auto find = [&](std::string_view name) {
        return shownVariable(m_cast, m_state, self, name);
    };
    return m_keyLabels.filledIn(filledIn(text, find), m_cast, m_state);
}

void HudPainter::addBlock(Vec2 corner, Vec2 size, Color color) const {
    if (size.x >= 1 && size.y >= 1 && color.a > 0)
        m_list.add(blockAt(corner, size, color), m_z);
}

void HudPainter::addFrame(Vec2 corner, Vec2 size, Color color) const {
    for (const double side : {0, 1}) {
        addBlock(corner + Vec2(1, side * (size.y - 1)), {size.x - 2, 1}, color);
        addBlock(corner + Vec2(side * (size.x - 1), 1), {1, size.y - 2}, color);
    }
}

void HudPainter::addWords(const TextLayout& text, Vec2 corner, TextStyle style) const {
    style.z = m_z;
    addText(m_list, text, corner, style);
}

void HudPainter::addGlyph(std::string_view rows, Vec2 corner, Color color) const {
    const std::size_t stride = std::min(rows.find(' '), rows.size()) + 1;
    for (const bool isOutline : {true, false}) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i] != '#')
                continue;
            const std::size_t row = i / stride;
            const Vec2 at =
                corner + Vec2(static_cast<double>(i % stride), static_cast<double>(row));
            if (isOutline) {
                addBlock(at - Vec2(1, 0), {3, 1}, outlineColor);
                addBlock(at - Vec2(0, 1), {1, 3}, outlineColor);
            } else {
                addBlock(at, {1, 1}, color);
            }
        }
    }
}

void HudPainter::addSprite(const Sprite& sprite, std::size_t frame, Vec2 corner, Vec2 size,
                           Color tint) const {
    DrawQuad quad = blockAt(corner, size, tint);
    quad.tiled = false;
    quad.texture = m_list.addTexture(sprite, frame, paletteFor(project(), sprite, {}));
    m_list.add(quad, m_z);
}

bool HudPainter::addNineSlices(const std::string& name, Vec2 corner, Vec2 size, Color tint) const {
    const Sprite* sprite = findAsset(project().sprites, name);
    if (!sprite)
        return false;
    const Frame& frame = sprite->frames.front();
    const NineSlice& slices = sprite->nineSlice;
    const bool inThirds = slices.left + slices.top + slices.right + slices.bottom == 0;
    // Along one axis: where each slice starts in the frame, its length there, and the same on the
    // canvas.
    using Cuts = std::array<std::array<int, 4>, 3>;
    const auto cut = [inThirds](int side, int first, int last, double length) {
        const int wanted = static_cast<int>(std::min(length, 1e6));
        first = inThirds ? side / 3 : std::min(first, side - 1);
        last = inThirds ? side / 3 : std::min(last, side - 1 - first);
        const int head = std::min(first, std::max(wanted - last, (wanted + 1) / 2));
        const int tail = std::min(last, wanted - head);
        return Cuts{{{0, head, 0, head},
                     {first, side - first - last, head, wanted - head - tail},
                     {side - tail, tail, wanted - tail, tail}}};
    };
    const std::uint32_t* colors = m_list.colors().tableFor(paletteFor(project(), *sprite, {}));
    for (const auto& [y, height, top, down] :
         cut(frame.height, slices.top, slices.bottom, size.y)) {
        for (const auto& [x, width, left, across] :
             cut(frame.width, slices.left, slices.right, size.x)) {
            if (across <= 0 || down <= 0)
                continue;
            DrawQuad quad = blockAt(corner + Vec2(left, top), Vec2(across, down), tint);
            quad.tiled = slices.repeats;
            quad.texture = m_list.addTexture(textureOf(
                *sprite->image,
                {.x = frame.x + x, .y = frame.y + y, .width = width, .height = height}, colors));
            m_list.add(quad, m_z);
        }
    }
    return true;
}

void HudPainter::addPanel(const Panel& panel, Vec2 corner, Vec2 size) const {
    if (addNineSlices(panel.sprite, corner, size))
        return;
    addBlock(corner + Vec2(1, 1), size - Vec2(2, 2), panel.color);
    addFrame(corner, size, panel.rim.a > 0 ? panel.rim : panel.color);
}

} // namespace dabble
