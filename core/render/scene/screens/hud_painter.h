#pragma once

#include "core/render/scene/screens/key_labels.h"
#include "core/render/scene/screens/text_drawing.h"

namespace dabble {

/// A plain rectangle, in the canvas's pixels.
DrawQuad blockAt(Vec2 corner, Vec2 size, Color color);

/// Where a part of an entity that is fixed to the screen lies, in the pixels of the game's picture.
struct HudArea {
    std::size_t entity = 0;
    Bounds bounds;
};

/// Draws the boxes and words that text, gauges, menus and dialogue are made of. Places are in the
/// canvas's pixels.
class HudPainter {
public:
    static constexpr Color accentColor{0xffe29aff};
    static constexpr Color outlineColor{0x14182aff};

    HudPainter(DrawList& list, const Cast& cast, const SimState& state, const KeyLabels& keyLabels);

    DrawList& list() const { return m_list; }
    const Cast& cast() const { return m_cast; }
    const SimState& state() const { return m_state; }
    const Project& project() const { return m_cast.project(); }
    const KeyLabels& keyLabels() const { return m_keyLabels; }
    double z() const { return m_z; }
    /// The top left of the game's picture.
    Vec2 origin() const { return m_origin; }
    const std::vector<HudArea>& areas() const { return m_areas; }

    /// What follows is drawn in front of the world.
    void useScreen(Color tint = white);

    /// Draws on in the layer of a part of an entity, and returns its top left. With `hasPanel`,
    /// first draws any panel round it.
    Vec2 place(std::size_t index, Anchor anchor, Vec2 margin, Vec2 size, bool hasPanel);

    /// With its variables and keys filled in.
    std::string shown(const std::string& text, std::optional<std::size_t> self) const;

    /// 0 or 1, for what bobs.
    double pulse() const { return static_cast<double>(m_state.tick / 20 % 2); }

    void addBlock(Vec2 corner, Vec2 size, Color color) const;
    /// The line runs just inside the rectangle.
    void addFrame(Vec2 corner, Vec2 size, Color color) const;
    void addWords(const TextLayout& text, Vec2 corner, TextStyle style) const;
    /// A small picture with an outline. `rows` have a # for each pixel, and a space between them.
    void addGlyph(std::string_view rows, Vec2 corner, Color color) const;
    void addSprite(const Sprite& sprite, std::size_t frame, Vec2 corner, Vec2 size,
                   Color tint = white) const;
    /// Returns false, and draws nothing, if there is no such sprite.
    bool addNineSlices(const std::string& name, Vec2 corner, Vec2 size, Color tint = white) const;
    void addPanel(const Panel& panel, Vec2 corner, Vec2 size) const;

private:
    DrawList& m_list;
    const Cast& m_cast;
    const SimState& m_state;
    const KeyLabels& m_keyLabels;
    Vec2 m_origin;
    double m_z = 0;
    std::vector<HudArea> m_areas;
};

} // namespace dabble
