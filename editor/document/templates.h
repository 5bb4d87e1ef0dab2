#pragma once

#include "core/model/project.h"

#include <QStringList>

namespace dabble {

/// What the editor opens when it is given no project.
inline constexpr const char* firstSample = "grotto";

/// One level with nothing in it.
Project emptyProject(const std::string& name);

QStringList sampleNames();
/// Among the program's resources.
QString sampleFolder(const QString& name);

/// Throws `Error` if there is no such sample.
Project loadSample(const QString& name);

} // namespace dabble
