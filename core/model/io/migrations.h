#pragma once

// The one place where files of older formats are brought up to date. Every JSON file of a project,
// a recovery copy or a bundle passes through `upgradeFile` before it is read.

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string_view>

namespace dabble {

/// Rewrites the JSON of one file from one format to the next. `path` is the file's place in its
/// project or bundle, such as `levels/cove.json`.
using Migration = void (*)(nlohmann::json& json, std::string_view path);

/// The nth migration leads from format n + 1 to format n + 2.
std::span<const Migration> migrations();

/// Removes `format` from a whole file's JSON, and runs the `steps` that the file still needs. A
/// file without `format` is of format 1. Throws `Error` for a file that is newer than `steps`
/// reach.
void upgradeFile(nlohmann::json& json, std::string_view path,
                 std::span<const Migration> steps = migrations());

} // namespace dabble
