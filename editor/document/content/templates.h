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
/// The small games that a new project can start from, in the order in which they are offered.
inline QStringList templateNames() {
    return {"platformer", "swimmer", "top-down"};
}

/// The folder of a sample or a template, in the program's resources.
QString sampleFolder(const QString& name);

/// Throws `Error` if there is no such sample or template.
Project loadSample(const QString& name);

/// A project with an id of its own, from "empty", a template or a sample. All but a sample take
/// `title`.
Project newProjectFrom(const QString& name, const std::string& title);

} // namespace dabble
