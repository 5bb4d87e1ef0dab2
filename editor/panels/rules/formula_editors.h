#pragma once

#include "editor/panels/inspector/value_editors.h"

namespace dabble {

/// For a `Formula` or a `Formula2`: a number's field, which becomes one for Lua when = is typed.
ValueEditor makeFormulaEditor(const Binding& binding, const Value& sample);

/// For text that is Lua. `mark` stands before the Lua in the property, and is not shown.
ValueEditor makeLuaEditor(const Binding& binding, const std::string& mark = {});

/// For a `VariableValue`: the editor of its kind, and a menu that changes the kind unless
/// `hasFixedKind`.
ValueEditor makeVariableEditor(const Binding& binding, bool hasFixedKind = false);

/// The kinds of variable, each with its name and a first value.
std::vector<std::pair<QString, VariableValue>> variableKinds();
/// A running value, as the editor shows it.
QString textOf(const VariableValue& value);

} // namespace dabble
