#include "editor/panels/inspector/property_form.h"

#include "core/model/assets/prefab.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/rule_editors.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>

namespace dabble {

PropertyForm::PropertyForm(Document& document)
    : m_document(document), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(8, 4, 2, 6);
    m_grid->setHorizontalSpacing(3);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, buttonWidth);
}

PropertyForm::PropertyForm(Document& document, const std::string& path, const View& record,
                           RowFilter* filter)
    : PropertyForm(document) {
    addRecord(path, record, filter);
    skipRevertButtons();
}

PropertyForm::PropertyForm(Document& document, const View& subject,
                           const std::vector<std::pair<std::string, QString>>& rows,
                           RowFilter& filter)
    : PropertyForm(document) {
    for (const auto& [path, label] : rows) {
        const int row = m_grid->rowCount();
        const std::string owner(splitPath(path).first);
        addProperty(owner, owner.empty() ? subject : contentOf(subject.find(owner)),
                    *subject.find(path).property, &filter);
        static_cast<QLabel*>(m_grid->itemAtPosition(row, 0)->widget())->setText(label);
    }
    skipRevertButtons();
}

void PropertyForm::skipRevertButtons() {
    // Tab goes from value to value. On the way, a typed space would press a revert button.
    for (QToolButton* button : findChildren<QToolButton*>(QRegularExpression("^revert ")))
        setTabOrder(previousInFocusChain(), button);
}

int PropertyForm::labelWidth() const {
    return fontMetrics().averageCharWidth() * 18;
}

void PropertyForm::editAt(const Binding& binding, const std::function<void(const Slot&)>& change) {
    m_document.edit(binding.changeText(), [&](Draft& draft) {
        editSubjects(draft, [&](const Slot& subject) { change(subject.find(binding.path)); });
    });
}

bool PropertyForm::isChanged(const std::vector<View>& subjects, const std::string& path) const {
    for (std::size_t i = 0; i < subjects.size(); ++i)
        if (m_inherited[i]
                ? isOverridden(*static_cast<const Entity*>(subjects[i].data), *m_inherited[i], path)
                : !subjects[i].find(path).isDefault())
            return true;
    return false;
}

void PropertyForm::refresh(const std::vector<View>& subjects) {
    m_inherited.assign(subjects.size(), {});
    for (std::size_t i = 0; i < subjects.size() && subjects[i].type == &typeOf<Entity>(); ++i)
        if (const auto& entity = *static_cast<const Entity*>(subjects[i].data);
            !entity.prefab.empty())
            m_inherited[i] = inheritedBy(m_document.project(), entity);
    for (const auto& refresher : m_refreshers)
        refresher(subjects);
}

int PropertyForm::addRow(const QString& label, const Property& property) {
    QLabel* name = plainLabel(label);
    name->setToolTip(plainTip(schemaText(property.help)));
    name->setWordWrap(true);
    name->setFixedWidth(labelWidth());
    const int row = m_grid->rowCount();
    m_grid->addWidget(name, row, 0);
    return row;
}

void PropertyForm::offerFavourite(const std::string& path, int row, RowFilter& filter) {
    const bool isFavourite = RowFilter::isFavourite(path);
    QToolButton* button =
        iconButton(isFavourite ? "favourite_on" : "favourite",
                   isFavourite ? tr("Unpin this row") : tr("Pin this row at the top"));
    button->setObjectName("favourite " + qt(path));
    button->setFixedWidth(buttonWidth);
    m_grid->addWidget(button, row, 3);
    connect(button, &QToolButton::clicked, &filter,
            [path, &filter] { filter.toggleFavourite(path); });
}

