#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace dabble {

/// A map in Tiled's JSON, written as TMX.
std::string writeTmx(const nlohmann::json& map);

} // namespace dabble
