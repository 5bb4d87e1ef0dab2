#include "editor/panels/inspector/property_form.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/variables.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/rule_editors.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/panels/rules/lua_field.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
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

/// The same condition as an expression.
std::string luaOf(const Settings& settings, const Comparison& condition) {
    const auto variable = [&](const std::string& name) {
        const VariableName split = splitVariable(settings, name);
        return joinPath(split.owner, "vars") + (isLuaName(split.name)
                                                    ? "." + std::string(split.name)
                                                    : "[" + luaString(split.name) + "]");
    };
    constexpr std::array signs = {" == ", " ~= ", " < ", " <= ", " > ", " >= "};
    if (condition.variable.empty())
        return "true";
    return variable(condition.variable) + signs[static_cast<std::size_t>(condition.is)] +
           numberText(condition.value) +
           (condition.plus.empty() ? "" : " + " + variable(condition.plus));
}

struct RowGroup {
    std::string_view name; ///< Empty for rows with no heading.
    std::vector<const Property*> properties;
};

/// The record's rows in the order in which they are shown.
std::vector<RowGroup> groupsOf(const View& record) {
    std::vector<RowGroup> groups(1);
    for (const Property& property : record.type->properties) {
        const std::string_view name = property.hints.group;
        auto group = std::find_if(groups.begin(), groups.end(),
                                  [&](const RowGroup& each) { return each.name == name; });
        if (group == groups.end())
            group = groups.insert(group, {name, {}});
        if (isRelevant(record, property))
            group->properties.push_back(&property);
    }
    if (groups.size() == 1)
        return groups;
    // Among groups, the name comes first, and a record with a heading of its own last.
    std::vector<const Property*>& first = groups.front().properties;
    std::stable_partition(first.begin(), first.end(),
                          [](const Property* property) { return property->key == "name"; });
    const auto records =
        std::stable_partition(first.begin(), first.end(), [](const Property* property) {
            return property->type->shape != Type::Shape::Record;
        });
    RowGroup last{{}, {records, first.end()}};
    first.erase(records, first.end());
    groups.push_back(std::move(last));
    return groups;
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

bool isGivenByLua(const View& field) {
    if (field.type == typeOf<RuleAction>().property("value")->type) {
        const auto& channels = *static_cast<const std::vector<Formula>*>(field.data);
        return std::any_of(channels.begin(), channels.end(),
                           [](const Formula& f) { return !f.lua.empty(); });
    }
    return field.type->get && field.property->hints.refers == Refers::Entity &&
           !field.property->hints.typed &&
           std::get<std::string>(field.value()).starts_with(formulaMark);
}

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

QToolButton* PropertyForm::addButton(const Binding& list) {
    QToolButton* add = iconButton("add", schemaText(list.property->help));
    add->setObjectName("add " + qt(list.path));
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return add;
}

void PropertyForm::editAt(const Binding& binding, const std::function<void(const Slot&)>& change) {
    m_document.edit(binding.changeText(), [&](Draft& draft) {
        editSubjects(draft, [&](const Slot& subject) { change(subject.find(binding.path)); });
    });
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

int PropertyForm::addHeading(const QString& label, const QString& help) {
    QLabel* heading = plainLabel(label);
    heading->setProperty("role", "subheading");
    heading->setToolTip(help.isEmpty() ? help : plainTip(help));
    const int row = m_grid->rowCount();
    m_grid->addWidget(heading, row, 0, 1, 2);
    return row;
}

bool PropertyForm::addGroup(const std::string& name, const QString& label,
                            const std::vector<std::string>& paths, RowFilter* filter) {
    if (!filter || filter->isNarrowed()) {
        addHeading(label, {});
        return true;
    }
    // The groups of a list's items start folded.
    const bool isOpen = filter->isOpen(name, name.find_first_of("0123456789") == std::string::npos);
    auto* heading = new QPushButton(iconNamed(isOpen ? "chevron_down" : "chevron_right"), {});
    heading->setObjectName((isOpen ? "fold " : "unfold ") + qt(name));
    heading->setProperty("role", "group");
    heading->setAccessibleName(label);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 3);
    connect(heading, &QPushButton::clicked, filter, [=] { filter->toggleGroup(name); });
    m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
        const auto changed =
            isOpen ? 0 : std::count_if(paths.begin(), paths.end(), [&](const std::string& path) {
                return isChanged(subjects, path);
            });
        heading->setText(
            menuText(changed == 0 ? label : tr("%1 (%2 changed)").arg(label).arg(changed)));
    });
    return isOpen;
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

