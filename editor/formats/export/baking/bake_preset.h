#pragma once

#include "editor/formats/export/baking/baked_output.h"

namespace dabble {

/// The settings that repeat `request`. None for a run that is not one of the project's replays.
std::optional<BakeSettings> bakeSettingsOf(const Project& project, const BakeRequest& request);

/// Bakes what a preset says. Throws `Error` and `Cancelled`.
Output bakePresetOutput(const Project& project, const ExportPreset& preset,
                        const JobProgress& progress);

/// Adds a preset that bakes to `path` on each save, in place of any bake's that writes there.
/// `folder` is the project's, or empty. The preset is named `name`, or nearly if that is taken.
void keepBakePreset(Project& project, const QString& folder, const std::string& name,
                    const QString& path, const BakeSettings& settings);

} // namespace dabble
