#pragma once

#include "core/model/queries/variables.h"

namespace dabble {

/// JSON pairs and not an object, since a variable may have any name.
std::string variablesJson(const Variables& variables);

/// Throws `Error`.
Variables readVariables(std::string_view json);

/// `readVariables`, for which text that is damaged counts as empty.
Variables storedVariables(std::string_view stored);

} // namespace dabble
