#include "editor/panels/auto_layers/tile_rule_form.h"

#include "core/model/schema/schema.h"
#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace dabble {

TileRuleForm::TileRuleForm(Document& document, std::function<TileRule*(Draft&)> find)
    : m_document(document), m_find(std::move(find)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(4, 0, 4, 0);
    form->setSpacing(3);
    for (const Property& property : typeOf<TileRule>().properties) {
        if (property.hints.hidden)
            continue;
        QWidget* editor = makeEditor(property);
        QLabel* label = plainLabel(schemaText(property.label));
        editor->setObjectName("tile rule " + qt(property.key));
        editor->setAccessibleName(label->text());
        for (QWidget* widget : QList<QWidget*>{label, editor})
            widget->setToolTip(plainTip(schemaText(property.help)));
        form->addRow(label, editor);
        if (property.key.starts_with("noise_"))
            m_refreshers.emplace_back(
                [=](const TileRule& rule) { form->setRowVisible(editor, rule.noise); });
    }
}

QWidget* TileRuleForm::makeNumber(const Property& property, double Vec2::* axis) {
    Hints hints = property.hints;
    const bool isWhole = std::holds_alternative<int>(View::of(TileRule()).field(property).value());
    hints.whole = hints.whole || isWhole;
    auto* field = new NumberField(hints);
    field->setUnitShown(false);
    field->setAccessibleName(schemaText(property.label));
    connectEdits(field, m_document, tr("Change Rule"),
                 [=, this, &property](Draft& draft, double number) {
                     TileRule* rule = m_find(draft);
                     if (!rule)
                         return;
                     Value value = isWhole ? Value(static_cast<int>(number)) : Value(number);
                     if (axis) {
                         value = View::of(*rule).field(property).value();
                         std::get<Vec2>(value).*axis = number;
                     }
                     Slot::of(*rule).field(property).set(value);
                 });
    m_refreshers.emplace_back([=, &property](const TileRule& rule) {
        const Value value = View::of(rule).field(property).value();
        field->setValue(axis      ? std::get<Vec2>(value).*axis
                        : isWhole ? std::get<int>(value)
                                  : std::get<double>(value));
    });
    return field;
}

QWidget* TileRuleForm::makeEditor(const Property& property) {
    const auto valueIn = [&property](const TileRule& rule) {
        return View::of(rule).field(property).value();
    };
    const auto store = [this, &property](auto value) {
        m_document.edit(tr("Change Rule"), [&](Draft& draft) {
            if (TileRule* rule = m_find(draft))
                Slot::of(*rule).field(property).set(value);
        });
    };
    if (std::holds_alternative<bool>(valueIn({}))) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [=](bool on) { store(on); });
        m_refreshers.emplace_back(
            [=](const TileRule& rule) { box->setChecked(std::get<bool>(valueIn(rule))); });
        return box;
    }
    if (!property.type->choices.empty()) {
        auto* box = new ChoiceBox;
        for (const auto& choice : property.type->choices)
            box->addItem(schemaText(labelFor(choice)));
        connect(box, &QComboBox::activated, this, [=](int row) { store(row); });
        m_refreshers.emplace_back(
            [=](const TileRule& rule) { box->setCurrentIndex(std::get<int>(valueIn(rule))); });
        return box;
    }
    if (!std::holds_alternative<Vec2>(valueIn({})))
        return makeNumber(property, nullptr);
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(makeNumber(property, &Vec2::x));
    row->addWidget(makeNumber(property, &Vec2::y));
    return pair;
}

void TileRuleForm::showRule(const TileRule& rule) {
    for (const auto& refresh : m_refreshers)
        refresh(rule);
}

} // namespace dabble
