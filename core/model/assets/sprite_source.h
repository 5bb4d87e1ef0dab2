#pragma once

#include "core/model/assets/frame.h"
#include "core/model/assets/palette.h"
#include "core/model/assets/timeline.h"
#include "core/model/schema/shared.h"

namespace dabble {

enum class ColorMode : std::uint8_t { Limit, Full, Lossless, OntoPalette };

constexpr auto choicesOf(ColorMode /*tag*/) {
    return std::array{"limit", "full", "lossless", "palette"};
}

enum class Dither : std::uint8_t { None, Ordered, Diffusion };

constexpr auto choicesOf(Dither /*tag*/) {
    return std::array{"none", "ordered", "diffusion"};
}

struct ColorSwap {
    DABBLE_RECORD(ColorSwap);
    DABBLE_PROPERTY(Color, from, {}, "A colour of the file.", .required = true);
    DABBLE_PROPERTY(Color, to, {}, "What it is read as.", .required = true);
};

struct ColorOptions {
    DABBLE_RECORD(ColorOptions);
    DABBLE_PROPERTY(ColorMode, mode, ColorMode::Limit,
                    "Reduce to the limit, keep full colour, index only if nothing is lost, or map "
                    "onto the sprite's palette.");
    DABBLE_PROPERTY(int, limit, 256, "The most colours.", .min = 2, .max = maxPaletteColors);
    DABBLE_PROPERTY(Dither, dither, Dither::None, "How colours that the palette lacks are mixed.");
    DABBLE_PROPERTY(std::vector<ColorSwap>, swaps, {}, "Merged strays, and a map's colour key.");
};

enum class SliceMode : std::uint8_t { Whole, Grid, Islands };

constexpr auto choicesOf(SliceMode /*tag*/) {
    return std::array{"whole", "grid", "islands"};
}

struct SliceOptions {
    DABBLE_RECORD(SliceOptions);
    DABBLE_PROPERTY(SliceMode, mode, SliceMode::Whole, "How a single picture is cut into frames.");
    DABBLE_PROPERTY(int, width, 16, "Of a cell.", .unit = Unit::Pixels, .min = 1);
    DABBLE_PROPERTY(int, height, 16, "Of a cell.", .unit = Unit::Pixels, .min = 1);
    DABBLE_PROPERTY(int, margin, 0, "Above and left of the first cell.", .unit = Unit::Pixels,
                    .min = 0, .max = maxImageSide);
    DABBLE_PROPERTY(int, spacing, 0, "Between cells.", .unit = Unit::Pixels, .min = 0,
                    .max = maxImageSide);
};

/// An imported colour, tracked by one of its pixels. Palette edits change indices but move no
/// pixels, so that pixel shows what became of the colour.
struct SourceColor {
    DABBLE_RECORD(SourceColor);
    DABBLE_PROPERTY(int, pixel, -1, "One that had the colour, counted row by row; -1 for none.",
                    .min = -1, .max = double{maxImageSide} * maxImageSide, .required = true);
    DABBLE_PROPERTY(Color, color, {}, "As the file gave it.", .required = true);
};

struct SourcePivot {
    DABBLE_RECORD(SourcePivot);
    DABBLE_PROPERTY(int, frame, 0, "Which frame, counted from 0.", .min = 0, .max = maxFrames - 1,
                    .required = true);
    DABBLE_PROPERTY(Vec2, pivot, {}, "As the file gave it.", .unit = Unit::Pixels,
                    .required = true);
};

/// What the file gave when it was last read. A reload compares against it, to tell the artist's
/// changes from those made in the editor.
struct SourceState {
    DABBLE_RECORD(SourceState);
    DABBLE_PROPERTY(std::string, digest, {}, "Of the bytes that were read.");
    DABBLE_PROPERTY(int, frames, 1, "How many there were.", .min = 1, .max = maxFrames);
    DABBLE_PROPERTY(std::vector<SourceColor>, colors, {}, "In the order of their indices.");
    DABBLE_PROPERTY(std::vector<SourcePivot>, pivots, {}, "Of the frames that had one.");
    DABBLE_PROPERTY(std::vector<Sequence>, sequences, {}, "From its tags and timings.");
    DABBLE_PROPERTY(
        std::vector<Frame>, layout, {},
        "Its frames, if they have boxes or the sprite's own were cut, added or removed.");
    DABBLE_PROPERTY(std::vector<int>, border, {},
                    "Its nine-slice border, if it had one: left, top, right and bottom.", .min = 0,
                    .max = maxImageSide);
    DABBLE_PROPERTY(Shared<std::string>, picture, {},
                    "Its pixels, as a PNG in base64, if converting them lost colours.");
};

struct FontOptions {
    DABBLE_RECORD(FontOptions);
    DABBLE_PROPERTY(int, size, 12, "The height of its em.", .unit = Unit::Pixels, .min = 4,
                    .max = 128, .step = 0.1, .required = true);
    DABBLE_PROPERTY(std::string, extra, {},
                    "Characters to take besides ASCII and those of the project's text.");
    DABBLE_PROPERTY(std::string, lacking, {},
                    "The characters that were wanted, and that the file does not have.");
};

/// Where a sprite was imported from. Only the editor reads it: a sprite holds its own pixels.
struct SpriteSource {
    DABBLE_RECORD(SpriteSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(bool, numbered, false, "The file is one of a numbered series of frames.");
    DABBLE_PROPERTY(bool, reload, true, "The editor reads the file again whenever it changes.");
    DABBLE_PROPERTY(ColorOptions, colors, {}, "How its colours are converted.");
    DABBLE_PROPERTY(SliceOptions, slices, {}, "How it is cut into frames.");
    DABBLE_PROPERTY(std::optional<FontOptions>, font, {},
                    "Set if the file is a TrueType or OpenType font.");
    DABBLE_PROPERTY(SourceState, last, {}, "What the file gave when it was last read.");

    /// The sprite's image as it would be if nothing had been drawn on it here. None until then.
    std::optional<Shared<Image>> untouched{};
};

} // namespace dabble
