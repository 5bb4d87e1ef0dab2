#pragma once

#include "core/model/schema.h"
#include "editor/document/document.h"

class QWidget;

namespace dabble {

/// A property of whatever is selected.
struct Binding {
    Document* document = nullptr;
    std::string path;
    const Property* property = nullptr;
    /// Applies a change to the values, if they are not at `path` in what is selected.
    std::function<void(Draft&, const std::function<void(Value&)>&)> access{};

    /// For the undo step.
    QString changeText() const;
    /// Whether the timeline is recording, so that a change becomes a key.
    bool isKeyed(const Draft& draft) const;
    /// Applies `change` to the value of each selected thing, or keys the result.
    void store(Draft& draft, const std::function<void(Value&)>& change) const;
    void edit(const std::function<void(Value&)>& change) const;
};

struct ValueEditor {
    QWidget* widget = nullptr;
    /// Takes one value for each selected thing.
    std::function<void(const std::vector<Value>&)> show;
};

/// What an optional holds, which may be nothing. Any other view gives itself.
View contentOf(const View& view);

/// The widget for a leaf of the schema.
ValueEditor makeEditor(const Binding& binding, const Type& type);

/// What `part` gives for every one of `values`; none if they disagree.
template <class Part> auto commonPart(const std::vector<Value>& values, Part part) {
    std::optional common = part(values.front());
    for (const Value& value : values)
        if (common && part(value) != *common)
            common.reset();
    return common;
}

} // namespace dabble
