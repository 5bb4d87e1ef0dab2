#pragma once

#include "editor/formats/image/sprite_import.h"

namespace dabble {

/// Makes `fresh`, if reducing it lost colours, agree with the last import of `old`: the palette is
/// the same, and so is every pixel that the artist left alone. A picture that those colours no
/// longer suit is left as it is. `palette` is the one that `old` has now. Returns how many pixels
/// have new colours for which there was no room.
std::size_t keepReduction(const Sprite& old, const Palette& palette, ImportedSprite& fresh);

} // namespace dabble
