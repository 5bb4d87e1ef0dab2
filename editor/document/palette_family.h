#pragma once

#include "core/model/assets/project.h"

#include <set>

namespace dabble {

/// Palettes that stand in for one another as colour maps, and so must number their colours alike.
using PaletteFamily = std::set<std::string, std::less<>>;

/// The palettes that are linked to `palette` by colour maps, including `palette` itself.
PaletteFamily familyOf(const Project& project, const std::string& palette);

/// Maps each old palette index to its new index.
struct Renumbering {
    std::array<int, maxPaletteColors> to{};
    /// For a dropped index, pixels move to `to`, but the colour and other references are removed.
    std::array<bool, maxPaletteColors> dropped{};
};

/// Renumbers the palettes, their animations and tracks, their sprites' pixels, and entities'
/// overrides.
void renumber(Project& project, const PaletteFamily& family, const Renumbering& renumbering);

/// Gives a palette new colours. The rest of its family gains those that they lack, and its variants
/// follow wherever they had not been recoloured.
void setColors(Project& project, const std::string& palette, std::vector<Color> colors);

/// Which of the palette's indices an animation or a track changes.
std::set<std::size_t> changingIndices(const Project& project, const std::string& palette);

using PixelCounts = std::array<std::size_t, maxPaletteColors>;

/// The images of the indexed sprites that use one of these palettes.
std::vector<Shared<Image>> imagesOf(const Project& project, const PaletteFamily& family);
PixelCounts countPixels(const std::vector<Shared<Image>>& images);

} // namespace dabble
