#include "editor/formats/palettes/palette_import.h"

#include "core/model/schema/problem.h"
#include "editor/document/edits/art/palette_edits.h"
#include "editor/document/palette_family.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"
#include "editor/formats/byte_reader.h"
#include "editor/formats/image/artwork.h"
#include "editor/formats/image/colors/indexing.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/palettes/adobe_swatches.h"
#include "editor/formats/palettes/text_palettes.h"
#include "editor/formats/reload/merge_base.h"

#include <QFileInfo>
#include <QTextStream>

namespace dabble {
namespace {

constexpr qint64 largestPaletteFile = 1 << 20;
constexpr std::size_t fullTableBytes = 3 * maxPaletteColors;

std::vector<Color> colorsIn(ByteReader& in, std::size_t count, std::size_t padding) {
    std::vector<Color> colors;
    for (; count > 0; --count, in.take(padding)) {
        const std::array rgb{in.byte(), in.byte(), in.byte()};
        colors.push_back(Color::fromArgb(qRgb(rgb[0], rgb[1], rgb[2])));
    }
    return colors;
}

ImportedPalette readRiff(std::string_view bytes) {
    ByteReader in(bytes, std::endian::little);
    if (in.take(12).substr(8) != "PAL ")
        in.refuse(translate("formats", "this RIFF file is not a palette"));
    while (in.take(4) != "data")
        in.take((std::size_t{in.dword()} + 1) / 2 * 2);
    in.take(6);
    return {colorsIn(in, static_cast<std::size_t>(in.word()), 1)}; // The fourth byte is flags.
}

/// Adobe's colour table: 256 colours, then perhaps how many count and which is transparent.
ImportedPalette readColorTable(std::string_view bytes) {
    ByteReader in(bytes, std::endian::big);
    ImportedPalette palette{colorsIn(in, maxPaletteColors, 0)};
    if (in.remaining() == 0)
        return palette;
    if (const auto count = static_cast<std::size_t>(in.word()); count > 0)
        palette.colors.resize(std::min(count, maxPaletteColors));
    if (const auto clear = static_cast<std::size_t>(in.word()); clear < palette.colors.size()) {
        palette.colors[clear].a = 0;
        palette.notes.push_back(
            translate("formats", "the file marks colour %1 as transparent").count(clear));
    }
    return palette;
}

ImportedPalette readRawPalette(std::string_view bytes) {
    if (bytes.size() % 3 != 0)
        throw Error("", "",
                    translate("formats", "this is not a JASC or RIFF palette, and its %1 bytes are "
                                         "not three for each colour")
                        .count(bytes.size()));
    ByteReader in(bytes, std::endian::big);
    ImportedPalette palette{colorsIn(in, bytes.size() / 3, 0)};
    const auto isSixBit = [](char byte) { return static_cast<std::uint8_t>(byte) < 64; };
    if (bytes.size() == fullTableBytes && std::all_of(bytes.begin(), bytes.end(), isSixBit)) {
        for (Color& color : palette.colors)
            for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
                *channel = static_cast<std::uint8_t>(*channel << 2 | *channel >> 4);
        palette.notes.push_back(
            translate("formats", "no value is above 63, so it was read as a 6-bit VGA palette"));
    }
    return palette;
}

/// A row or a column of plain squares, each a colour even if it repeats; or else empty.
std::vector<Color> swatchesOfStrip(const QImage& image) {
    const int side = std::min(image.width(), image.height());
    const int length = std::max(image.width(), image.height());
    if (length % side != 0 || length / side > int{maxPaletteColors})
        return {};
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) != image.pixel(x - x % side, y - y % side))
                return {};
    std::vector<Color> colors;
    for (int at = 0; at < length; at += side)
        colors.push_back(
            Color::fromArgb(image.width() == length ? image.pixel(at, 0) : image.pixel(0, at)));
    return colors;
}

ImportedPalette paletteOfPicture(const QImage& image) {
    if (std::vector<Color> strip = swatchesOfStrip(image); !strip.empty())
        return {std::move(strip)};
    std::optional<IndexedImage> indexed = indexExactly(image, maxPaletteColors);
    if (!indexed)
        throw Error(
            "", "",
            translate("formats", "the image has more than %1 colours").count(maxPaletteColors));
    return {std::move(indexed->palette.colors)};
}

