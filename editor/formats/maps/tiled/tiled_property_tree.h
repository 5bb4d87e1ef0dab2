#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace dabble {

/// Adds a plain value to an owner's `properties`, inside the classes and lists that `tiledType`
/// names. `value` has Tiled's `type` and `value`. A class holds `properties`, as in TMX.
void addTiledProperty(nlohmann::json& owner, const std::string& name, const std::string& tiledType,
                      nlohmann::json value);

/// Gives each class within `json` its members as Tiled's JSON does: one object of plain values.
void flattenTiledClasses(nlohmann::json& json);

} // namespace dabble
