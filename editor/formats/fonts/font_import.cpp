#include "editor/formats/fonts/font_import.h"

#include "core/model/schema/problem.h"
#include "core/model/text/characters.h"
#include "core/model/text/shown_texts.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/image/sprite_import.h"

#include <freetype/freetype.h>
#include <freetype/ftbitmap.h>
#include <set>

namespace dabble {
namespace {

struct Glyph {
    int advance = 0;
    QPoint corner; ///< Of the ink, right and down from the pen on the baseline.
    QImage ink;    ///< Grey, with 0 for no ink.

    /// The frame's columns, from the pen. Ink that overhangs the advance widens the frame.
    int left() const { return std::min(0, corner.x()); }
    int width() const { return std::max({1, advance, corner.x() + ink.width()}) - left(); }
};

class FontFile {
public:
    FontFile(const QString& path, int size) : m_bytes(readWholeFile(path)), m_size(size) {
        FT_Library library = nullptr;
        FT_Init_FreeType(&library);
        m_library.reset(library);
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(m_bytes.data()),
                               static_cast<FT_Long>(m_bytes.size()), 0, &m_face) != 0)
            throw Error(
                path.toStdString(), "",
                translate("formats", "this is not a TrueType or OpenType font, or it is damaged"));
        if (FT_Set_Pixel_Sizes(m_face, 0, static_cast<FT_UInt>(size)) != 0)
            throw Error(path.toStdString(), "",
                        translate("formats", "this font cannot be drawn at %1 pixels").arg(size));
    }

    /// The rows above and below the baseline that the font asks for.
    std::pair<int, int> extents() const {
        const auto rows = [this](FT_Pos length) {
            return static_cast<int>(std::clamp<FT_Pos>((length + 32) / 64, 0, FT_Pos{2} * m_size));
        };
        return {rows(m_face->size->metrics.ascender), rows(-m_face->size->metrics.descender)};
    }

    /// None if the font lacks it, or has it damaged or absurdly large.
    std::optional<Glyph> draw(char32_t character) const {
        const FT_UInt index = FT_Get_Char_Index(m_face, character);
        const FT_Pos most = FT_Pos{4} * 64 * m_size;
        FT_GlyphSlot slot = m_face->glyph;
        if (index == 0 || FT_Load_Glyph(m_face, index, FT_LOAD_TARGET_MONO) != 0)
            return std::nullopt;
        const FT_Glyph_Metrics& metrics = slot->metrics;
        FT_Bitmap grey{};
        if (std::max({metrics.width, metrics.height, std::abs(slot->advance.x),
                      std::abs(metrics.horiBearingX), std::abs(metrics.horiBearingY)}) > most ||
            FT_Render_Glyph(slot, FT_RENDER_MODE_MONO) != 0 ||
            FT_Bitmap_Convert(m_library.get(), &slot->bitmap, &grey, 1) != 0)
            return std::nullopt;

        Glyph glyph{static_cast<int>((slot->advance.x + 32) / 64),
                    {slot->bitmap_left, -slot->bitmap_top},
                    QImage(static_cast<int>(grey.width), static_cast<int>(grey.rows),
                           QImage::Format_Grayscale8)};
        for (int y = 0; y < glyph.ink.height(); ++y)
            for (int x = 0; x < glyph.ink.width(); ++x)
                glyph.ink.scanLine(y)[x] =
                    2 * grey.buffer[y * grey.pitch + x] >= grey.num_grays ? 1 : 0;
        FT_Bitmap_Done(m_library.get(), &grey);
        return glyph;
    }

private:
    std::string m_bytes;
    int m_size;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> m_library{nullptr,
                                                                           FT_Done_FreeType};
    FT_Face m_face = nullptr; ///< The library owns it.
};

/// In order, so the space comes first.
std::set<char32_t> wantedCharacters(const Project& project, const FontOptions& options) {
    const std::u32string given = charactersShownIn(project) + decodedUtf8(options.extra);
    std::set<char32_t> wanted(given.begin(), given.end());
    for (char32_t character = U' '; character <= U'~'; ++character)
        wanted.insert(character);
    wanted.erase(wanted.begin(), wanted.find(U' '));
    return wanted;
}

