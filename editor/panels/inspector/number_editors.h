#pragma once

#include "editor/panels/inspector/value_editors.h"

namespace dabble {

/// The editor for a number, a vector or a random range, chosen by the type that `sample` holds.
ValueEditor makeNumberEditor(const Binding& binding, const Value& sample);

} // namespace dabble
