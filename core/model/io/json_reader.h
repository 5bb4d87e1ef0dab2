#pragma once

#include "core/model/schema/schema.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// Like the other functions here, throws `Error` with a place and a cause; the caller adds the
/// file.

nlohmann::json parseJson(std::string_view text);
/// None if the text is anything but a number.
std::optional<double> numberInJson(std::string_view text);

/// Reads `json` into `slot`. Properties that `json` does not mention keep their values.
void readJson(const nlohmann::json& json, const Slot& slot, const std::string& place);

/// Replaces what is at `path`, which may end inside a value, as `velocity.x` does.
void assignJson(const Slot& root, std::string_view path, std::string_view jsonText);

/// `assignJson` for a value that was valid once. It does nothing if the path has gone since.
void reassignJson(const Slot& root, std::string_view path, std::string_view jsonText);

/// The JSON at any path that `assignJson` takes. A record leaves out its defaults.
std::string jsonAt(const View& root, std::string_view path);

/// None if no variable can hold it.
std::optional<VariableValue> variableValueOf(const nlohmann::json& json);

} // namespace dabble
