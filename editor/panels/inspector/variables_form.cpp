#include "editor/panels/inspector/variables_form.h"

#include "core/model/assets/prefab.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace dabble {
namespace {

const Entity* entityIn(const View& subject) {
    return subject.type == &typeOf<Entity>() ? static_cast<const Entity*>(subject.data) : nullptr;
}

template <class List> bool hasName(const List& list, const std::string& name) {
    return std::any_of(list.begin(), list.end(),
                       [&](const auto& item) { return item.name == name; });
}

/// The names of parameters that no variable and no custom property of the entity stands in for.
std::vector<std::string> parametersOf(const Project& project, const Entity& entity) {
    std::vector<std::string> names = variableNamesOf(project, entity);
    std::erase_if(names, [&](const std::string& name) {
        return hasName(entity.variables, name) || hasName(entity.properties, name);
    });
    return names;
}

bool isInherited(const Project& project, const Entity& entity, const std::string& name) {
    const Entity* prototype = prototypeOf(project, entity);
    return prototype &&
           (hasName(prototype->variables, name) || hasName(prototype->properties, name));
}

bool differsFromPrefab(const Project& project, const Entity& entity, const std::string& name) {
    const Entity* prototype = prototypeOf(project, entity);
    return prototype &&
           startValueOf(project, entity, name) != startValueOf(project, *prototype, name);
}

} // namespace

std::string VariablesForm::shapeOf(const Project& project, const View& subject) {
    const Entity* entity = entityIn(subject);
    if (!entity)
        return {};
    std::string shape;
    for (const std::string& name : parametersOf(project, *entity)) {
        const Hints hints = hintsOfVariable(project, *entity, name);
        const ScriptParameter* declared = declarationOf(project, *entity, name);
        shape += name + ' ' + numberText(hints.min) + ' ' + numberText(hints.max) + ' ' +
                 numberText(hints.step) + (declared ? declared->help + ';' : ",");
    }
    for (const EntityVariable& variable : entity->variables)
        shape += isInherited(project, *entity, variable.name) ? variable.name + ';' : ",";
    for (const CustomProperty& property : entity->properties)
        shape += isInherited(project, *entity, property.name) ? property.name + ';' : ",";
    return shape;
}

VariablesForm::VariablesForm(Document& document, const View& subject) : PropertyForm(document) {
    const Entity* entity = entityIn(subject);
    if (entity) {
        for (const std::string& name : parametersOf(document.project(), *entity))
            addParameter(*entity, name);
        addNamedItems(subject.find("variables"), entity);
    }
    addNamedItems(subject.find("properties"), entity);
    addMenu(subject.find("properties"), entity != nullptr);
    m_made = plainLabel();
    m_made->setObjectName("running variables");
    m_made->setProperty("isLive", true);
    m_made->setForegroundRole(QPalette::Link);
    m_made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_grid->addWidget(m_made, m_grid->rowCount(), 0, 1, 4);
}

void VariablesForm::addRunningValue(const std::string& name, int row) {
    QLabel* label = m_running.emplace_back(name, plainLabel()).second;
    label->setObjectName("now " + qt(name));
    label->setProperty("isLive", true);
    label->setToolTip(tr("Its value in the game now"));
    label->setForegroundRole(QPalette::Link);
    label->setFixedWidth(fontMetrics().averageCharWidth() * 8);
    m_grid->addWidget(label, row, 3);
}

