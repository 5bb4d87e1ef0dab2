#pragma once

#include "editor/formats/sprite_import.h"

namespace dabble {

/// Reads the named sprite's source again and merges it in. Throws `Error`, and then has changed
/// nothing.
void reloadSprite(Project& project, const std::string& name, const JobProgress& progress = {});

/// The `colors` for `convertArtwork`, where the result is for `mergeSprite`. `palette` is the one
/// to map onto, if any.
std::vector<Color> colorsForMerging(const Project& project, const std::string& name,
                                    const ColorOptions& options, const std::string& palette);

/// Brings in what differs between `fresh` and what the named sprite's source last gave, and keeps
/// the rest as it is. Both must have a source. Other colour options make a new palette.
void mergeSprite(Project& project, const std::string& name, ImportedSprite fresh);

} // namespace dabble
