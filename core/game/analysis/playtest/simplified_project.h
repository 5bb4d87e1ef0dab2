#pragma once

#include "core/model/assets/project.h"

namespace dabble::playtest {

/// A copy of the project that plays the same and steps faster. It lacks the entities that can
/// affect no player, such as scenery and schools that no rule names.
/// Whatever `expectations` name is kept.
Project simplifiedProject(const Project& project, const std::vector<Expectation>& expectations);

} // namespace dabble::playtest
