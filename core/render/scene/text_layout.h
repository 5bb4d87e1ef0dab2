#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

/// Text broken into lines and ready to draw. All lengths are in pixels.
class TextLayout {
public:
    /// `font` names a sprite; if the project lacks it, the project's font or the built-in one
    /// serves. Lines break between words at `widest`.
    TextLayout(const Project& project, const std::string& font, std::string_view text,
               int scale = 1, double widest = 1e9);

    Vec2 size() const { return m_size * m_scale; }

    struct Style {
        Color color = white;
        Color outline{};
        double align = 0; ///< 0 is left and 1 is right.
        double z = 0;
        double bytes = 1e9; ///< How many bytes of the text are shown.
    };
    /// `corner` is the text's top left on the canvas.
    void addTo(DrawList& list, Vec2 corner, const Style& style) const;

private:
    struct Letter {
        std::size_t frame = 0;
        std::size_t byte = 0;
        int x = 0;
        std::size_t line = 0;
    };

    void layOut(std::string_view text, const std::u32string& characters, double widest);
    /// Moves the letters from `word` on to a new line, and returns how far left they moved.
    int breakLine(std::size_t& word, int x);

    const Sprite* m_font;
    const Palette* m_palette = nullptr;
    int m_scale;
    int m_lineHeight = 0;
    int m_headroom = 0;
    std::vector<Letter> m_letters;
    std::vector<int> m_lineWidths{0};
    Vec2 m_size;
};

} // namespace dabble
