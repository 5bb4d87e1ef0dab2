#pragma once

#include "editor/document/draft.h"

namespace dabble {

/// Gives the selected entities, or the selected prefab, a variable with a name like `wanted`.
/// Returns its name.
std::string addEntityVariable(Draft& draft, const std::string& wanted, const VariableValue& start);

/// Renames a variable or a custom property of theirs, and updates its uses. A name that is taken
/// gets a number.
void renameEntityVariable(Draft& draft, const std::string& old, const std::string& wanted);

/// `wanted`, with a number if the first subject has a custom property or a variable of that name.
std::string freeVariableName(const Draft& draft, const std::string& wanted);

/// Adds a script with a name like `wanted`, and with some code to start from. Returns its name.
std::string addScript(Project& project, const std::string& wanted);

} // namespace dabble