void PropertyForm::addProperty(const std::string& path, const View& record,
                               const Property& property, RowFilter* filter) {
    const Binding binding{&m_document, joinPath(path, property.key), &property};
    const View field = record.field(property);
    const int firstRow = m_grid->rowCount();
    const bool isOfRule = record.type == &typeOf<Rule>() || record.type == &typeOf<RuleAction>();
    if (isOfRule && property.key == "value") {
        addAssignment(binding, field);
    } else if (field.type->shape == Type::Shape::Leaf) {
        // A required property has no useful default, so it gets no revert button.
        addLeaf(binding, field, schemaText(property.label),
                property.hints.required ? new QWidget : revertButton(binding));
        if (const int row = m_grid->rowCount(); isGivenByLua(field)) {
            QWidget* lua = placeEditor(binding, makeLuaEditor(binding, {formulaMark}), row, 1);
            lua->setObjectName("lua " + qt(binding.path));
            widenForLua(lua, row);
        }
        if (filter && filter->isChoosingFavourites())
            offerFavourite(binding.path, firstRow, *filter);
    } else if (field.type->shape == Type::Shape::List) {
        if (!isOfRule) // The rule's sentence shows its lists.
            addList(binding, field);
    } else {
        std::vector<std::string> paths;
        paths.reserve(field.type->properties.size());
        for (const Property& part : field.type->properties)
            paths.push_back(joinPath(binding.path, part.key));
        const bool isOpen = addGroup(binding.path, schemaText(property.label), paths, filter);
        m_grid->itemAtPosition(firstRow, 0)
            ->widget()
            ->setToolTip(plainTip(schemaText(property.help)));
        if (isOpen)
            addRecord(binding.path, field, filter);
    }
}

QWidget* PropertyForm::placeEditor(const Binding& binding, const ValueEditor& editor, int row,
                                   int column) {
    editor.widget->setObjectName(qt(binding.path));
    editor.widget->setAccessibleName(schemaText(binding.property->label));
    editor.widget->setToolTip(plainTip(schemaText(binding.property->help)));
    m_grid->addWidget(editor.widget, row, column);
    m_refreshers.emplace_back([editor, path = binding.path](const std::vector<View>& subjects) {
        std::vector<Value> values;
        values.reserve(subjects.size());
        for (const View& subject : subjects)
            if (const View leaf = contentOf(subject.find(path)))
                values.push_back(leaf.value());
        if (!values.empty())
            editor.show(values);
    });
    return editor.widget;
}

void PropertyForm::addLeaf(const Binding& binding, const View& leaf, const QString& label,
                           QWidget* button) {
    const int row = addRow(label, *binding.property);
    widenForLua(placeEditor(binding, makeEditor(binding, *leaf.type), row, 1), row);
    m_grid->addWidget(button, row, 2);
    markOverride(m_grid->itemAtPosition(row, 0)->widget(), binding.path);
}

void PropertyForm::markOverride(QWidget* name, const std::string& path) {
    m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
        const bool inherited = !subjects.front().find(path).overridden.value_or(true);
        const bool overrides = m_inherited.front() && isChanged(subjects, path);
        name->setForegroundRole(overrides   ? QPalette::Link
                                : inherited ? QPalette::PlaceholderText
                                            : QPalette::WindowText);
    });
}

QWidget* PropertyForm::revertButton(const Binding& binding) {
    QToolButton* button =
        iconButton("revert", tr("Revert %1").arg(schemaText(binding.property->label)));
    button->setObjectName("revert " + qt(binding.path));
    button->setFixedWidth(buttonWidth);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    connect(button, &QToolButton::clicked, this, [this, binding] {
        m_document.edit(
            tr("Revert %1").arg(schemaText(binding.property->label)), [&](Draft& draft) {
                if (!binding.isKeyed(draft) || binding.property->type->shape != Type::Shape::Leaf)
                    return revertSubjects(draft, binding.path);
                Draft reverted = draft;
                revertSubjects(reverted, binding.path);
                const View initial =
                    subjectsOf(reverted.project, reverted.selection).front().find(binding.path);
                binding.store(draft, [&](Value& value) { value = initial.value(); });
            });
    });
    m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
        // A list has its own buttons, and needs this one only to revert to its prefab's list.
        const bool isList = binding.property->type->shape == Type::Shape::List;
        button->setVisible((!isList || m_inherited.front()) && isChanged(subjects, binding.path));
    });
    return button;
}

} // namespace dabble
