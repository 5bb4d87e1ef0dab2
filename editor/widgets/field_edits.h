#pragma once

#include "editor/document/document.h"

namespace dabble {

/// Makes a `NumberField` or a `ColorField` edit the document: an entry is one undo step, and so is
/// a whole scrub. `change(draft, value)` stores the value.
template <class Field, class Store>
void connectEdits(Field* field, Document& document, const QString& text, Store change) {
    const auto gesture = std::make_shared<std::optional<Gesture>>();
    using Number = std::conditional_t<requires { field->openPicker(); }, Color, double>;
    QObject::connect(field, &Field::entered, field, [=, &document](Number value) {
        document.edit(text, [&](Draft& draft) { change(draft, value); });
    });
    QObject::connect(field, &Field::scrubStarted, field,
                     [=, &document] { gesture->emplace(document, text); });
    QObject::connect(field, &Field::scrubbed, field, [=](Number value) {
        if (*gesture)
            (*gesture)->update([&](Draft& draft) { change(draft, value); });
    });
    QObject::connect(field, &Field::scrubFinished, field, [=](bool kept) {
        if (*gesture && kept)
            (*gesture)->commit();
        gesture->reset();
    });
}

} // namespace dabble
