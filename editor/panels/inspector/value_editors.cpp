#include "editor/panels/inspector/value_editors.h"

#include "core/model/queries/animation_rules.h"
#include "core/model/queries/box_names.h"
#include "editor/document/edits/art/key_recording.h"
#include "editor/document/lua_completion.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/item_section.h"
#include "editor/panels/inspector/number_editors.h"
#include "editor/panels/inspector/rule_editors.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/field_edits.h"

#include <QApplication>
#include <QCheckBox>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace dabble {
namespace {

template <class T> std::optional<T> commonValue(const std::vector<Value>& values) {
    return commonPart(values, [](const Value& value) { return std::get<T>(value); });
}

QString mixedText() {
    return QCoreApplication::translate("inspector", "mixed");
}

ValueEditor flagEditor(const Binding& binding) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [binding](bool on) { binding.edit([on](Value& value) { value = on; }); });
    return {box, [box](const std::vector<Value>& values) {
                const auto on = commonValue<bool>(values);
                box->setTristate(!on);
                box->setCheckState(on.value_or(false) ? Qt::Checked : Qt::Unchecked);
                if (!on)
                    box->setCheckState(Qt::PartiallyChecked);
            }};
}

ValueEditor choiceEditor(const Binding& binding, const Type& type) {
    auto* box = new ChoiceBox;
    box->setPlaceholderText(mixedText());
    box->setMaxVisibleItems(24);
    for (const char* choice : type.choices)
        box->addItem(schemaText(labelFor(choice)));
    for (std::size_t i = 0; i < type.choiceHelp.size(); ++i)
        box->setItemData(static_cast<int>(i), schemaText(type.choiceHelp[i]), Qt::ToolTipRole);
    QObject::connect(box, &QComboBox::activated, box, [binding](int index) {
        binding.edit([index](Value& value) { value = index; });
    });
    return {box, [box](const std::vector<Value>& values) {
                box->setCurrentIndex(commonValue<int>(values).value_or(-1));
            }};
}

std::vector<std::string> boxNamesFor(const Document& document) {
    const Project& project = document.project();
    std::vector<std::string> names;
    const Entity* entity = subjectEntity(project, document.selection());
    for (const std::string& shown :
         entity ? spritesAbove(*entity, document.level().entities) : names)
        if (const Sprite* sprite = findAsset(project.sprites, shown))
            for (std::string& name : boxNamesOf(*sprite))
                if (std::ranges::count(names, name) == 0)
                    names.push_back(std::move(name));
    return names;
}

std::vector<std::string> namesFor(const Document& document, Refers kind, const std::string& path) {
    const Project& project = document.project();
    if (kind == Refers::Box || kind == Refers::Point)
        return boxNamesFor(document);
    if (kind != Refers::Sequence)
        return project.names(kind);
    const Sprite* sprite =
        findAsset(project.sprites, selectedSprite(project, document.selection()));
    std::vector<std::string> motions = sprite ? motionsOf(*sprite) : std::vector<std::string>();

    // An attack may go by the sequence of the entity's parent.
    const Entity* entity = subjectEntity(project, document.selection());
    const Entity* parent = entity && (path.starts_with("hazard.") || path.starts_with("weapons."))
                               ? document.level().find(entity->parent)
                               : nullptr;
    if (const Sprite* worn =
            parent && parent->sprite ? findAsset(project.sprites, parent->sprite->name) : nullptr)
        for (const std::string& motion : motionsOf(*worn))
            if (std::count(motions.begin(), motions.end(), motion) == 0)
                motions.push_back(motion);
    return motions;
}

ValueEditor referenceEditor(const Binding& binding) {
    auto* box = new ChoiceBox;
    box->setPlaceholderText(mixedText());
    QObject::connect(box, &QComboBox::activated, box, [binding, box](int index) {
        const std::string name = index == 0 ? "" : box->itemText(index).toStdString();
        binding.edit([&](Value& value) { value = name; });
    });
    return {box, [binding, box](const std::vector<Value>& values) {
                QStringList items{QCoreApplication::translate("inspector", "(none)")};
                for (const std::string& name :
                     namesFor(*binding.document, binding.property->hints.refers, binding.path))
                    items += qt(name);
                const auto name = commonValue<std::string>(values);
                if (name && !name->empty() && !items.contains(qt(*name)))
                    items += qt(*name); // Still list a name that is missing.
                box->setItems(items, name ? std::max<qsizetype>(0, items.indexOf(qt(*name))) : -1);
            }};
}

/// Chooses one of the entity's emitters by its name.
ValueEditor sourceEditor(const Binding& binding) {
    auto* box = new ChoiceBox;
    box->setPlaceholderText(QCoreApplication::translate("inspector", "(none)"));
    QObject::connect(box, &QComboBox::activated, box, [binding](int index) {
        binding.edit([index](Value& value) { value = index; });
    });
    return {box, [binding, box](const std::vector<Value>& values) {
                const View list =
                    subjectsOf(binding.document->project(), binding.document->selection())
                        .front()
                        .find("emitters");
                QStringList titles;
                for (std::size_t i = 0; i < list.size(); ++i)
                    titles += titleOfItem(list, i);
                const int source = commonValue<int>(values).value_or(-1);
                box->setItems(titles, source < titles.size() ? source : -1);
            }};
}