void VariablesForm::addParameter(const Entity& entity, const std::string& name) {
    const Project& project = m_document.project();
    const ScriptParameter* declared = declarationOf(project, entity, name);
    const auto property = std::make_shared<Property>(*typeOf<EntityVariable>().property("start"));
    property->label = name;
    property->hints = hintsOfVariable(project, entity, name);
    const auto access = [name, property](Draft& draft, const std::function<void(Value&)>& change) {
        const Project before = draft.project;
        editSubjectEntities(draft, [&](Entity& own) {
            Value value = startValueOf(before, own, name).value_or(VariableValue());
            change(value);
            setStartValue(before, own, name,
                          std::get<VariableValue>(limited(value, property->hints)));
        });
    };
    const int row = addRow(qt(name), *property);
    QWidget* label = m_grid->itemAtPosition(row, 0)->widget();
    label->setToolTip(plainTip(!declared ? tr("No script declares this parameter any more.")
                                         : qt(declared->help)));
    const ValueEditor editor =
        makeVariableEditor({&m_document, "vars", property.get(), access}, true);
    editor.widget->setObjectName("vars." + qt(name));
    m_grid->addWidget(editor.widget, row, 1);

    QToolButton* revert = iconButton("revert", tr("Revert %1").arg(qt(name)));
    revert->setObjectName("revert vars." + qt(name));
    revert->setFixedWidth(buttonWidth);
    m_grid->addWidget(revert, row, 2);
    connect(revert, &QToolButton::clicked, this, [=, this] {
        m_document.edit(tr("Revert %1").arg(qt(name)), [&](Draft& draft) {
            editSubjectEntities(draft, [&](Entity& own) {
                for (AttachedScript& script : own.scripts)
                    std::erase_if(script.parameters,
                                  [&](const EntityVariable& given) { return given.name == name; });
            });
        });
    });
    addRunningValue(name, row);
    m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
        const Project& now = m_document.project();
        std::vector<Value> values;
        values.reserve(subjects.size());
        for (const View& subject : subjects)
            values.emplace_back(
                startValueOf(now, *entityIn(subject), name).value_or(VariableValue()));
        editor.show(values);
        const Entity& first = *entityIn(subjects.front());
        const bool isStored =
            std::any_of(first.scripts.begin(), first.scripts.end(),
                        [&](const AttachedScript& own) { return hasName(own.parameters, name); });
        const Entity* prototype = prototypeOf(now, first);
        const bool isOwn = !prototype || !startValueOf(now, *prototype, name);
        revert->setVisible(isOwn ? isStored : differsFromPrefab(now, first, name));
        label->setForegroundRole(
            !isOwn && differsFromPrefab(now, first, name) ? QPalette::Link : QPalette::WindowText);
    });
}

void VariablesForm::addName(const Binding& binding, const std::string& name, const Entity* entity,
                            int row) {
    if (entity && isInherited(m_document.project(), *entity, name)) {
        QLabel* label = plainLabel(qt(name));
        label->setFixedWidth(labelWidth());
        label->setToolTip(tr("Its prefab gives it this name."));
        m_grid->addWidget(label, row, 0);
        m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
            const bool differs =
                differsFromPrefab(m_document.project(), *entityIn(subjects.front()), name);
            label->setForegroundRole(differs ? QPalette::Link : QPalette::WindowText);
            if (const QLayoutItem* revert = m_grid->itemAtPosition(row, 2))
                revert->widget()->setVisible(differs);
        });
        return;
    }
    Binding renaming = binding;
    renaming.access = [path = binding.path](Draft& draft,
                                            const std::function<void(Value&)>& change) {
        const View old = subjectsOf(draft.project, draft.selection).front().find(path);
        if (!old)
            return;
        Value value = old.value();
        const std::string before = std::get<std::string>(value);
        change(value);
        const std::string& wanted = std::get<std::string>(value);
        if (subjectEntity(draft.project, draft.selection))
            renameEntityVariable(draft, before, wanted);
        else if (!wanted.empty() && wanted != before) {
            const std::string unique = freeVariableName(draft, wanted);
            editSubjects(draft, [&](const Slot& subject) { subject.find(path).set(unique); });
        }
    };
    placeEditor(binding, makeEditor(renaming, *binding.property->type), row, 0)
        ->setFixedWidth(labelWidth());
}

