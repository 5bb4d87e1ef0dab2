#pragma once

#include <functional>
#include <string>

namespace dabble {

/// `wanted` if it is free, or else the first free one of `wanted_2`, `wanted_3` and so on.
/// A number that it already ends in is counted on from.
std::string uniqueName(const std::string& wanted,
                       const std::function<bool(const std::string&)>& isTaken);

/// The same text for all names that Windows or macOS would take for one file: those that differ
/// only in letter case or in Unicode form.
std::string foldedName(std::string_view name);

} // namespace dabble
