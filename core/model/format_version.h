#pragma once

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// Removes `format` from a whole file's JSON. Throws `Error` if it is newer than `formatVersion`.
void takeFormatVersion(nlohmann::json& json);

} // namespace dabble
