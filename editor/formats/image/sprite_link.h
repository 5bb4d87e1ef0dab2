#pragma once

#include "core/model/assets/project.h"

#include <QString>

namespace dabble {

/// Writes the sprite's sheet as a PNG, with all that was drawn on it, and makes that file its
/// source. Its frames, pivots, boxes and sequences stay. Throws `Error`.
void linkToNewPng(Project& project, const std::string& name, const QString& path);

} // namespace dabble
