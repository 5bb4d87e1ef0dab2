#pragma once

#include <functional>
#include <string>

namespace dabble {

/// `wanted` if it is free, or else the first free name of `wanted_2`, `wanted_3` and so on. If
/// `wanted` already ends in a number, counting continues from that number.
std::string uniqueName(const std::string& wanted,
                       const std::function<bool(const std::string&)>& isTaken);

/// A key that is equal for names that Windows or macOS would treat as one file: names that differ
/// only in letter case or in Unicode form.
std::string foldedName(std::string_view name);

} // namespace dabble
