// A form's rows that switch between a plain value and Lua.

#include "core/model/queries/variables.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/rule_editors.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/panels/rules/lua_field.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QToolButton>

namespace dabble {
namespace {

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

} // namespace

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

} // namespace dabble
