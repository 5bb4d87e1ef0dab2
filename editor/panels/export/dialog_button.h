#pragma once

#include <QBoxLayout>
#include <QPushButton>

namespace dabble {

/// Adds a button that Enter does not press, so that Enter in a field only confirms that field.
template <class Action>
QPushButton* addDialogButton(QBoxLayout& row, const char* name, const QString& text,
                             Action action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, action);
    row.addWidget(button);
    return button;
}

} // namespace dabble
