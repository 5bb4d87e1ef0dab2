#include "editor/panels/rules/formula_editors.h"

#include "core/model/scripts/lua_tokens.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/number_editors.h"
#include "editor/panels/rules/lua_field.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QToolButton>

namespace dabble {
namespace {

struct FormulaEditors {
    Q_DECLARE_TR_FUNCTIONS(dabble::FormulaEditors)
};

using FormulaLens = Formula& (*)(Value&);

ValueEditor formulaEditor(const Binding& binding, const QString& prefix, FormulaLens lens) {
    auto* number = new NumberField(binding.property->hints, prefix);
    number->setAccessibleName((schemaText(binding.property->label) + " " + prefix).trimmed());
    connectEdits(number, *binding.document, binding.changeText(),
                 [=](Draft& draft, double entered) {
                     binding.store(draft, [&](Value& value) { lens(value) = entered; });
                 });
    auto* lua = new LuaField(
        *binding.document, prefix, binding.changeText(),
        [=](Draft& draft, const std::string& text) {
            binding.store(draft, [&](Value& value) {
                const auto plain =
                    LuaToken{LuaToken::Kind::Number, text.empty() ? "0" : std::string_view(text)}
                        .number();
                lens(value) = plain ? Formula(text.empty() ? lens(value).number : *plain)
                                    : Formula::ofLua(text);
            });
        });
    QToolButton* toggle =
        iconButton("formula", FormulaEditors::tr("Work it out with Lua, or type = in the field"));
    toggle->setCheckable(true);
    toggle->setFocusPolicy(Qt::NoFocus);

    auto* widget = new QWidget;
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (QWidget* part : std::initializer_list<QWidget*>{number, lua, toggle})
        layout->addWidget(part, part == toggle ? 0 : 1, Qt::AlignTop);

    const auto showAs = [=](bool isLua) {
        lua->setVisible(isLua);
        number->setVisible(!isLua);
        toggle->setChecked(isLua);
        widget->setFocusProxy(isLua ? static_cast<QWidget*>(lua) : number);
    };
    const auto isLua = std::make_shared<bool>();
    const auto beginLua = [=](const QString& text) {
        number->setModified(false);
        lua->show();
        lua->beginTyping(text);
        showAs(true);
    };
    showAs(false);
    QObject::connect(number, &QLineEdit::textEdited, lua, [=](const QString& text) {
        if (text.startsWith(formulaMark))
            beginLua(text.mid(1));
    });
    QObject::connect(toggle, &QToolButton::clicked, lua, [=](bool on) {
        if (on)
            return beginLua({});
        lua->clearFocus();
        binding.edit([&](Value& value) { lens(value).lua.clear(); });
        showAs(false);
    });
    QObject::connect(lua, &LuaField::finished, lua, [=] { showAs(*isLua); });
    return {widget, [=](const std::vector<Value>& values) {
                const auto formula = commonPart(values, [&](Value copy) { return lens(copy); });
                *isLua = formula && !formula->lua.empty();
                number->setValue(formula ? std::optional(formula->number) : std::nullopt);
                if (*isLua || !lua->isBeingTyped() || !binding.document->hasGesture())
                    lua->showLua(formula ? formula->lua : "");
                showAs(*isLua || lua->isBeingTyped());
            }};
}

/// The editor of one kind of variable, which sees the value as a `T`.
template <class T>
ValueEditor kindEditor(const Binding& binding, const Hints& hints, const Type& type,
                       T (*read)(const VariableValue&), VariableValue (*write)(T)) {
    const auto property = std::make_shared<Property>(*binding.property);
    property->hints = hints;
    const auto access = [binding, property, read,
                         write](Draft& draft, const std::function<void(Value&)>& change) {
        binding.store(draft, [&](Value& value) {
            Value plain = read(std::get<VariableValue>(value));
            change(plain);
            value = write(std::get<T>(plain));
        });
    };
    const ValueEditor editor =
        makeEditor({binding.document, binding.path, property.get(), access}, type);
    editor.widget->setAccessibleName(schemaText(property->label));
    return {editor.widget, [editor, read](const std::vector<Value>& values) {
                std::vector<Value> plain;
                plain.reserve(values.size());
                for (const Value& value : values)
                    plain.emplace_back(read(std::get<VariableValue>(value)));
                editor.show(plain);
            }};
}

/// In the order of `VariableKind`.
std::vector<ValueEditor> kindEditors(const Binding& binding) {
    const auto typeAt = [](const char* key) -> const Type& {
        return *typeOf<Rule>().property(key)->type;
    };
    const auto text = [](const VariableValue& value) { return value.text; };
    return {kindEditor<double>(
                binding, binding.property->hints, typeAt("interval"),
                [](const VariableValue& value) { return value.number; },
                [](double number) { return VariableValue(number); }),
            kindEditor<bool>(
                binding, {}, typeAt("once"),
                [](const VariableValue& value) { return value.number != 0; },
                VariableValue::ofFlag),
            kindEditor<std::string>(binding, {}, typeAt("label"), text, VariableValue::ofText),
            kindEditor<std::string>(binding, {.refers = Refers::Entity}, typeAt("label"), text,
                                    VariableValue::ofEntity)};
}

} // namespace

ValueEditor makeFormulaEditor(const Binding& binding, const Value& sample) {
    if (std::holds_alternative<Formula>(sample))
        return formulaEditor(binding, {},
                             [](Value& value) -> Formula& { return std::get<Formula>(value); });
    return grouped(
        QBoxLayout::TopToBottom,
        {formulaEditor(binding, "x",
                       [](Value& value) -> Formula& { return std::get<Formula2>(value).x; }),
         formulaEditor(binding, "y",
                       [](Value& value) -> Formula& { return std::get<Formula2>(value).y; })});
}

ValueEditor makeLuaEditor(const Binding& binding, const std::string& mark) {
    auto* field = new LuaField(
        *binding.document, {}, binding.changeText(), [=](Draft& draft, const std::string& lua) {
            binding.store(draft, [&](Value& value) { value = lua.empty() ? lua : mark + lua; });
        });
    return {field, [=](const std::vector<Value>& values) {
                field->showLua(commonPart(values, [&](const Value& value) {
                    const auto& text = std::get<std::string>(value);
                    return text.substr(std::min(mark.size(), text.size()));
                }));
            }};
}

ValueEditor makeVariableEditor(const Binding& binding, bool hasFixedKind) {
    const std::vector<ValueEditor> editors = kindEditors(binding);
    auto* widget = new QWidget;
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (const ValueEditor& editor : editors)
        layout->addWidget(editor.widget, 1);
    if (!hasFixedKind) {
        QToolButton* kind =
            iconButton("chevron_down", FormulaEditors::tr("What kind of value it holds"));
        kind->setPopupMode(QToolButton::InstantPopup);
        kind->setMenu(new QMenu(kind));
        for (const auto& [name, first] : variableKinds())
            kind->menu()->addAction(name, kind, [binding, blank = first] {
                binding.edit([&](Value& value) {
                    if (std::get<VariableValue>(value).kind != blank.kind)
                        value = blank;
                });
            });
        layout->addWidget(kind);
    }
    return {widget, [=](const std::vector<Value>& values) {
                const auto shown =
                    static_cast<std::size_t>(std::get<VariableValue>(values.front()).kind);
                for (std::size_t i = 0; i < editors.size(); ++i) {
                    editors[i].widget->setVisible(i == shown);
                    editors[i].show(i == shown ? values : std::vector<Value>{VariableValue()});
                }
                widget->setFocusProxy(editors[shown].widget);
            }};
}

std::vector<std::pair<QString, VariableValue>> variableKinds() {
    return {{FormulaEditors::tr("Number"), 0},
            {FormulaEditors::tr("True or false"), VariableValue::ofFlag(false)},
            {FormulaEditors::tr("Text"), VariableValue::ofText({})},
            {FormulaEditors::tr("Entity"), VariableValue::ofEntity({})}};
}

QString textOf(const VariableValue& value) {
    if (value.kind == VariableKind::Number)
        return QLocale().toString(std::round(value.number * 1000) / 1000, 'f',
                                  QLocale::FloatingPointShortest);
    if (value.kind == VariableKind::Entity && value.text.empty())
        return "nil";
    return qt(value.shown()).simplified();
}

} // namespace dabble
