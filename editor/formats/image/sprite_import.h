#pragma once

#include "core/model/assets/project.h"
#include "editor/formats/image/artwork.h"

namespace dabble {

struct ImportedSprite {
    Sprite sprite;
    Palette palette; ///< Empty in full colour.
    bool isExact = true;
    bool isTimed = false; ///< Whether the sequences came from the file.

    /// The size of the packed pixels, plus four bytes for each colour.
    std::size_t byteSize() const;
};

/// Converts and slices `artwork` as `source` says, and remembers `source` if it names a file.
/// `colors` are those to map onto, or else those that reducing must keep.
/// Throws `Error`.
ImportedSprite convertArtwork(const Artwork& artwork, const SpriteSource& source,
                              const std::vector<Color>& colors = {},
                              const JobProgress& progress = {});

/// Slices the sprite again as `source` says, keeping its colours. Throws `Error`.
void resliceSprite(ImportedSprite& imported, const Artwork& artwork, const SpriteSource& source,
                   const JobProgress& progress = {});

std::vector<SourceColor> sourceColorsOf(const Image& image, const Palette& palette);
/// Null if the state keeps no picture.
QImage pictureOf(const SourceState& state);
/// As `SourceState::border` has it.
std::vector<int> borderOf(const NineSlice& slices);

/// A sprite with one frame that covers the whole image. With no `colorLimit` it keeps full colour.
ImportedSprite convertSprite(const QImage& source, std::optional<int> colorLimit);

/// Adds the sprite and its palette, or replaces those of that name. A palette that something else
/// uses is left alone, and the sequences of a sprite that keeps its frame count stay unless the
/// file has its own. If the sprite names a palette, it was mapped onto that one.
void addSprite(Project& project, const std::string& name, ImportedSprite imported);

/// Whether `palette` is also used by a sprite other than `name`, or was imported from its own file.
bool sharesPalette(const Project& project, const std::string& name, const std::string& palette);

/// The name that the file's asset gets. A numbered series goes by its stem, or else its folder.
std::string assetNameFor(const QString& path, bool numbered = false);

/// The sprite that came from the same file or numbered series. Empty if there is none.
std::string spriteFromSource(const Project& project, const SpriteSource& source);

/// A source for `path` with the default import options.
SpriteSource sourceAt(const QString& path);

} // namespace dabble
