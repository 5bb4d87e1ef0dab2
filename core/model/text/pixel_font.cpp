#include "core/model/text/pixel_font.h"

namespace dabble {
namespace {

constexpr int cellWidth = 8;
constexpr int glyphCellHeight = 12;

/// Rows from the top of a capital, with a space between them.
struct Drawn {
    char32_t character;
    std::string_view rows;
};

constexpr std::array drawnGlyphs = {
    Drawn{U' ', ".."},
    Drawn{U'\u00a0', ".."},
    Drawn{U'!', "# # # # # . #"},
    Drawn{U'"', "#.# #.#"},
    Drawn{U'#', ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#."},
    Drawn{U'$', "..#.. .#### #.#.. .###. ..#.# ####. ..#.."},
    Drawn{U'%', "##..# ##..# ...#. ..#.. .#... #..## #..##"},
    Drawn{U'&', ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#"},
    Drawn{U'\'', "# #"},
    Drawn{U'(', ".# #. #. #. #. #. .#"},
    Drawn{U')', "#. .# .# .# .# .# #."},
    Drawn{U'*', "... #.# .#. #.#"},
    Drawn{U'+', "..... ..#.. ..#.. ##### ..#.. ..#.."},
    Drawn{U',', ".. .. .. .. .. .. .# #."},
    Drawn{U'-', ".... .... .... ####"},
    Drawn{U'.', ". . . . . . #"},
    Drawn{U'/', "..# ..# .#. .#. .#. #.. #.."},
    Drawn{U'0', ".##. #..# #..# #.## ##.# #..# .##."},
    Drawn{U'1', "..#. .##. ..#. ..#. ..#. ..#. .###"},
    Drawn{U'2', ".##. #..# ...# ..#. .#.. #... ####"},
    Drawn{U'3', ".##. #..# ...# ..#. ...# #..# .##."},
    Drawn{U'4', "..## .#.# #..# #..# #### ...# ...#"},
    Drawn{U'5', "#### #... ###. ...# ...# #..# .##."},
    Drawn{U'6', ".##. #... #... ###. #..# #..# .##."},
    Drawn{U'7', "#### ...# ...# ..#. ..#. .#.. .#.."},
    Drawn{U'8', ".##. #..# #..# .##. #..# #..# .##."},
    Drawn{U'9', ".##. #..# #..# .### ...# ...# .##."},
    Drawn{U':', ". . # . . . #"},
    Drawn{U';', ".. .. .# .. .. .. .# #."},
    Drawn{U'<', "... ..# .#. #.. .#. ..#"},
    Drawn{U'=', ".... .... #### .... ####"},
    Drawn{U'>', "... #.. .#. ..# .#. #.."},
    Drawn{U'?', ".##. #..# ...# ..#. .#.. .... .#.."},
    Drawn{U'@', ".###. #...# #.### #.#.# #.### #.... .###."},
    Drawn{U'A', ".###. #...# #...# #...# ##### #...# #...#"},
    Drawn{U'B', "####. #...# #...# ####. #...# #...# ####."},
    Drawn{U'C', ".###. #...# #.... #.... #.... #...# .###."},
    Drawn{U'D', "####. #...# #...# #...# #...# #...# ####."},
    Drawn{U'E', "#### #... #... ###. #... #... ####"},
    Drawn{U'F', "#### #... #... ###. #... #... #..."},
    Drawn{U'G', ".###. #...# #.... #..## #...# #...# .###."},
    Drawn{U'H', "#...# #...# #...# ##### #...# #...# #...#"},
    Drawn{U'I', "### .#. .#. .#. .#. .#. ###"},
    Drawn{U'J', "...# ...# ...# ...# ...# #..# .##."},
    Drawn{U'K', "#...# #..#. #.#.. ##... #.#.. #..#. #...#"},
    Drawn{U'L', "#... #... #... #... #... #... ####"},
    Drawn{U'M', "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    Drawn{U'N', "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    Drawn{U'O', ".###. #...# #...# #...# #...# #...# .###."},
    Drawn{U'P', "####. #...# #...# ####. #.... #.... #...."},
    Drawn{U'Q', ".###. #...# #...# #...# #...# #..#. .##.#"},
    Drawn{U'R', "####. #...# #...# ####. #..#. #...# #...#"},
    Drawn{U'S', ".###. #...# #.... .###. ....# #...# .###."},
    Drawn{U'T', "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    Drawn{U'U', "#...# #...# #...# #...# #...# #...# .###."},
    Drawn{U'V', "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    Drawn{U'W', "#...# #...# #...# #.#.# #.#.# ##.## #...#"},
    Drawn{U'X', "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    Drawn{U'Y', "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."},
    Drawn{U'Z', "##### ....# ...#. ..#.. .#... #.... #####"},
    Drawn{U'[', "## #. #. #. #. #. ##"},
    Drawn{U'\\', "#.. #.. .#. .#. .#. ..# ..#"},
    Drawn{U']', "## .# .# .# .# .# ##"},
    Drawn{U'^', ".#. #.#"},
    Drawn{U'_', ".... .... .... .... .... .... .... ####"},
    Drawn{U'`', "#. .#"},
    Drawn{U'a', ".... .... .##. ...# .### #..# .###"},
    Drawn{U'b', "#... #... ###. #..# #..# #..# ###."},
    Drawn{U'c', ".... .... .### #... #... #... .###"},
    Drawn{U'd', "...# ...# .### #..# #..# #..# .###"},
    Drawn{U'e', ".... .... .##. #..# #### #... .###"},
    Drawn{U'f', ".## #.. ### #.. #.. #.. #.."},
    Drawn{U'g', ".... .... .### #..# #..# #..# .### ...# .##."},
    Drawn{U'h', "#... #... ###. #..# #..# #..# #..#"},
    Drawn{U'i', "# . # # # # #"},
    Drawn{U'j', ".# .. .# .# .# .# .# .# #."},
    Drawn{U'k', "#... #... #..# #.#. ##.. #.#. #..#"},
    Drawn{U'l', "#. #. #. #. #. #. .#"},
    Drawn{U'm', "..... ..... ####. #.#.# #.#.# #.#.# #.#.#"},
    Drawn{U'n', ".... .... ###. #..# #..# #..# #..#"},
    Drawn{U'o', ".... .... .##. #..# #..# #..# .##."},
    Drawn{U'p', ".... .... ###. #..# #..# #..# ###. #... #..."},
    Drawn{U'q', ".... .... .### #..# #..# #..# .### ...# ...#"},
    Drawn{U'r', "... ... #.# ##. #.. #.. #.."},
    Drawn{U's', ".... .... .### #... .##. ...# ###."},
    Drawn{U't', ".#. .#. ### .#. .#. .#. ..#"},
    Drawn{U'u', ".... .... #..# #..# #..# #..# .###"},
    Drawn{U'v', "..... ..... #...# #...# .#.#. .#.#. ..#.."},
    Drawn{U'w', "..... ..... #...# #.#.# #.#.# #.#.# .#.#."},
    Drawn{U'x', "..... ..... #...# .#.#. ..#.. .#.#. #...#"},
    Drawn{U'y', ".... .... #..# #..# #..# #..# .### ...# .##."},
    Drawn{U'z', ".... .... #### ...# .##. #... ####"},
    Drawn{U'{', "..# .#. .#. #.. .#. .#. ..#"},
    Drawn{U'|', "# # # # # # # #"},
    Drawn{U'}', "#.. .#. .#. ..# .#. .#. #.."},
    Drawn{U'~', "..... ..... .#... #.#.# ...#."},
    Drawn{U'¡', ". . # . # # # # #"},
    Drawn{U'¢', ".... ..#. .### #.#. #.#. .### ..#."},
    Drawn{U'£', "..##. .#..# .#... ###.. .#... .#... #####"},
    Drawn{U'¤', "..... #...# .###. .#.#. .###. #...#"},
    Drawn{U'¥', "#...# .#.#. ..#.. ##### ..#.. ##### ..#.."},
    Drawn{U'¦', "# # # . # # #"},
    Drawn{U'§', ".### #... .##. #..# .##. ...# ###."},
    Drawn{U'¨', "#.#"},
    Drawn{U'©', ".#####. #.....# #..##.# #.#...# #..##.# #.....# .#####."},
    Drawn{U'ª', ".## #.# .## ... ###"},
    Drawn{U'«', "..... ..... ..#.# .#.#. #.#.. .#.#. ..#.#"},
    Drawn{U'¬', ".... .... .... #### ...#"},
    Drawn{U'\u00ad', "... ... ... ###"},
    Drawn{U'®', ".#####. #.##..# #.#.#.# #.##..# #.#.#.# #.....# .#####."},
    Drawn{U'¯', "####"},
    Drawn{U'°', ".#. #.# .#."},
    Drawn{U'±', "..#.. ..#.. ##### ..#.. ..#.. ..... #####"},
    Drawn{U'²', "##. ..# .#. ###"},
    Drawn{U'³', "### .#. ..# ##."},
    Drawn{U'´', ".# #."},
    Drawn{U'µ', ".... .... #..# #..# #..# #..# ###. #... #..."},
    Drawn{U'¶', ".#### ###.# ###.# .##.# ..#.# ..#.# ..#.#"},
    Drawn{U'·', ". . . #"},
    Drawn{U'¸', ".. .. .. .. .. .. .. .# #."},
    Drawn{U'¹', ".# ## .# .#"},
    Drawn{U'º', ".#. #.# .#. ... ###"},
    Drawn{U'»', "..... ..... #.#.. .#.#. ..#.# .#.#. #.#.."},
    Drawn{U'¼', "#....#. #...#.. #..#... #..##.# ..#.#.# .#..### .#....#"},
    Drawn{U'½', "#....#. #...#.. #..#... #..###. ..#...# .#...#. .#..###"},
    Drawn{U'¾', "##...#. .##.#.. ..##... ##.##.# ..#.#.# .#..### .#....#"},
    Drawn{U'¿', ".... .... ..#. .... ..#. .#.. #... #..# .##."},
    Drawn{U'Æ', ".###### #..#... #..#... ######. #..#... #..#... #..####"},
    Drawn{U'Ð', ".###. .#..# .#..# ###.# .#..# .#..# .###."},
    Drawn{U'×', "... ... #.# .#. #.#"},
    Drawn{U'Ø', ".###. #..## #.#.# #.#.# #.#.# ##..# .###."},
    Drawn{U'Þ', "#... ###. #..# #..# #..# ###. #..."},
    Drawn{U'ß', ".##. #..# #..# #.#. #..# #..# #.#."},
    Drawn{U'æ', "....... ....... .##.##. ...#..# .###### #..#... .##.###"},
    Drawn{U'ð', ".##. ..## .### #..# #..# #..# .##."},
    Drawn{U'÷', "..... ..#.. ..... ##### ..... ..#.."},
    Drawn{U'ø', "..... ..... .#### #..## #.#.# ##..# ####."},
    Drawn{U'þ', "#... #... ###. #..# #..# #..# ###. #... #..."},
    Drawn{U'ı', "... ... .#. .#. .#. .#. .#."},
    Drawn{U'–', "..... ..... ..... #####"},
    Drawn{U'—', "....... ....... ....... #######"},
    Drawn{U'‘', ".# #. ##"},
    Drawn{U'’', "## .# #."},
    Drawn{U'“', ".#..# #..#. ##.##"},
    Drawn{U'”', "##.## .#..# #..#."},
    Drawn{U'…', "..... ..... ..... ..... ..... ..... #.#.#"},
    Drawn{U'€', "..### .#... ####. .#... ####. .#... ..###"},
    Drawn{U'←', "....... ..#.... .#..... ####### .#..... ..#...."},
    Drawn{U'↑', "..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#.."},
    Drawn{U'→', "....... ....#.. .....#. ####### .....#. ....#.."},
    Drawn{U'↓', "..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#.."},
    Drawn{U'▲', "..... ..... ..#.. .###. #####"},
    Drawn{U'▼', "..... ..... ##### .###. ..#.."},
    Drawn{U'\ufffd', "#### #..# #..# #..# #..# #..# ####"},
};

struct Accent {
    std::u32string_view characters;
    std::u32string_view bases;
    std::string_view rows;
    bool below = false;
};

constexpr std::array accents = {
    Accent{U"ÀÈÌÒÙàèìòù", U"AEIOUaeıou", "#.. .#."},
    Accent{U"ÁÉÍÓÚÝáéíóúý", U"AEIOUYaeıouy", "..# .#."},
    Accent{U"ÂÊÎÔÛâêîôû", U"AEIOUaeıou", ".#. #.#"},
    Accent{U"ÃÑÕãñõ", U"ANOano", ".#.# #.#."},
    Accent{U"ÄËÏÖÜäëïöüÿ", U"AEIOUaeıouy", "... #.#"},
    Accent{U"Åå", U"Aa", ".#. #.# .#."},
    Accent{U"Çç", U"Cc", "..# .#.", true},
};

int widthOf(std::string_view rows) {
    return static_cast<int>(std::min(rows.find(' '), rows.size()));
}

struct BuiltInFont {
    std::u32string characters;
    Sprite sprite;

    BuiltInFont() {
        std::size_t count = drawnGlyphs.size();
        for (const Accent& accent : accents)
            count += accent.characters.size();
        sprite.image = Image::indexed(cellWidth * static_cast<int>(count), glyphCellHeight);
        for (const Drawn& glyph : drawnGlyphs)
            add(glyph.character, glyph.rows);
        for (const Accent& accent : accents) {
            for (std::size_t i = 0; i < accent.bases.size(); ++i) {
                const std::string_view base = drawnGlyphs[characters.find(accent.bases[i])].rows;
                add(accent.characters[i], base);
                const int above = accent.bases[i] <= U'Z' ? 0 : 2;
                drawRows(accent.rows, (widthOf(base) - widthOf(accent.rows) + 1) / 2,
                         accent.below ? glyphCellHeight - 2 : above);
            }
        }
    }

    void add(char32_t character, std::string_view rows) {
        // A frame takes in the gap after its letter.
        sprite.frames.push_back({.x = cellWidth * static_cast<int>(characters.size()),
                                 .width = widthOf(rows) + 1,
                                 .height = glyphCellHeight});
        characters += character;
        drawRows(rows, 0, pixelFontHeadroom);
    }

    void drawRows(std::string_view rows, int left, int top) {
        Image& image = sprite.image.edit();
        const int stride = widthOf(rows) + 1;
        for (int i = 0; i < std::ssize(rows); ++i)
            if (rows[static_cast<std::size_t>(i)] == '#')
                image.indices()[image.offset(sprite.frames.back().x + left + i % stride,
                                             top + i / stride)] = 1;
    }
};

const BuiltInFont& builtInFont() {
    static const BuiltInFont font;
    return font;
}

} // namespace

const Sprite& pixelFont() {
    return builtInFont().sprite;
}

const std::u32string& pixelFontCharacters() {
    return builtInFont().characters;
}

} // namespace dabble
