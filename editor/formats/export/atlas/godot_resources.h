#pragma once

// Resources in Godot 4's text format that go with an atlas. Each path is relative to the resource's
// own file, so the atlas may lie anywhere in a Godot project.

#include "editor/formats/export/atlas/sheet_json.h"

namespace dabble {

/// A `SpriteFrames` with an animation for each sequence, or else one of all frames. Each texture
/// has margins that put the frame's pivot in its middle, where Godot puts a node's origin.
std::string writeSpriteFrames(const SheetSprite& sheet, const std::string& pagePath);

/// A `ShaderMaterial` that colours an indexed page with one row of the palettes' image.
std::string writePaletteMaterial(const std::string& shaderPath, const std::string& palettesPath,
                                 std::size_t row);

} // namespace dabble
