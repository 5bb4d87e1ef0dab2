#pragma once

#include "core/model/project.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// A few words make an instance, which is a whole copy of its prefab's part. Throws `Error` if
/// those among a level's `entities` would take more than `maxInstanceBytes`.
void requireRoomForInstances(const Project& project, const nlohmann::json& entities);

inline constexpr std::size_t maxInstanceBytes = std::size_t{1} << 30;

} // namespace dabble
