#pragma once

#include "core/model/assets/project.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// Throws `Error` if the prefab instances among a level's `entities` would take more than
/// `maxInstanceBytes`. A few bytes of JSON expand to a whole copy of a prefab's part.
void requireRoomForInstances(const Project& project, const nlohmann::json& entities);

inline constexpr std::size_t maxInstanceBytes = std::size_t{1} << 30;

} // namespace dabble
