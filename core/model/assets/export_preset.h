#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class ExportFormat : std::uint8_t { Bundle, Web, Atlas, Js, Tiled };
constexpr auto choicesOf(ExportFormat /*tag*/) {
    return std::array{"bundle", "web", "atlas", "js", "tiled"};
}

enum class JsEncoding : std::uint8_t { Smallest, Latin1, Base64, Arithmetic };
constexpr auto choicesOf(JsEncoding /*tag*/) {
    return std::array{"smallest", "latin1", "base64", "arithmetic"};
}

/// What to export, and where to. Presets are saved in the project, but left out of its exports.
struct ExportPreset {
    DABBLE_RECORD(ExportPreset);
    DABBLE_PROPERTY(std::string, name, {}, "What the export dialog and --preset call it.",
                    .hidden = true, .required = true);
    DABBLE_PROPERTY(ExportFormat, format, ExportFormat::Bundle, "What it writes.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::string, path, {}, "Where it writes, from the project's folder.",
                    .hidden = true);
    DABBLE_PROPERTY(bool, onSave, false, "Exports again after each save.");
    DABBLE_PROPERTY(bool, dropUnused, false, "Leaves out the assets that no level needs.");
    DABBLE_PROPERTY(bool, indexed, false,
                    "Writes a page for each palette with the project's own indices, and not RGBA.");
    DABBLE_PROPERTY(bool, trim, true, "Cuts the clear edges off each frame.");
    DABBLE_PROPERTY(bool, mergeDuplicates, true, "Frames with the same pixels share one place.");
    DABBLE_PROPERTY(int, padding, 1, "Clear pixels between frames.", .unit = Unit::Pixels, .min = 0,
                    .max = 64, .step = 0.05);
    DABBLE_PROPERTY(int, extrude, 0, "Repeats each frame's edge outwards, against bleeding.",
                    .unit = Unit::Pixels, .min = 0, .max = 64, .step = 0.05);
    DABBLE_PROPERTY(int, pageSize, 2048,
                    "The longest side of a page. A sprite that needs more gets a larger one.",
                    .unit = Unit::Pixels, .min = 16, .max = 8192, .step = 4);
    DABBLE_PROPERTY(JsEncoding, encoding, JsEncoding::Smallest,
                    "How pixels become text. Smallest tries each, and compares them zipped.");
    DABBLE_PROPERTY(int, budget, 0,
                    "The export fails if it takes more bytes than this, zipped. 0 sets no limit.",
                    .min = 0, .max = 2e9, .step = 16);
};

} // namespace dabble
