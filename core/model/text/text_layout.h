#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The sprite `font`, or else the project's font, or else the built-in one.
const Sprite& fontNamed(const Project& project, std::string_view font);

/// The characters of `text` that the font cannot draw, each once.
std::u32string charactersLacking(const Sprite& font, std::string_view text);

/// Text broken into lines. All lengths are in pixels.
class TextLayout {
public:
    /// `font` is as for `fontNamed`. Lines break between words at `widest`.
    TextLayout(const Project& project, std::string_view font, std::string_view text, int scale = 1,
               double widest = 1e9);

    struct Letter {
        std::size_t frame = 0;
        std::size_t byte = 0;
        int x = 0;
        std::size_t line = 0;
    };

    Vec2 size() const { return m_size * m_scale; }
    const Project& project() const { return m_project; }
    const Sprite& font() const { return m_font; }
    int scale() const { return m_scale; }
    const std::vector<Letter>& letters() const { return m_letters; }

    /// From the text's top left to that of the letter's frame. An `align` of 0 is left, and 1
    /// right.
    Vec2 placeOf(const Letter& letter, double align) const;

private:
    void layOut(std::string_view text, const std::u32string& characters, double widest);

    /// Moves the letters from `word` on to a new line, and returns how far left they moved.
    int breakLine(std::size_t& word, int x);

    const Project& m_project;
    const Sprite& m_font;
    int m_scale;
    int m_lineHeight = 0;
    int m_headroom = 0;
    std::vector<Letter> m_letters;
    std::vector<int> m_lineWidths{0};
    Vec2 m_size;
};

} // namespace dabble
