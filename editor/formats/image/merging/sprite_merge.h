#pragma once

#include "editor/formats/image/sprite_import.h"

namespace dabble {

/// What to tell the user of a merge.
struct SpriteMerge {
    std::vector<std::string> notes;
    std::vector<std::string> clashes;
};

/// Reads the named sprite's source again and merges it in. Throws `Error`, and then has changed
/// nothing.
SpriteMerge reloadSprite(Project& project, const std::string& name,
                         const JobProgress& progress = {});

/// The `colors` for `convertArtwork`, where the result is for `mergeSprite`. `palette` is the one
/// to map onto, if any.
std::vector<Color> colorsForMerging(const Project& project, const std::string& name,
                                    const ColorOptions& options, const std::string& palette);

/// Merges into the named sprite what has changed between its last import and `fresh`, and keeps the
/// rest. Both sprites must have a source. Changed colour options make a new palette.
/// Throws `Error`, and then has changed nothing.
SpriteMerge mergeSprite(Project& project, const std::string& name, ImportedSprite fresh);

} // namespace dabble
