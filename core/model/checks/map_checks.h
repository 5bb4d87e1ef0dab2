#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// What is wrong with a level's tiles, its auto-layers and its place in a world: each a path and a
/// cause.
std::vector<std::pair<std::string, std::string>> mapWarnings(const Project& project,
                                                             const Level& level);

} // namespace dabble