void VariablesForm::addNamedItems(const View& list, const Entity* entity) {
    const Binding whole{&m_document, list.property->key, list.property};
    for (std::size_t i = 0; i < list.size(); ++i) {
        const int row = m_grid->rowCount();
        const std::string path = joinPath(whole.path, std::to_string(i));
        const auto name = std::get<std::string>(list.item(i).find("name").value());
        for (const Property& field : list.type->item->properties) {
            const Binding binding{&m_document, joinPath(path, field.key), &field};
            if (const View held = contentOf(list.item(i).field(field)); field.hints.required)
                addName(binding, name, entity, row);
            else if (held && !field.hints.hidden)
                placeEditor(binding, makeEditor(binding, *held.type), row, 1);
        }
        // An item that is taken from an instance comes back as its prefab has it.
        auto* remove = static_cast<QToolButton*>(removeButton(whole, i));
        m_grid->addWidget(remove, row, 2);
        if (!entity)
            continue;
        if (isInherited(m_document.project(), *entity, name)) {
            remove->setIcon(iconNamed("revert"));
            remove->setToolTip(plainTip(tr("Revert %1").arg(qt(name))));
        }
        addRunningValue(name, row);
        m_refreshers.emplace_back(
            [this, path, place = m_running.size() - 1](const std::vector<View>& subjects) {
                m_running[place].first =
                    std::get<std::string>(subjects.front().find(path + ".name").value());
            });
    }
}

void VariablesForm::addMenu(const View& properties, bool isEntity) {
    const Binding whole{&m_document, properties.property->key, properties.property};
    QToolButton* add = addButton(whole);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    m_grid->addWidget(add, m_grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
    QMenu* menu = add->menu();
    if (isEntity) {
        for (const auto& [title, first] : variableKinds())
            menu->addAction(title, this,
                            [this, start = first] {
                                const QWidget& holder = lastingHolderOf(*this);
                                Document& document = m_document;
                                document.edit(tr("Add Variable"), [&](Draft& draft) {
                                    addEntityVariable(draft, "value", start);
                                });
                                const std::size_t count =
                                    subjectEntity(document.project(), document.selection())
                                        ->variables.size();
                                focusNewItem(holder, QString("variables.%1").arg(count - 1));
                            })
                ->setObjectName(QString("add variable %1").arg(static_cast<int>(first.kind)));
        menu->addSeparator();
        menu = menu->addMenu(tr("Custom property"));
    }
    for (const Property& field : std::span(properties.type->item->properties).subspan(1)) {
        if (field.hints.hidden)
            continue;
        menu->addAction(schemaText(field.label), this,
                        [this, whole, &field] { addProperty(whole, field); })
            ->setObjectName("add property " + qt(field.key));
    }
}

void VariablesForm::addProperty(const Binding& list, const Property& kind) {
    const QWidget& holder = lastingHolderOf(*this);
    std::size_t index = 0;
    m_document.edit(list.changeText(), [&](Draft& draft) {
        const std::string name = freeVariableName(draft, kind.key);
        index = subjectsOf(draft.project, draft.selection).front().find(list.path).size();
        editSubjects(draft, [&](const Slot& subject) {
            const Slot item = subject.find(list.path).append();
            item.find("name").set(name);
            const Slot value = item.field(kind).content();
            if (value.type == &typeOf<Color>())
                value.set(white);
        });
    });
    focusNewItem(holder, QString("properties.%1").arg(index));
}

void VariablesForm::showRunning(const Variables& running) {
    constexpr qsizetype mostLines = 20;
    Variables rest = running;
    for (const auto& [name, label] : m_running) {
        const auto found = running.find(name);
        label->setText(fontMetrics().elidedText(found == running.end() ? "" : textOf(found->second),
                                                Qt::ElideRight, label->width()));
        rest.erase(name);
    }
    QStringList lines;
    for (const auto& [name, value] : rest)
        if (lines.size() < mostLines)
            lines += qt(name).simplified() + " = " + textOf(value).left(80);
    m_made->setText(lines.join('\n'));
    m_made->setVisible(!lines.isEmpty());
}

} // namespace dabble
