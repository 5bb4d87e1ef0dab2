#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/document.h"

class QWidget;

namespace dabble {

/// Connects an editor widget to one property of the selection.
struct Binding {
    Document* document = nullptr;
    std::string path;
    const Property* property = nullptr;
    /// Optional. Applies a change to values that are not at `path` in the selection.
    std::function<void(Draft&, const std::function<void(Value&)>&)> access{};

    /// The label of the undo step.
    QString changeText() const;
    /// Whether the timeline is recording, so that a change becomes a key.
    bool isKeyed(const Draft& draft) const;
    /// Applies `change` to the value of each selected object. While the timeline is recording, the
    /// result is stored as a key instead.
    void store(Draft& draft, const std::function<void(Value&)>& change) const;
    void edit(const std::function<void(Value&)>& change) const;
};

struct ValueEditor {
    QWidget* widget = nullptr;
    /// Updates the widget. Takes one value for each selected object.
    std::function<void(const std::vector<Value>&)> show;
};

/// Unwraps an optional, giving an empty view if it is unset. Any other view is returned unchanged.
View contentOf(const View& view);

/// The widget for a leaf of the schema.
ValueEditor makeEditor(const Binding& binding, const Type& type);

/// The result of `part` if it is the same for all of `values`, or else none. `values` must not be
/// empty.
template <class Part> auto commonPart(const std::vector<Value>& values, Part part) {
    std::optional common = part(values.front());
    for (const Value& value : values)
        if (common && part(value) != *common)
            common.reset();
    return common;
}

} // namespace dabble
