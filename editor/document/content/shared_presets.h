#pragma once

#include "core/model/assets/project.h"

#include <QString>
#include <QStringList>

namespace dabble {

// The presets that all of a user's projects are offered. Each is a small project in a folder of its
// name, with the prefab of that name and the art that it needs.

QString sharedPresetFolder();

/// By name. The folder is read on the first call, and again by the functions below.
const Assets<Project>& sharedPresets();

/// Returns an error message for each preset that cannot be read.
QStringList reloadSharedPresets();

/// These throw `Error`.
void sharePreset(const Project& project, const std::string& name);
/// Moves the preset's folder under `unshared presets`, so that it is never lost.
void unsharePreset(const std::string& name);

} // namespace dabble
