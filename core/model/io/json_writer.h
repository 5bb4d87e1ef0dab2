#pragma once

#include "core/model/schema/schema.h"

#include <set>

namespace dabble {

/// Keys, each with its value as finished JSON.
using JsonEntries = std::vector<std::pair<std::string, std::string>>;

std::string jsonString(std::string_view text);
std::string jsonValue(const VariableValue& value);

/// JSON laid out to merge in git: the schema's order, one property a line, defaults left out.
/// `depth` is the indentation level of the first line.
std::string jsonText(const View& view, int depth = 0);

/// JSON for only the properties at `paths`, defaults included. List items are keyed by index, and
/// `null` removes a component or an override.
std::string jsonPatch(const View& view, const std::set<std::string>& paths, int depth);

/// A whole file: the record, between entries that the schema does not cover. An entry of `tail`
/// with a property's key is written in that property's place.
std::string jsonFile(const JsonEntries& head, const View& record, const JsonEntries& tail);

/// A list with each of `items` on a line of its own.
std::string jsonLines(const std::vector<std::string>& items, int depth);

} // namespace dabble
