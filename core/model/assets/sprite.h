#pragma once

#include "core/model/assets/frame.h"
#include "core/model/assets/palette.h"
#include "core/model/assets/sprite_source.h"
#include "core/model/assets/timeline.h"
#include "core/model/schema/shared.h"

namespace dabble {

enum class Directions : std::uint8_t { One, Two, Four, Eight };

constexpr auto choicesOf(Directions /*tag*/) {
    return std::array{"one", "two", "four", "eight"};
}

struct NineSlice {
    DABBLE_RECORD(NineSlice);
    DABBLE_PROPERTY(int, left, 0,
                    "The border that does not stretch. If all four are 0, each is a third.",
                    .unit = Unit::Pixels, .min = 0, .max = maxImageSide, .step = 0.1);
    DABBLE_PROPERTY(int, top, 0,
                    "The border that does not stretch. If all four are 0, each is a third.",
                    .unit = Unit::Pixels, .min = 0, .max = maxImageSide, .step = 0.1);
    DABBLE_PROPERTY(int, right, 0,
                    "The border that does not stretch. If all four are 0, each is a third.",
                    .unit = Unit::Pixels, .min = 0, .max = maxImageSide, .step = 0.1);
    DABBLE_PROPERTY(int, bottom, 0,
                    "The border that does not stretch. If all four are 0, each is a third.",
                    .unit = Unit::Pixels, .min = 0, .max = maxImageSide, .step = 0.1);
    DABBLE_PROPERTY(bool, repeats, false,
                    "The edges and the middle repeat, in place of stretching.");
};

struct Sprite {
    DABBLE_RECORD(Sprite);
    DABBLE_PROPERTY(std::string, palette, {}, "Colours its indices. Full colour needs none.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(std::vector<Frame>, frames, {}, "At least one.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::vector<Sequence>, sequences, {}, "Its animations.", .hidden = true);
    DABBLE_PROPERTY(Directions, directions, Directions::One,
                    "With more than one, it is never turned or mirrored. The heading picks among "
                    "sequences whose names end in _e and _w; _n and _s; _ne, _nw, _se and _sw.");
    DABBLE_PROPERTY(std::string, characters, {},
                    "As a font: the character of each frame, in order. Without any, Latin-1 from "
                    "the space on.");
    DABBLE_PROPERTY(NineSlice, nineSlice, {}, "How it stretches as a panel, a button or a bar.");
    DABBLE_PROPERTY(std::optional<SpriteSource>, source, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);

    /// Shared, so that retiming a sequence copies no pixels.
    Shared<Image> image{};

    const Sequence* findSequence(std::string_view name) const;
    /// The named sequence, or else the first; null if there is none.
    const Sequence* sequenceOrFirst(std::string_view name) const;
};

} // namespace dabble
