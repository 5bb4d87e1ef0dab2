#include "editor/panels/inspector/number_editors.h"

#include "editor/document/text.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QToolButton>

namespace dabble {
namespace {

/// Finds one part of a value.
template <class Part> using Lens = std::function<Part&(Value&)>;

template <class Part> auto commonThrough(const Lens<Part>& lens, const std::vector<Value>& values) {
    return commonPart(values, [&](Value copy) { return lens(copy); });
}

NumberField* boundField(const Binding& binding, const Hints& hints, const QString& prefix,
                        const std::function<void(Value&, double)>& store) {
    auto* field = new NumberField(hints, prefix);
    field->setAccessibleName((schemaText(binding.property->label) + " " + prefix).trimmed());
    connectEdits(field, *binding.document, binding.changeText(),
                 [binding, store](Draft& draft, double number) {
                     binding.store(draft, [&](Value& value) { store(value, number); });
                 });
    return field;
}

template <class Number>
ValueEditor plainEditor(const Binding& binding, const QString& prefix, const Lens<Number>& lens) {
    Hints hints = binding.property->hints;
    hints.whole = hints.whole || std::is_same_v<Number, int>;
    NumberField* field = boundField(binding, hints, prefix, [lens](Value& value, double number) {
        lens(value) = static_cast<Number>(number);
    });
    return {field, [=](const std::vector<Value>& values) {
                field->setValue(commonThrough(lens, values));
            }};
}

/// One field for a fixed number, and a second once the button beside it makes it random.
ValueEditor rangeEditor(const Binding& binding, const QString& prefix, const Lens<Range>& lens) {
    QToolButton* random = iconButton(
        "random", QCoreApplication::translate("inspector", "Random, between two values"));
    random->setCheckable(true);
    const Hints& hints = binding.property->hints;
    NumberField* low = boundField(binding, hints, prefix, [=](Value& value, double number) {
        Range& range = lens(value);
        range = {number, random->isChecked() ? std::max(number, range.max) : number};
    });
    NumberField* high = boundField(binding, hints, {}, [=](Value& value, double number) {
        Range& range = lens(value);
        range = {std::min(number, range.min), number};
    });
    high->hide();
    QObject::connect(random, &QToolButton::toggled, high, [=](bool on) {
        high->setVisible(on);
        low->setUnitShown(!on);
    });
    QObject::connect(random, &QToolButton::clicked, random, [=](bool on) {
        if (!on)
            binding.edit([&](Value& value) { lens(value) = Range(lens(value).at(0.5)); });
    });

    // The button stays down between its click and the first change, and while a field is changing.
    const auto showRandom = [=, wasRandom =
                                    std::make_shared<bool>()](const std::vector<Value>& values) {
        const bool isRandom = std::any_of(values.begin(), values.end(),
                                          [&](Value value) { return !lens(value).isFixed(); });
        if (isRandom || (*wasRandom && !binding.document->hasGesture()))
            random->setChecked(*wasRandom = isRandom);
    };
    const Lens<double> min = [lens](Value& value) -> double& { return lens(value).min; };
    const Lens<double> max = [lens](Value& value) -> double& { return lens(value).max; };
    return grouped(QBoxLayout::LeftToRight,
                   {{low, [=](const auto& values) { low->setValue(commonThrough(min, values)); }},
                    {high, [=](const auto& values) { high->setValue(commonThrough(max, values)); }},
                    {random, showRandom}});
}

ValueEditor sizeEditor(const Binding& binding) {
    const Lens<Range> height = [](Value& value) -> Range& {
        auto& size = std::get<RandomSize>(value);
        return size.height ? *size.height : size.width;
    };
    const ValueEditor heightEditor = rangeEditor(binding, "y", height);
    auto* separate = new QCheckBox(QCoreApplication::translate("inspector", "Separate height"));
    separate->setFocusPolicy(Qt::TabFocus);
    QObject::connect(separate, &QCheckBox::clicked, separate, [binding](bool on) {
        binding.edit([on](Value& value) {
            auto& size = std::get<RandomSize>(value);
            size.height = on ? std::optional(size.height.value_or(size.width)) : std::nullopt;
        });
    });
    const auto showSeparate = [=](const std::vector<Value>& values) {
        separate->setChecked(std::all_of(values.begin(), values.end(), [](const Value& value) {
            return std::get<RandomSize>(value).height.has_value();
        }));
        heightEditor.widget->setVisible(separate->isChecked());
    };
    return grouped(
        QBoxLayout::TopToBottom,
        {rangeEditor(binding, {}, [](Value& v) -> Range& { return std::get<RandomSize>(v).width; }),
         heightEditor,
         {separate, showSeparate}});
}

template <class Whole> Whole& whole(Value& value) {
    return std::get<Whole>(value);
}

template <class Whole, auto Member> auto& partOf(Value& value) {
    return std::get<Whole>(value).*Member;
}

} // namespace

ValueEditor grouped(QBoxLayout::Direction direction, const std::vector<ValueEditor>& parts) {
    auto* widget = new QWidget;
    auto* layout = new QBoxLayout(direction, widget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const ValueEditor& part : parts)
        layout->addWidget(part.widget);
    widget->setFocusProxy(parts.front().widget);
    return {widget, [parts](const std::vector<Value>& values) {
                for (const ValueEditor& part : parts)
                    part.show(values);
            }};
}

ValueEditor makeNumberEditor(const Binding& binding, const Value& sample) {
    if (std::holds_alternative<int>(sample))
        return plainEditor<int>(binding, {}, whole<int>);
    if (std::holds_alternative<double>(sample))
        return plainEditor<double>(binding, {}, whole<double>);
    if (std::holds_alternative<Vec2>(sample))
        return grouped(QBoxLayout::LeftToRight,
                       {plainEditor<double>(binding, "x", partOf<Vec2, &Vec2::x>),
                        plainEditor<double>(binding, "y", partOf<Vec2, &Vec2::y>)});
    if (std::holds_alternative<Range>(sample))
        return rangeEditor(binding, {}, whole<Range>);
    if (std::holds_alternative<Range2>(sample))
        return grouped(QBoxLayout::TopToBottom,
                       {rangeEditor(binding, "x", partOf<Range2, &Range2::x>),
                        rangeEditor(binding, "y", partOf<Range2, &Range2::y>)});
    return sizeEditor(binding);
}

} // namespace dabble