/// Gives the sprite its frames and its image.
void packGlyphs(const std::vector<Glyph>& glyphs, int ascent, int height, Sprite& sprite) {
    int area = 0;
    for (const Glyph& glyph : glyphs)
        area += glyph.width() * height / 16;
    const int width =
        std::min(std::max(20 * height, 4 * static_cast<int>(std::sqrt(area))), maxImageSide);
    QPoint pen;
    for (const Glyph& glyph : glyphs) {
        if (pen.x() + glyph.width() > width)
            pen = {0, pen.y() + height};
        if (pen.y() + height > maxImageSide || sprite.frames.size() == maxFrames)
            throw Error(
                "", "",
                translate("formats", "so many characters do not fit in a sprite at this size"));
        sprite.frames.push_back(
            {.x = pen.x(), .y = pen.y(), .width = glyph.width(), .height = height});
        pen.rx() += glyph.width();
    }

    Image image = Image::indexed(width, pen.y() + height);
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const Glyph& glyph = glyphs[i];
        const QPoint corner =
            glyph.corner + QPoint(sprite.frames[i].x - glyph.left(), sprite.frames[i].y + ascent);
        for (int y = 0; y < glyph.ink.height(); ++y)
            std::copy_n(glyph.ink.constScanLine(y), glyph.ink.width(),
                        &image.indices()[image.offset(corner.x(), corner.y() + y)]);
    }
    sprite.image = std::move(image);
}

} // namespace

Sprite rasterizeFont(const Project& project, const SpriteSource& source) {
    const FontFile file(qt(source.file), source.font->size);
    auto [ascent, descent] = file.extents();
    std::vector<Glyph> glyphs;
    std::u32string taken;
    std::u32string lacking;
    for (const char32_t character : wantedCharacters(project, *source.font)) {
        std::optional<Glyph> glyph = file.draw(character);
        if (!glyph && character == U' ')
            glyph = Glyph{source.font->size / 3, {}, {}};
        (glyph ? taken : lacking) += character;
        if (!glyph)
            continue;
        if (glyph->ink.isNull())
            glyph->corner = {};
        ascent = std::max(ascent, -glyph->corner.y());
        descent = std::max(descent, glyph->corner.y() + glyph->ink.height());
        glyphs.push_back(std::move(*glyph));
    }

    Sprite sprite{.characters = utf8Of(taken), .source = source};
    sprite.source->font->lacking = utf8Of(lacking);
    sprite.source->last = {.digest = digestOf({qt(source.file)})};
    packGlyphs(glyphs, ascent, std::max(ascent + descent, 1), sprite);
    return sprite;
}

void addFont(Project& project, const std::string& name, Sprite font) {
    const Sprite* old = findAsset(project.sprites, name);
    if (old && old->source && old->source->font && project.palettes.contains(old->palette)) {
        font.palette = old->palette;
        project.sprites[name] = std::move(font);
    } else {
        addSprite(project, name, {std::move(font), {.colors = {Color(), white}}});
    }
}

std::u32string charactersToTake(const Sprite& font, std::u32string_view shown) {
    const std::u32string known = decodedUtf8(font.characters + font.source->font->lacking);
    std::u32string wanted;
    for (const char32_t character : shown)
        if (character >= U' ' && known.find(character) == std::u32string::npos)
            wanted += character;
    return wanted;
}

std::string lackOf(const Sprite& font) {
    constexpr std::size_t mostNamed = 40;
    const std::u32string lacking = decodedUtf8(font.source->font->lacking);
    return lacking.empty() ? std::string()
                           : std::string(translate("formats", "the font lacks these characters: %1")
                                             .arg(utf8Of(lacking.substr(0, mostNamed)) +
                                                  (lacking.size() > mostNamed ? "…" : "")));
}

} // namespace dabble