/// Has a field for a name complete those that the project has already.
void offerNames(QLineEdit& line, const Binding& binding) {
    auto* names = new QStringListModel(&line);
    line.setCompleter(new QCompleter(names, &line));
    // The names are those from before the typing, which would otherwise offer itself.
    QObject::connect(qApp, &QApplication::focusChanged, &line,
                     [=, &line](QWidget* /*old*/, QWidget* now) {
                         if (now == &line && !binding.document->hasGesture())
                             names->setStringList(namesInUse(binding.document->project(),
                                                             binding.property->hints.refers));
                     });
    QObject::connect(line.completer(), qOverload<const QString&>(&QCompleter::activated), &line,
                     &QLineEdit::textEdited);
}

ValueEditor textEditor(const Binding& binding) {
    auto* line = new QLineEdit;
    // Typing is a gesture, so that unfinished text reaches the project and its recovery copy.
    struct Typing {
        std::optional<Gesture> gesture;
        QString before;
        QString stored; ///< It may differ from what is typed, as a name that is taken does.

        bool isActive() const { return gesture && gesture->isActive(); }
    };
    const auto typing = std::make_shared<Typing>();
    QObject::connect(line, &QLineEdit::textEdited, line, [=](const QString& text) {
        if (!typing->isActive()) {
            typing->before = typing->stored;
            typing->gesture.emplace(*binding.document, binding.changeText());
        }
        if (text == typing->before && !line->isUndoAvailable()) // All of the typing was undone.
            return typing->gesture->cancel();
        typing->gesture->update([&](Draft& draft) {
            binding.store(draft, [&](Value& value) { value = text.toStdString(); });
        });
    });
    if (const Refers kind = binding.property->hints.refers;
        kind == Refers::Tag || kind == Refers::Message || kind == Refers::Rule)
        offerNames(*line, binding);
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        line->setText(typing->stored); // This also leaves the next undo to the document.
        if (typing->gesture)
            typing->gesture->commit();
    });
    const QString blank =
        binding.property->hints.refers == Refers::Tag && binding.path.starts_with("rules.")
            ? QCoreApplication::translate("inspector", "(the player)")
            : QString();
    return {line, [=](const std::vector<Value>& values) {
                const auto text = commonValue<std::string>(values);
                typing->stored = qt(text.value_or(""));
                if (!typing->isActive() && line->text() != typing->stored)
                    line->setText(typing->stored);
                line->setPlaceholderText(text ? blank : mixedText());
            }};
}

ValueEditor colorEditor(const Binding& binding) {
    auto* field = new ColorField;
    connectEdits(field, *binding.document, binding.changeText(),
                 [binding](Draft& draft, Color color) {
                     binding.store(draft, [color](Value& value) { value = color; });
                 });
    return {field, [field](const std::vector<Value>& values) {
                field->setValue(commonValue<Color>(values));
            }};
}

} // namespace

View contentOf(const View& view) {
    if (!view || view.type->shape != Type::Shape::Optional)
        return view;
    return view.size() > 0 ? view.item(0) : View();
}

QString Binding::changeText() const {
    return QCoreApplication::translate("inspector", "Change %1").arg(schemaText(property->label));
}

bool Binding::isKeyed(const Draft& draft) const {
    return !access && document->keyRecording() &&
           hasKeyableSubjects(draft, *document->keyRecording());
}

void Binding::store(Draft& draft, const std::function<void(Value&)>& change) const {
    if (access) {
        access(draft, change);
        return;
    }
    if (isKeyed(draft)) {
        if (const QString reason = keySubjects(draft, *document->keyRecording(), path, change);
            !reason.isEmpty())
            emit document->explained(reason);
        return;
    }
    editSubjects(draft, [&](const Slot& subject) {
        // A field that loses the focus may emit its edit after the selection has changed.
        const View current =
            contentOf(View{subject.type, subject.data, subject.type->defaults}.find(path));
        if (!current)
            return;
        Value value = current.value();
        change(value);
        subject.find(path).content().set(value);
    });
}

void Binding::edit(const std::function<void(Value&)>& change) const {
    document->edit(changeText(), [&](Draft& draft) { store(draft, change); });
}

ValueEditor makeEditor(const Binding& binding, const Type& type) {
    const Value sample = type.get(type.defaults);
    if (!type.choices.empty())
        return choiceEditor(binding, type);
    if (std::holds_alternative<bool>(sample))
        return flagEditor(binding);
    if (std::holds_alternative<Color>(sample))
        return colorEditor(binding);
    if (std::holds_alternative<Formula>(sample) || std::holds_alternative<Formula2>(sample))
        return makeFormulaEditor(binding, sample);
    if (std::holds_alternative<VariableValue>(sample))
        return makeVariableEditor(binding);
    if (binding.property == typeOf<Entity>().property("emitters")->type->item->property("source"))
        return sourceEditor(binding);
    if (binding.property->hints.lua)
        return makeLuaEditor(binding);
    if (const ValueEditor special = makeRuleEditor(binding); special.widget)
        return special;
    if (std::holds_alternative<std::string>(sample))
        return binding.property->hints.refers == Refers::Nothing || binding.property->hints.typed
                   ? textEditor(binding)
                   : referenceEditor(binding);
    return makeNumberEditor(binding, sample);
}

} // namespace dabble