void PropertyForm::addRecord(const std::string& path, const View& record, RowFilter* filter) {
    for (RowGroup& group : groupsOf(record)) {
        std::erase_if(group.properties, [&](const Property* property) {
            return filter && !filter->shows(joinPath(path, property->key));
        });
        std::vector<std::string> paths;
        paths.reserve(group.properties.size());
        for (const Property* property : group.properties)
            paths.push_back(joinPath(path, property->key));
        if (!group.name.empty()) {
            if (paths.empty() || !addGroup(joinPath(path, group.name),
                                           schemaText(std::string(group.name)), paths, filter))
                continue;
            m_headings.emplace_back(group.name, m_grid->rowCount());
            m_grid->setRowStretch(m_grid->rowCount(), 0); // Reserves that row.
        }
        for (const Property* property : group.properties)
            addProperty(path, record, *property, filter);
    }
    if (record.type == &typeOf<Comparison>())
        addLuaSwitch(path, !record.find("expression").isDefault());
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

void PropertyForm::addUnderHeadings(const std::function<QWidget*(std::string_view)>& make) {
    for (const auto& [heading, row] : m_headings)
        if (QWidget* widget = make(heading))
            m_grid->addWidget(widget, row, 0, 1, 3);
}

void PropertyForm::addLuaSwitch(const std::string& path, bool isLua) {
    QToolButton* button = iconButton("formula", tr("Switch between a comparison and Lua"));
    button->setObjectName("lua " + qt(path));
    button->setText(isLua ? tr("Compare a variable") : tr("Write it in Lua"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_grid->addWidget(button, m_grid->rowCount(), 1, Qt::AlignLeft);
    connect(button, &QToolButton::clicked, this, [=, this] {
        const QWidget& holder = lastingHolderOf(*this);
        editAt({&m_document, path, typeOf<Comparison>().property("expression")},
               [&](const Slot& slot) {
                   auto& condition = *static_cast<Comparison*>(slot.data);
                   condition = {.expression =
                                    isLua ? "" : luaOf(m_document.project().settings, condition)};
               });
        focusNewItem(holder, qt(path));
    });
}

void PropertyForm::addAssignment(const Binding& binding, const View& channels) {
    const QString label = schemaText(binding.property->label);
    const bool isLua = isGivenByLua(channels);
    QToolButton* toggle = iconButton("formula", tr("Work it out with Lua"));
    toggle->setObjectName("lua " + qt(binding.path));
    toggle->setCheckable(true);
    toggle->setChecked(isLua);
    toggle->setFixedWidth(buttonWidth);
    connect(toggle, &QToolButton::clicked, this,
            [binding, isLua] { setAssignsByLua(Binding(binding), !isLua); });
    for (std::size_t i = 0; isLua && i < channels.size(); ++i)
        addLeaf({&m_document, joinPath(binding.path, std::to_string(i)), binding.property},
                channels.item(i), i == 0 ? label : QString(), i == 0 ? toggle : new QWidget);
    if (isLua)
        return;
    const ValueEditor editor = makeAssignmentEditor(binding);
    editor.widget->setObjectName(qt(binding.path));
    const int row = addRow(label, *binding.property);
    m_grid->addWidget(editor.widget, row, 1);
    m_grid->addWidget(toggle, row, 2);
    m_refreshers.emplace_back([editor](const std::vector<View>&) { editor.show({}); });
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

void PropertyForm::widenForLua(QWidget* editor, int row) {
    const QList<LuaField*> fields = editor->findChildren<LuaField*>();
    const bool isAllLua = qobject_cast<LuaField*>(editor) != nullptr;
    if (fields.isEmpty() && !isAllLua)
        return;
    const auto place = [=, this] {
        const bool isWide =
            isAllLua || std::any_of(fields.begin(), fields.end(),
                                    [](const LuaField* field) { return !field->isHidden(); });
        m_grid->removeWidget(editor);
        m_grid->addWidget(editor, isWide ? row + 1 : row, isWide ? 0 : 1, 1, isWide ? 3 : 1);
    };
    m_grid->setRowStretch(row + 1, 0); // Reserves that row.
    for (const LuaField* field : fields)
        connect(field, &LuaField::visibilityChanged, editor, place);
    place();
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
