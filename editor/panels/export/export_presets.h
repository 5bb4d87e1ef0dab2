#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The project's presets, in order of format. A format that has none gets a default preset, which
/// is not saved until it is changed. Bakes get theirs from the bake dialog.
std::vector<ExportPreset> offeredPresets(const Project& project);

/// The preset of that name. A default that was only offered becomes part of the project.
ExportPreset& editPreset(Project& project, const std::string& name);

std::string freePresetName(const Project& project, const std::string& wanted);

} // namespace dabble
