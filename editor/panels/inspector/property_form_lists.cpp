// A form's rows for a list, with the buttons that add, remove and move its items.

#include "editor/document/text.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace dabble {
namespace {

void scrollIntoView(QWidget& editor) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QWidget* above = editor.parentWidget(); above; above = above->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(above))
            area->ensureWidgetVisible(&editor, 0, 4 * editor.height());
}

/// A usable starting value for a new item of `list`.
Value nextItem(const Project& project, const View& list) {
    if (const Refers refers = list.property->hints.refers; refers != Refers::Nothing) {
        const std::vector<std::string> names = project.names(refers);
        return names.empty() ? std::string() : names.front();
    }
    const Type& item = *list.type->item;
    Value value = list.size() > 0 ? list.item(list.size() - 1).value() : item.get(item.defaults);
    if (auto* point = std::get_if<Vec2>(&value))
        point->x += 1;
    return value;
}

} // namespace

const QWidget& lastingHolderOf(const QWidget& form) {
    const QWidget* holder = &form;
    while (!holder->isWindow() && !qobject_cast<const QScrollArea*>(holder))
        holder = holder->parentWidget();
    return *holder;
}

void focusNewItem(const QWidget& holder, const QString& path) {
    for (QWidget* editor : holder.findChildren<QWidget*>()) {
        if (editor->objectName() != path && !editor->objectName().startsWith(path + '.'))
            continue;
        if (auto* keyButton = qobject_cast<QPushButton*>(editor))
            keyButton->setChecked(true);
        else if ((qobject_cast<QLineEdit*>(editor) && !editor->inherits("dabble::NumberField")) ||
                 editor->inherits("dabble::LuaField"))
            editor->setFocus(Qt::TabFocusReason);
        // Queued, since the new rows have no places yet.
        QMetaObject::invokeMethod(
            editor, [editor] { scrollIntoView(*editor); }, Qt::QueuedConnection);
        return;
    }
}

QToolButton* PropertyForm::addButton(const Binding& list) {
    QToolButton* add = iconButton("add", schemaText(list.property->help));
    add->setObjectName("add " + qt(list.path));
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return add;
}

QWidget* PropertyForm::removeButton(const Binding& list, std::size_t index) {
    QToolButton* remove = iconButton("remove", tr("Remove"));
    remove->setObjectName("remove " + qt(joinPath(list.path, std::to_string(index))));
    remove->setFixedWidth(buttonWidth);
    connect(remove, &QToolButton::clicked, this,
            [=, this] { editAt(list, [index](const Slot& items) { items.erase(index); }); });
    return remove;
}

QWidget* PropertyForm::raiseButton(const Binding& list, std::size_t index) {
    QToolButton* button = iconButton("chevron_up", tr("Move up"));
    button->setObjectName("raise " + qt(joinPath(list.path, std::to_string(index))));
    button->setFixedWidth(buttonWidth);
    connect(button, &QToolButton::clicked, this, [=, this] {
        editAt(list, [index](const Slot& items) {
            const std::size_t spare = items.type->size(items.data);
            items.append();
            for (const auto& [to, from] :
                 {std::pair(spare, index), {index, index - 1}, {index - 1, spare}})
                items.type->item->assign(items.type->editAt(items.data, to),
                                         items.type->at(items.data, from));
            items.erase(spare);
        });
    });
    return button;
}

void PropertyForm::addList(const Binding& binding, const View& list) {
    const QString label = schemaText(binding.property->label);
    const bool ofRecords = list.type->item->shape == Type::Shape::Record;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string path = joinPath(binding.path, std::to_string(i));
        if (ofRecords) {
            const int row = addHeading(tr("%1 (%2 of %3)").arg(label).arg(i + 1).arg(list.size()),
                                       schemaText(binding.property->help));
            m_grid->addWidget(removeButton(binding, i), row, 2);
            if (i > 0)
                m_grid->addWidget(raiseButton(binding, i), row, 1, Qt::AlignRight);
            addRecord(path, list.item(i));
        } else {
            addLeaf({&m_document, path, binding.property}, list.item(i), i == 0 ? label : QString(),
                    removeButton(binding, i));
        }
    }

    QToolButton* add = addButton(binding);
    const std::size_t count = list.size();
    connect(add, &QToolButton::clicked, this, [=, this] {
        const QWidget& holder = lastingHolderOf(*this);
        editAt(binding, [this, ofRecords](const Slot& items) {
            if (ofRecords) {
                items.append();
                return;
            }
            const Value item =
                nextItem(m_document.project(), {items.type, items.data, nullptr, items.property});
            items.append().set(item);
        });
        focusNewItem(holder, qt(joinPath(binding.path, std::to_string(count))));
    });
    const int row = addRow(list.size() == 0 || ofRecords ? label : QString(), *binding.property);
    m_grid->addWidget(add, row, 1, Qt::AlignLeft);
    m_grid->addWidget(revertButton(binding), row, 2);
}

} // namespace dabble
