#pragma once

#include "editor/formats/export/baking/bake.h"
#include "editor/formats/export/output.h"

namespace dabble {

enum class BakeTarget : std::uint8_t { Sheet, Frames, Gif, Sprite };

/// The target that `path` implies: `.png` is a sheet, `.gif` a GIF, and anything else a folder of
/// frames.
BakeTarget bakeTargetOf(const QString& path);

/// A sheet has Aseprite's JSON beside it. There is a GIF for each direction.
Output bakedOutput(const Baked& baked, const QString& path, const JobProgress& progress = {});

/// Adds the baked sprite, or replaces the sprite of that name. Indexed, unless it has over 256
/// colours.
void addBakedSprite(Project& project, const std::string& name, const Baked& baked);

} // namespace dabble
