#pragma once

#include "core/model/assets/project.h"
#include "core/model/schema/problem.h"

namespace dabble {

/// Finds the errors and warnings of a loaded project. File paths are relative to its folder.
std::vector<Problem> checkProject(const Project& project);

/// Whether the project has the replay, the sprite or the entity that `bake` names.
bool hasSubject(const Project& project, const BakeSettings& bake);

/// The problems of one replay, which need not be part of the project.
std::vector<Problem> checkReplay(const Project& project, const Replay& replay,
                                 const std::string& file);

/// Throws the first problem that is an error.
void requireNoErrors(const std::vector<Problem>& problems);

} // namespace dabble
