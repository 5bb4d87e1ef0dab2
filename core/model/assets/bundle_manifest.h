#pragma once

#include "core/model/assets/image.h"
#include "core/model/schema/record.h"

namespace dabble {

struct BundleEntry {
    DABBLE_RECORD(BundleEntry);
    DABBLE_PROPERTY(int, size, 0, "In bytes.", .min = 0, .max = 2e9, .required = true);
    DABBLE_PROPERTY(std::string, crc32, {}, "Eight hexadecimal digits.", .required = true);
    DABBLE_PROPERTY(std::string, file, {}, "Its path in the archive.", .required = true);
};

/// The rectangle of an atlas that holds a sprite's whole image.
struct BundlePlace {
    DABBLE_RECORD(BundlePlace);
    DABBLE_PROPERTY(int, x, 0, "From the left.", .min = 0, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, y, 0, "From the top.", .min = 0, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, width, 1, "Its width.", .min = 1, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, height, 1, "Its height.", .min = 1, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(std::string, sprite, {}, "Its name.", .required = true);
};

struct BundleAtlas {
    DABBLE_RECORD(BundleAtlas);
    DABBLE_PROPERTY(std::string, file, {}, "Its packed pixels.", .required = true);
    DABBLE_PROPERTY(int, width, 1, "Its width.", .min = 1, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, height, 1, "Its height.", .min = 1, .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, bits, 8, "For each pixel.", .min = 1, .max = 32, .required = true);
    DABBLE_PROPERTY(std::vector<BundlePlace>, sprites, {}, "What it holds.", .required = true);
};

inline constexpr const char* manifestFile = "bundle.json";

/// What `bundle.json` holds.
struct BundleManifest {
    DABBLE_RECORD(BundleManifest);
    DABBLE_PROPERTY(std::vector<BundleEntry>, files, {}, "All the others.", .required = true);
    DABBLE_PROPERTY(std::vector<BundleAtlas>, atlases, {}, "The sprites' pixels.");
};

} // namespace dabble
