#pragma once

// Every kind of file that can be imported. To add one, add its entry in `import_formats.cpp`: the
// file dialogs, dropping, `dabble import` and reloading all go by these.

#include "editor/formats/image/artwork.h"
#include "editor/formats/maps/map_assets.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/zzfx_import.h"

namespace dabble {

/// What a file becomes in the project.
enum class ImportKind : std::uint8_t { Art, Palette, Map, Sound, Font };

/// An entry is a font or a world, or has exactly one of the four readers. They throw `Error`, which
/// need not name the file.
struct ImportFormat {
    std::string_view name;
    QStringList suffixes;         ///< In lower case.
    std::string_view signature{}; ///< A file that starts so is of this format, whatever its name.
    /// Whether a file with one of `suffixes` is of this format and not of a later entry's.
    bool (*claims)(const QString& path) = nullptr;

    Artwork (*readArt)(const QString& path, const JobProgress& progress) = nullptr;
    ImportedPalette (*readPalette)(const QString& path) = nullptr;
    std::vector<MapLevel> (*readMap)(MapAssets& assets, const QString& path) = nullptr;
    ZzfxContent (*readSounds)(const QString& path, Dialect dialect,
                              const JobProgress& progress) = nullptr;

    /// The other files that an art file refers to.
    QStringList (*filesOf)(const QString& path) = nullptr;
    bool joinsNumberedFiles = false; ///< `walk_1`, `walk_2` and so on can be one sprite's frames.
    bool isFont = false;
    bool isWorld = false; ///< It lists maps that are files of their own.

    ImportKind kind() const {
        return readArt              ? ImportKind::Art
               : readPalette        ? ImportKind::Palette
               : readMap || isWorld ? ImportKind::Map
               : isFont             ? ImportKind::Font
                                    : ImportKind::Sound;
    }
};

/// Throws `Error` if the file cannot be read, or is of no format that can be imported.
const ImportFormat& importFormatOf(const QString& path);

/// For a file dialog, such as "*.png *.gif".
QString importPatterns(ImportKind kind);

} // namespace dabble
