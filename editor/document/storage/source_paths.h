#pragma once

// In an open document an asset's source is an absolute path, which holds through Save As and undo.
// On disk it is relative to the project's real folder, so that the two can move together.

#include "core/model/assets/project.h"

#include <QStringList>

namespace dabble {

Project withAbsoluteSources(Project project, const QString& folder);
Project withRelativeSources(Project project, const QString& folder);

/// Every path that the project's assets remember, each once, in the form that the project has.
QStringList sourcePaths(const Project& project);

/// The project with every asset's source removed.
Project withoutSources(Project project);

} // namespace dabble
