#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

/// One line of the player's menu.
struct MenuLine {
    std::string text;
    std::string key;
};

/// Draws the player's own menu and notices in the built-in font, on a canvas that is enlarged to
/// cover the window. All is opaque or black, so the pixels are the same premultiplied or not.
class Overlay {
public:
    /// The menu is left out if it has no `lines`, and the notice if it is empty.
    const Canvas& draw(Vec2 window, std::span<const MenuLine> lines, std::size_t chosen,
                       const std::string& notice);
    const Canvas& canvas() const { return m_canvas; }
    /// The line of the last menu drawn that is at a pixel of the canvas.
    std::optional<std::size_t> lineAt(Vec2 pixel) const;

private:
    void addMenu(std::span<const MenuLine> lines, std::size_t chosen);
    void addPanel(Vec2 corner, Vec2 size);

    Project m_fontless; ///< A game's own font may lack letters.
    DrawList m_list;
    Canvas m_canvas;
    std::vector<Bounds> m_lines;
};

} // namespace dabble
