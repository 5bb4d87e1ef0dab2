#include "core/model/text/text_layout.h"

#include "core/model/text/characters.h"
#include "core/model/text/pixel_font.h"

namespace dabble {
namespace {

std::u32string charactersOf(const Sprite& font) {
    if (&font == &pixelFont())
        return pixelFontCharacters();
    std::u32string characters = decodedUtf8(font.characters);
    for (char32_t next = U' '; font.characters.empty() && next <= 0xff; ++next)
        characters += next;
    characters.resize(std::min(characters.size(), font.frames.size()));
    return characters;
}

/// Chinese and Japanese have no spaces, and may break anywhere but inside a pair of these.
bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr char32_t firstIdeograph = 0x2e80;
    constexpr std::u32string_view opening = U"(「『（【〈《［";
    constexpr std::u32string_view closing =
        U".,!?)…、。，．・：；？！ー々」』）】〉》］ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    const auto isSpaceless = [](char32_t c) {
        return c >= firstIdeograph && (c < 0xac00 || c > 0xd7ff);
    };
    return (isSpaceless(before) || isSpaceless(after)) &&
           opening.find(before) == std::u32string_view::npos &&
           closing.find(after) == std::u32string_view::npos;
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

const Sprite& fontNamed(const Project& project, std::string_view font) {
    const Sprite* named = findAsset(project.sprites, font);
    const Sprite* usual = findAsset(project.sprites, project.settings.font);
    return named ? *named : usual ? *usual : pixelFont();
}

std::u32string charactersLacking(const Sprite& font, std::string_view text) {
    const std::u32string characters = charactersOf(font);
    std::u32string lacking;
    for (const char32_t character : decodedUtf8(text))
        if (const std::size_t frame = frameOf(characters, character);
            character > U' ' && (frame == std::u32string::npos || characters[frame] == U'\ufffd') &&
            lacking.find(character) == std::u32string::npos)
            lacking += character;
    return lacking;
}

TextLayout::TextLayout(const Project& project, std::string_view font, std::string_view text,
                       int scale, double widest)
    : m_project(project), m_font(fontNamed(project, font)), m_scale(scale),
      m_headroom(&m_font == &pixelFont() ? pixelFontHeadroom : 0) {
    const Frame& usual = m_font.frames.front();
    m_lineHeight = usual.height - (m_headroom > 0 ? 1 : 0);
    layOut(text, charactersOf(m_font), widest / scale);
    for (const Letter& letter : m_letters)
        m_lineWidths[letter.line] = letter.x + m_font.frames[letter.frame].width;
    m_size =
        Vec2(*std::max_element(m_lineWidths.begin(), m_lineWidths.end()),
             static_cast<int>(m_lineWidths.size() - 1) * m_lineHeight + usual.height - m_headroom);
}

void TextLayout::layOut(std::string_view text, const std::u32string& characters, double widest) {
    const Frame& usual = m_font.frames.front();
    std::size_t word = 0; // The first letter of the current word.
    int x = 0;
    char32_t previous = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t byte = at;
        const char32_t character = takeCharacter(text, at);
        const std::size_t frame = frameOf(characters, character == U'\t' ? U' ' : character);
        const int width = frame == std::u32string::npos ? usual.width : m_font.frames[frame].width;
        if (mayBreakBetween(std::exchange(previous, character), character))
            word = m_letters.size();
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

Vec2 TextLayout::placeOf(const Letter& letter, double align) const {
    return Vec2(letter.x + std::floor((m_size.x - m_lineWidths[letter.line]) * align),
                static_cast<int>(letter.line) * m_lineHeight - m_headroom) *
           m_scale;
}

} // namespace dabble
