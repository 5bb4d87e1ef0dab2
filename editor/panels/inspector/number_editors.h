#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QBoxLayout>

namespace dabble {

/// One editor of several, each of which is shown the whole value.
ValueEditor grouped(QBoxLayout::Direction direction, const std::vector<ValueEditor>& parts);

/// The editor for a number, a vector or a random range, chosen by the type that `sample` holds.
ValueEditor makeNumberEditor(const Binding& binding, const Value& sample);

} // namespace dabble
