#pragma once

#include "editor/formats/image/sprite_import.h"

namespace dabble {

/// The present entry in `palette` of each colour from the sprite's last import.
std::vector<std::optional<std::size_t>> entriesNow(const Sprite& sprite,
                                                   const std::vector<Color>& palette);

/// What to give `convertArtwork` when `sprite`'s source is read again, so that the colours that
/// were edited in `palette` come out as they did before and can be recognised.
std::vector<Color> colorsToKeep(const Sprite& sprite, const Palette& palette);

/// Returns `fresh`'s image in the indices of `palette`, which is `old`'s palette and gains the new
/// colours. If `isShared`, the palette's existing entries are never changed.
Image mergePalette(const Sprite& old, const ImportedSprite& fresh, Palette& palette, bool isShared);

} // namespace dabble
