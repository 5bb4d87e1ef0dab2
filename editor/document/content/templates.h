#pragma once

#include "core/model/assets/project.h"

#include <QStringList>

namespace dabble {

/// What the editor opens when it is given no project.
inline constexpr const char* firstSample = "grotto";

/// A project with one empty level.
Project emptyProject(const std::string& name);

/// The project with a fresh, unique id, as for a new game.
Project withNewId(Project project);
/// The project with the id that it is saved with: its own, or else one made from its title.
Project withId(Project project);

QStringList sampleNames();
/// The sample's folder in the program's resources.
QString sampleFolder(const QString& name);

/// Throws `Error` if there is no such sample.
Project loadSample(const QString& name);

} // namespace dabble
