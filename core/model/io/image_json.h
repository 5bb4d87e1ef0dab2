#pragma once

// The keys `size`, `bits` and `pixels` of a sprite's file.

#include "core/model/assets/image.h"
#include "core/model/io/json_writer.h"

#include <nlohmann/json_fwd.hpp>
#include <optional>

namespace dabble {

enum class PixelStorage : std::uint8_t {
    Rows,   ///< Hexadecimal rows in the sprite's own file, which git can merge.
    Packed, ///< `Image::pack()` in a file beside it.
};

JsonEntries imageEntries(const Image& image, PixelStorage storage);

/// Removes the image's keys from `sprite`. `packed` is the file beside it, if there is one.
Image takeImage(nlohmann::json& sprite, const std::string* packed);

/// The key `untouched`, which holds the keys of a second image.
JsonEntries::value_type untouchedEntry(const Image& image);
std::optional<Image> takeUntouched(nlohmann::json& sprite);

} // namespace dabble
