#pragma once

#include "core/model/project.h"

#include <QString>

namespace dabble {

/// The project's, and for each format that has none, one that is not saved until it is changed.
/// They are in order of format.
std::vector<ExportPreset> offeredPresets(const Project& project);

/// The one of that name, which is saved from now on if it was only offered.
ExportPreset& editPreset(Project& project, const std::string& name);

std::string freePresetName(const Project& project, const std::string& wanted);

QString titleOf(ExportFormat format);
QString descriptionOf(ExportFormat format);

} // namespace dabble
