#include "core/model/text/characters.h"

namespace dabble {

char32_t takeCharacter(std::string_view text, std::size_t& at) {
    const auto first = static_cast<unsigned char>(text[at++]);
    const int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : 0;
    char32_t character = more == 0 ? first : first & 0x3fU >> more;
    for (int i = 0; i < more && at < text.size(); ++i)
        character = character << 6 | (static_cast<unsigned char>(text[at++]) & 0x3fU);
    return character;
}

std::u32string decodedUtf8(std::string_view text) {
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();)
        characters += takeCharacter(text, at);
    return characters;
}

std::string utf8Of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        text += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | character >> 6 * more);
        while (more-- > 0)
            text += static_cast<char>(0x80 | (character >> 6 * more & 0x3f));
    }
    return text;
}

std::string inCapitals(std::string_view text) {
    std::u32string characters = decodedUtf8(text);
    for (char32_t& letter : characters)
        if ((letter >= U'a' && letter <= U'z') ||
            (letter >= U'à' && letter <= U'þ' && letter != U'÷') ||
            (letter >= U'α' && letter <= U'ω') || (letter >= U'а' && letter <= U'я'))
            letter -= 0x20;
    return utf8Of(characters);
}

} // namespace dabble
