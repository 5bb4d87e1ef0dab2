#pragma once

#include "editor/panels/inspector/value_editors.h"

namespace dabble {

/// The editor for multi-line text, or for a property that names an entity, a property, a timeline,
/// a variable or a key. The editor's widget is null for any other property.
ValueEditor makeRuleEditor(const Binding& binding);

/// The editor for the `value` of an action that sets a property: the target property's own editor.
ValueEditor makeAssignmentEditor(const Binding& binding);
/// Turns each number of that `value` into Lua, or back.
void setAssignsByLua(const Binding& binding, bool on);

} // namespace dabble
