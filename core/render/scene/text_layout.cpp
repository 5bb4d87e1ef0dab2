#include "core/render/scene/text_layout.h"

#include "core/render/raster/colors.h"
#include "core/render/raster/pixel_font.h"

namespace dabble {
namespace {

/// Steps `at` past one character of UTF-8, which is all that a project holds.
char32_t takeCharacter(std::string_view text, std::size_t& at) {
    const auto first = static_cast<unsigned char>(text[at++]);
    const int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : 0;
    char32_t character = more == 0 ? first : first & 0x3fU >> more;
    for (int i = 0; i < more && at < text.size(); ++i)
        character = character << 6 | (static_cast<unsigned char>(text[at++]) & 0x3fU);
    return character;
}

std::u32string charactersOf(const Sprite& font) {
    std::u32string characters;
    for (std::size_t at = 0; at < font.characters.size();)
        characters += takeCharacter(font.characters, at);
    for (char32_t next = U' '; font.characters.empty() && next <= 0xff; ++next)
        characters += next;
    characters.resize(std::min(characters.size(), font.frames.size()));
    return characters;
}

/// A font with only capitals uses them for small letters. A missing character is drawn as the
/// font's replacement mark, or else as a gap.
std::size_t frameOf(const std::u32string& characters, char32_t character) {
    const bool small =
        (character >= U'a' && character <= U'z') || (character >= U'à' && character <= U'þ');
    for (const char32_t wanted :
         {character, small ? char32_t{character - 32} : character, U'\ufffd'})
        if (const std::size_t frame = characters.find(wanted); frame != std::u32string::npos)
            return frame;
    return std::u32string::npos;
}

} // namespace

TextLayout::TextLayout(const Project& project, const std::string& font, std::string_view text,
                       int scale, double widest)
    : m_font(findAsset(project.sprites,
                       project.sprites.contains(font) ? font : project.settings.font)),
      m_scale(scale) {
    static const Palette plainColors{.colors = {Color(), white}};
    const std::u32string characters = m_font ? charactersOf(*m_font) : pixelFontCharacters();
    m_palette = m_font ? paletteFor(project, *m_font, {}) : &plainColors;
    m_headroom = m_font ? 0 : pixelFontHeadroom;
    m_font = m_font ? m_font : &pixelFont();
    const Frame& usual = m_font->frames.front();
    m_lineHeight = usual.height - (m_headroom > 0 ? 1 : 0);

    layOut(text, characters, widest / scale);
    for (const Letter& letter : m_letters)
        m_lineWidths[letter.line] = letter.x + m_font->frames[letter.frame].width;
    m_size =
        Vec2(*std::max_element(m_lineWidths.begin(), m_lineWidths.end()),
             static_cast<int>(m_lineWidths.size() - 1) * m_lineHeight + usual.height - m_headroom);
}

void TextLayout::layOut(std::string_view text, const std::u32string& characters, double widest) {
    const Frame& usual = m_font->frames.front();
    std::size_t word = 0; // The first letter of the current word.
    int x = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t byte = at;
        const char32_t character = takeCharacter(text, at);
        const std::size_t frame = frameOf(characters, character == U'\t' ? U' ' : character);
        const int width = frame == std::u32string::npos ? usual.width : m_font->frames[frame].width;
        if (character == U'\n') {
            m_lineWidths.push_back(x = 0);
            word = m_letters.size();
        } else if (character <= U' ') {
            x += character == U'\r' ? 0 : width;
            word = m_letters.size();
        } else {
            if (x > 0 && x + width > widest)
                x -= breakLine(word, x);
            if (frame != std::u32string::npos)
                m_letters.push_back({frame, byte, x, m_lineWidths.size() - 1});
            x += width;
        }
    }
}

int TextLayout::breakLine(std::size_t& word, int x) {
    // A word that fills the line is broken.
    const bool whole = word < m_letters.size() && m_letters[word].x > 0;
    word = whole ? word : m_letters.size();
    const int shift = whole ? m_letters[word].x : x;
    for (Letter& letter : std::span(m_letters).subspan(word))
        letter = {letter.frame, letter.byte, letter.x - shift, letter.line + 1};
    m_lineWidths.push_back(0);
    return shift;
}

void TextLayout::addTo(DrawList& list, Vec2 corner, const Style& style) const {
    for (const bool rim : {true, false}) {
        for (const Letter& letter : m_letters) {
            const Frame& frame = m_font->frames[letter.frame];
            const Vec2 at =
                corner +
                Vec2(letter.x + std::floor((m_size.x - m_lineWidths[letter.line]) * style.align),
                     static_cast<int>(letter.line) * m_lineHeight - m_headroom) *
                    m_scale;
            const Color color = rim ? style.outline : style.color;
            if (color.a == 0 || static_cast<double>(letter.byte) >= style.bytes ||
                at.x > list.size().x || at.y > list.size().y || at.x < -frame.width * m_scale ||
                at.y < -frame.height * m_scale)
                continue;
            DrawQuad quad;
            quad.width = frame.width * m_scale;
            quad.height = frame.height * m_scale;
            quad.tint = premultiplied(color);
            quad.texture = list.addTexture(*m_font, letter.frame, m_palette);
            for (int place = 0; place < 9; ++place) {
                quad.left = static_cast<int>(at.x) + (place % 3 - 1) * m_scale;
                quad.top = static_cast<int>(at.y) + (place / 3 - 1) * m_scale;
                if ((place != 4) == rim)
                    list.add(quad, style.z);
            }
        }
    }
}

} // namespace dabble