std::vector<Conflict> mergeFileColors(Project& project, const std::string& name,
                                      const std::vector<Color>& base,
                                      const std::vector<Color>& fresh) {
    const std::vector<Color> ours = project.palettes.at(name)->colors;
    std::vector<Color> merged = ours;
    std::vector<Conflict> conflicts;
    for (std::size_t i = 0; i < std::min(base.size(), fresh.size()); ++i) {
        const auto holds = [&](Color color) { return i < ours.size() && ours[i] == color; };
        if (base[i] == fresh[i] || holds(fresh[i]))
            continue;
        // Sorting or moving colours here gives them other indices.
        const auto moved = std::count(base.begin(), base.end(), base[i]) == 1
                               ? std::find(ours.begin(), ours.end(), base[i])
                               : ours.end();
        if (holds(base[i]))
            merged[i] = fresh[i];
        else if (moved != ours.end())
            merged[static_cast<std::size_t>(moved - ours.begin())] = fresh[i];
        else
            conflicts.push_back({.path = "colors." + std::to_string(i)});
    }
    // Colours that the file has lost stay if a sprite or a variant may need their indices.
    if (const PaletteFamily family = familyOf(project, name);
        ours == base && fresh.size() < base.size() && family.size() == 1 &&
        imagesOf(project, family).empty())
        merged.resize(fresh.size());
    project.palettes.at(name).edit().colors = merged;
    std::vector<Color> added;
    for (std::size_t i = base.size(); i < fresh.size(); ++i)
        if (std::count(merged.begin(), merged.end(), fresh[i]) == 0 || ours == base)
            added.push_back(fresh[i]);
    appendColors(project, name, added);
    return conflicts;
}

} // namespace

ImportedPalette readPaletteFile(const QString& path) {
    const QFileInfo file(path);
    if (file.size() > largestPaletteFile)
        throw Error("", "",
                    translate("formats", "a palette file holds at most %1 bytes")
                        .count(largestPaletteFile));
    const std::string bytes = readWholeFile(path);
    const QString suffix = file.suffix().toLower();
    if (bytes.starts_with("ASEF"))
        return readSwatchExchange(bytes);
    if (bytes.starts_with("RIFF"))
        return readRiff(bytes);
    if (suffix == "aco")
        return readPhotoshopSwatches(bytes);
    if (suffix == "act")
        return readColorTable(bytes);
    const QString text = QTextStream(QByteArray::fromStdString(bytes)).readAll();
    if (hasPaletteHeader(text) || suffix == "hex" || suffix == "txt")
        return {readTextPalette(text, suffix == "txt")};
    const auto isPrintable = [](QChar c) { return c.isSpace() || (c >= u' ' && c <= u'~'); };
    if (suffix == "pal" && !std::all_of(text.begin(), text.end(), isPrintable))
        return readRawPalette(bytes);
    throw Error("", translate("formats", "line %1").arg(1),
                translate("formats", "expected \"GIMP Palette\" or \"JASC-PAL\""));
}

ImportedPalette readPalette(const QString& path) {
    try {
        const ImportFormat& format = importFormatOf(path);
        ImportedPalette palette = format.readPalette ? format.readPalette(path)
                                                     : paletteOfPicture(readArtwork(path).sheet);
        if (palette.colors.empty() || palette.colors.size() > maxPaletteColors)
            throw Error("", "",
                        translate("formats", "it has %1 colours; a palette holds 1 to %2")
                            .count(palette.colors.size())
                            .count(maxPaletteColors));
        return palette;
    } catch (const Error& error) {
        throw error.problem().file.empty() ? error.within(path.toStdString()) : error;
    }
}

std::string paletteFromSource(const Project& project, const QString& path,
                              const std::string& preferred) {
    return assetFromSource(project.palettes, preferred,
                           [file = withRealFolder(path).toStdString()](const PaletteSource& own) {
                               return isSameSource(own.file, file);
                           });
}

std::vector<std::string> addPalette(Project& project, const ImportTarget& target,
                                    const QString& path, const std::vector<Color>& colors) {
    const std::optional<PaletteSource> earlier = project.palettes[target.name]->source;
    const bool merges = target.merges && earlier;
    std::vector<Conflict> conflicts;
    if (merges)
        conflicts = mergeFileColors(project, target.name, earlier->colors, colors);
    Palette& palette = project.palettes.at(target.name).edit();
    if (!merges)
        palette.colors = colors;
    palette.source = PaletteSource{.file = withRealFolder(path).toStdString(),
                                   .reload = !merges || earlier->reload,
                                   .colors = colors};
    return describeClashes("palettes/" + target.name + ".json", conflicts);
}

} // namespace dabble
