#pragma once

#include "core/model/schema/record.h"

namespace dabble {

enum class ExportFormat : std::uint8_t {
    Bundle,
    Web,
    Windows,
    Linux,
    Atlas,
    Js,
    Tiled,
    Godot,
    Love,
    Phaser,
    Bake
};
constexpr auto choicesOf(ExportFormat /*tag*/) {
    return std::array{"bundle", "web",   "windows", "linux",  "atlas", "js",
                      "tiled",  "godot", "love",    "phaser", "bake"};
}

enum class JsEncoding : std::uint8_t { Smallest, Latin1, Base64, Arithmetic };
constexpr auto choicesOf(JsEncoding /*tag*/) {
    return std::array{"smallest", "latin1", "base64", "arithmetic"};
}

/// Which effect to bake, for an entity that has several.
enum class BakedPart : std::uint8_t { Whole, Ripples, Caustics };
constexpr auto choicesOf(BakedPart /*tag*/) {
    return std::array{"whole", "ripples", "caustics"};
}

/// What a preset bakes: a range of a replay, or else a sprite with its palette's animations, or
/// else an entity with its parts.
struct BakeSettings {
    DABBLE_RECORD(BakeSettings);
    DABBLE_PROPERTY(std::string, level, {}, "The level that the entity is in.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, entity, {}, "The entity to bake.", .refers = Refers::Entity);
    DABBLE_PROPERTY(int, emitter, -1, "Bakes only this emitter, counted from 0. -1 is all of them.",
                    .min = -1);
    DABBLE_PROPERTY(BakedPart, part, BakedPart::Whole,
                    "Bakes only the ripples, or only the caustics.");
    DABBLE_PROPERTY(std::string, sprite, {}, "The sprite to bake.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, sequence, {}, "The sprite's sequence to bake.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(std::string, replay, {}, "The replay to bake.", .refers = Refers::Replay);
    DABBLE_PROPERTY(int, firstTick, 0, "Where in the replay the bake begins.", .min = 0,
                    .max = 1e9);
    DABBLE_PROPERTY(int, endTick, 0, "Where in the replay it ends.", .min = 0, .max = 1e9);
    DABBLE_PROPERTY(int, framesPerSecond, 30, "Rounded to 60 divided by a whole number.", .min = 1,
                    .max = 60);
    DABBLE_PROPERTY(double, loopLength, 0,
                    "The loop's length. 0 is the time that its motions take to repeat.",
                    .unit = Unit::Seconds, .min = 0, .max = 60);
    DABBLE_PROPERTY(int, directions, 1, "How many ways a creature faces: 1, 4 or 8.", .min = 1,
                    .max = 8);
    DABBLE_PROPERTY(std::optional<double>, speed, {}, "In place of the creature's own speed.",
                    .unit = Unit::Speed, .min = 0, .max = 50);
    DABBLE_PROPERTY(bool, clearBackground, true, "Leaves out the level's background.");
};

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
                    .unit = Unit::Bytes, .min = 0, .max = 2e9, .step = 16);
    DABBLE_PROPERTY(BakeSettings, bake, {}, "What a bake's preset bakes, and how.", .hidden = true,
                    .editorOnly = true);
};

} // namespace dabble
