#include "editor/formats/import_formats.h"

#include "editor/document/storage/file_io.h"
#include "editor/formats/image/readers/aseprite_import.h"
#include "editor/formats/image/readers/gif_import.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/readers/sheet_import.h"
#include "editor/formats/maps/ldtk/ldtk_import.h"
#include "editor/formats/maps/map_node.h"
#include "editor/formats/maps/tiled/tiled_import.h"
#include "editor/formats/sounds/sound_import.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

QByteArray headOf(const QString& path) {
    QFile file(path);
    openForReading(file);
    return file.read(256);
}

/// Of all that comes as JSON, only a sound or a song is a list.
bool holdsZzfx(const QString& path) {
    return !path.endsWith(".json", Qt::CaseInsensitive) ||
           headOf(path).replace("\xef\xbb\xbf", "").trimmed().startsWith('[');
}

bool holdsSheet(const QString& path) {
    const MapNode root = MapNode::load(path);
    return root.json().contains("frames") || root.json().contains("textures");
}

bool holdsLdtk(const QString& path) {
    if (!path.endsWith(".json", Qt::CaseInsensitive))
        return true;
    const MapNode root = MapNode::load(path);
    return root.json().contains("defs") && root.json().contains("levels");
}

/// Where entries share a suffix, the first that claims the file has it.
const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> formats = {
        {.name = "image",
         .suffixes = imageSuffixes(),
         .signature = "\x89PNG",
         .readArt = readImage,
         .joinsNumberedFiles = true},
        {.name = "gif",
         .suffixes = {"gif"},
         .signature = "GIF8",
         .readArt =
             [](const QString& path, const JobProgress& progress) {
                 return readGif(readWholeFile(path), progress);
             }},
        {.name = "aseprite",
         .suffixes = {"aseprite", "ase"},
         .readArt =
             [](const QString& path, const JobProgress& progress) {
                 return readAseprite(readWholeFile(path), progress);
             }},
        {.name = "palette",
         .suffixes = {"gpl", "pal", "psppalette", "act", "hex", "txt", "aco", "ase"},
         .signature = "ASEF",
         .readPalette = readPaletteFile},
        {.name = "zzfx",
         .suffixes = {"zzfx", "zzfxm", "js", "mjs", "json"},
         .claims = holdsZzfx,
         .readSounds = readZzfxFile},
        {.name = "recording",
         .suffixes = {"wav", "wave", "ogg", "oga", "opus", "flac", "mp3"},
         .readSounds = readRecordingFile},
        {.name = "font", .suffixes = {"ttf", "otf", "ttc"}, .isFont = true},
        {.name = "sheet",
         .suffixes = {"json"},
         .claims = holdsSheet,
         .readArt = readSheet,
         .filesOf = sheetFiles},
        {.name = "world", .suffixes = {"world"}, .isWorld = true},
        {.name = "ldtk", .suffixes = {"ldtk", "json"}, .claims = holdsLdtk, .readMap = ldtkLevels},
        {.name = "tiled", .suffixes = {"tmx", "tmj", "json"}, .readMap = tiledLevels}};
    return formats;
}

} // namespace

const ImportFormat& importFormatOf(const QString& path) {
    const std::string head = headOf(path).toStdString();
    for (const ImportFormat& format : importFormats())
        if (!format.signature.empty() && head.starts_with(format.signature))
            return format;
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const ImportFormat& format : importFormats())
        if (format.suffixes.contains(suffix) && (!format.claims || format.claims(path)))
            return format;
    throw Error(path.toStdString(), "",
                translate("formats", "this is not a PNG, JPEG, BMP, WebP, GIF or Aseprite image, a "
                                     "sheet's JSON, a palette, a map, a sound, a song or a font"));
}

QString importPatterns(ImportKind kind) {
    QStringList patterns;
    for (const ImportFormat& format : importFormats())
        if (format.kind() == kind)
            for (const QString& suffix : format.suffixes)
                patterns << "*." + suffix;
    return patterns.join(' ');
}

} // namespace dabble
