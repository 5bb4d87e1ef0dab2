#include "editor/panels/inspector/rule_editors.h"

#include "core/host/key_names.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/queries/keying.h"
#include "core/model/queries/links.h"
#include "core/model/rules/rule_types.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/lua_completion.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/preview/keyboard.h"
#include "editor/widgets/choice_box.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace dabble {
namespace {

struct RuleEditors {
    Q_DECLARE_TR_FUNCTIONS(dabble::RuleEditors)
};

/// The record that holds the property, in the first selected object. Empty if the record is gone.
View parentRecordOf(const Binding& binding) {
    const Document& document = *binding.document;
    const Entity* entity = subjectEntity(document.project(), document.selection());
    const View root =
        entity ? View::of(*entity) : subjectsOf(document.project(), document.selection()).front();
    const View holder = root.find(splitPath(binding.path).first);
    return holder ? contentOf(holder) : View();
}

const RuleAction* ruleActionOf(const Binding& binding) {
    const View holder = parentRecordOf(binding);
    return holder && holder.type == &typeOf<RuleAction>()
               ? static_cast<const RuleAction*>(holder.data)
               : nullptr;
}

/// The entities that a link can name: the selected prefab's parts, or else the level's entities.
const std::vector<Shared<Entity>>& linkableEntities(const Document& document) {
    const auto& asset = document.selection().asset;
    const Prefab* prefab = asset && asset->kind == Refers::Prefab
                               ? findAsset(document.project().prefabs, asset->name)
                               : nullptr;
    return prefab ? prefab->parts : document.level().entities;
}

/// An entity like the one that a target means, if that is only known in play. `path` is an
/// action's.
const Entity* likelyTarget(const Document& document, const Entity& owner, const std::string& path,
                           const std::string& target) {
    const Project& project = document.project();
    const Rule& rule = owner.rules[qt(path).section('.', 1, 1).toUInt()];
    std::string tag = uses(rule.when, "tag") && target != thePlayer ? rule.tag : "";
    bool isPassed = false;
    forEachAction(rule.actions, qt(path).section('.', 0, 2).toStdString(),
                  [&](const RuleAction& action, const std::string& at) {
                      isPassed = isPassed || at == path;
                      if (!isPassed && target == theSpawned && uses(action.kind, "prefab"))
                          tag = action.prefab;
                      if (target == theOther && uses(action.kind, "tag") &&
                          path.starts_with(at + '.'))
                          tag = action.tag;
                  });
    for (const Shared<Entity>& entity : document.level().entities)
        if (matchesTag(*entity, tag))
            return entity.get();
    for (const auto& [name, prefab] : project.prefabs)
        if (name == tag || matchesTag(*prefab->parts.front(), tag))
            return prefab->parts.front().get();
    return &owner;
}

/// The entity that the rule action targets, or one like it. Null if there is none.
const Entity* actionTargetOf(const Binding& binding) {
    const Document& document = *binding.document;
    const RuleAction* ruleAction = ruleActionOf(binding);
    if (!ruleAction)
        return nullptr;
    const Entity& owner = *subjectEntity(document.project(), document.selection());
    const std::string& target = ruleAction->target;
    if (target.starts_with('.') || target.starts_with(formulaMark))
        return likelyTarget(document, owner, std::string(splitPath(binding.path).first), target);
    return linkedEntity(linkableEntities(document), owner, target);
}

/// Each choice's value, and its label.
using Choices = std::vector<std::pair<std::string, QString>>;

/// What naming no entity means. `isOfAction` is set for whom an action acts on.
QString noTargetText(const Binding& binding, bool arrives, bool isOfAction) {
    if (arrives)
        return RuleEditors::tr("(the level's start)");
    if (isOfAction)
        return binding.property->key == "receiver" ? RuleEditors::tr("(every entity)")
                                                   : RuleEditors::tr("(itself)");
    if (binding.path.starts_with("joints."))
        return RuleEditors::tr("(the world)");
    return binding.path == "inflow.liquid" ? RuleEditors::tr("(the first that flows)")
                                           : RuleEditors::tr("(none)");
}

Choices targetChoices(const Binding& binding) {
    const View holder = parentRecordOf(binding);
    const RuleAction* ruleAction = ruleActionOf(binding);
    const bool arrives =
        ruleAction ? uses(ruleAction->kind, "level") : binding.path.starts_with("door.");
    // A rule that sets a follower's target chooses among what that follower could.
    const bool assigns = ruleAction && binding.path.ends_with(".value");
    const std::string& key = binding.property->key;
    Choices choices = {{"", noTargetText(binding, arrives, ruleAction && !assigns)}};
    if (ruleAction && key == "towards")
        choices.front() = {std::string(thePointer), RuleEditors::tr("(the pointer)")};
    if (!arrives && ruleAction && !assigns) {
        choices.emplace_back(std::string(theOther),
                             RuleEditors::tr("(the other, which set it off)"));
        choices.emplace_back(std::string(theSpawned), RuleEditors::tr("(the spawned)"));
        const auto held = std::get<std::string>(holder.find(key).value());
        choices.emplace_back(held.starts_with(formulaMark) ? held : "=self",
                             RuleEditors::tr("(by Lua)"));
    }
    const bool expects = holder && holder.type == &typeOf<Expectation>();
    if (expects && binding.property->key == "who")
        choices.front().second = RuleEditors::tr("(the player)");
    if (!arrives && !expects && key != "liquid")
        choices.emplace_back(std::string(thePlayer), RuleEditors::tr("(the player)"));
    const Level* level = holder && (arrives || expects)
                             ? findAsset(binding.document->project().levels,
                                         std::get<std::string>(holder.find("level").value()))
                             : nullptr;
    if (const Project& project = binding.document->project(); expects && !level)
        level = findAsset(project.levels,
                          project.replays.at(binding.document->selection().asset->name)->level);
    const std::size_t first = choices.size();
    for (const Shared<Entity>& entity :
         level ? level->entities : linkableEntities(*binding.document))
        if (key != "liquid" || entity->liquid)
            choices.emplace_back(entity->id, qt(entity->id));
    std::sort(choices.begin() + static_cast<std::ptrdiff_t>(first), choices.end());
    return choices;
}

/// The variables of entities that the property may name, such as `self.hits`.
void addEntityVariables(const Binding& binding, Choices& choices) {
    const Document& document = *binding.document;
    const Entity* entity = subjectEntity(document.project(), document.selection());
    if (!entity || binding.path.starts_with("rhythm."))
        return;
    const auto add = [&](const std::string& name) { choices.emplace_back(name, qt(name)); };
    for (const std::string& name : variableNamesOf(document.project(), *entity))
        add("self." + name);
    if (const Entity* player =
            linkedEntity(document.level().entities, *entity, std::string(thePlayer)))
        for (const std::string& name : variableNamesOf(document.project(), *player))
            add("player." + name);
    const View holder = parentRecordOf(binding);
    if (holder.type != &typeOf<RuleAction>() && holder.type != &typeOf<Comparison>())
        return;
    const QStringList names = namesInUse(document.project(), Refers::EntityVariable);
    for (const char* owner : {"other.", "spawned."})
        for (const QString& name : names)
            add(owner + name.toStdString());
}

/// The sprite whose sequences an action may play.
const Sprite* spriteOfTarget(const Binding& binding) {
    const Entity* target = actionTargetOf(binding);
    return target && target->sprite
               ? findAsset(binding.document->project().sprites, target->sprite->name)
               : nullptr;
}

Choices choicesFor(const Binding& binding) {
    const Refers kind = binding.property->hints.refers;
    if (kind == Refers::Entity)
        return targetChoices(binding);
    Choices choices = {{"", RuleEditors::tr("(none)")}};
    if (kind == Refers::Timeline)
        for (const Sequence& timeline : binding.document->level().timelines)
            choices.emplace_back(timeline.name, qt(timeline.name));
    for (const std::string& name : binding.document->project().names(kind))
        choices.emplace_back(name, qt(name));
    if (kind == Refers::Variable)
        addEntityVariables(binding, choices);
    if (const Sprite* sprite = kind == Refers::Sequence ? spriteOfTarget(binding) : nullptr)
        for (const std::string& motion : motionsOf(*sprite))
            choices.emplace_back(motion, qt(motion));
    else if (kind == Refers::Sequence || kind == Refers::Layer)
        for (const QString& name : namesInUse(binding.document->project(), kind))
            choices.emplace_back(name.toStdString(), name);
    if (const Entity* aim = kind == Refers::Path ? actionTargetOf(binding) : nullptr) {
        const View root = View::of(*aim);
        root.walk("", [&](const std::string& path, const View& view) {
            if (view.type->get && !path.starts_with("rules.") && keyable(root, path))
                choices.emplace_back(path, qt(path));
        });
    }
    return choices;
}

/// Has Set variable begin with a value of the kind that its variable holds.
void fitAmount(Draft& draft, const Binding& binding, const std::string& name) {
    const RuleAction* action = ruleActionOf(binding);
    if (!action || !entryOf(action->kind).takesAnyValue || binding.property->key != "variable" ||
        !action->amount.lua.empty())
        return;
    const VariableName split = splitVariable(draft.project.settings, name);
    auto start = split.owner.empty()
                     ? std::nullopt
                     : startValueOf(draft.project, *subjectEntity(draft.project, draft.selection),
                                    split.name);
    for (const Variable& variable : draft.project.settings.variables)
        start = variable.name == name ? variable.start : start;
    if (!start || start->kind == VariableKind::Number)
        return;
    constexpr std::array examples = {"", "true", "\"text\"", "other"};
    editSubjects(draft, [&](const Slot& subject) {
        subject.find(joinPath(splitPath(binding.path).first, "amount"))
            .set(Formula::ofLua(examples[static_cast<std::size_t>(start->kind)]));
    });
}

void askForVariable(const Binding& binding, QWidget* parent, bool isOwn) {
    const std::string name =
        QInputDialog::getText(parent, RuleEditors::tr("New Variable"), RuleEditors::tr("Name:"))
            .trimmed()
            .toStdString();
    if (name.empty())
        return;
    binding.document->edit(binding.changeText(), [&](Draft& draft) {
        const auto names = draft.project.names(Refers::Variable);
        if (!isOwn && std::count(names.begin(), names.end(), name) == 0)
            draft.project.settings.variables.push_back({.name = name});
        const std::string chosen = isOwn ? "self." + addEntityVariable(draft, name, 0) : name;
        binding.store(draft, [&](Value& value) { value = chosen; });
    });
}

/// What follows the names in their list.
QStringList commandsFor(const Binding& binding) {
    const Document& document = *binding.document;
    if (binding.property->hints.refers != Refers::Variable)
        return {};
    QStringList commands{RuleEditors::tr("New variable…")};
    if (subjectEntity(document.project(), document.selection()) &&
        !binding.path.starts_with("rhythm."))
        commands += RuleEditors::tr("New variable of this entity…");
    return commands;
}

ValueEditor nameEditor(const Binding& binding) {
    auto* box = new ChoiceBox;
    const auto shown = std::make_shared<Choices>();
    const auto current = std::make_shared<int>();
    box->setPlaceholderText(RuleEditors::tr("mixed"));
    box->setMaxVisibleItems(24);
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        if (index < std::ssize(*shown)) {
            const std::string name = (*shown)[static_cast<std::size_t>(index)].first;
            binding.document->edit(binding.changeText(), [&](Draft& draft) {
                binding.store(draft, [&](Value& value) { value = name; });
                fitAmount(draft, binding, name);
            });
        } else {
            box->setCurrentIndex(*current);
            askForVariable(Binding(binding), box->window(), index > std::ssize(*shown));
        }
    });
    return {box, [=](const std::vector<Value>& values) {
                const auto name =
                    commonPart(values, [](const Value& v) { return std::get<std::string>(v); });
                *shown = choicesFor(binding);
                const auto found =
                    std::find_if(shown->begin(), shown->end(),
                                 [&](const auto& choice) { return choice.first == name; });
                *current = name ? static_cast<int>(found - shown->begin()) : -1;
                if (name && found == shown->end()) // Still list a name that is missing.
                    shown->emplace_back(*name, qt(*name));
                QStringList labels;
                for (const auto& choice : *shown)
                    labels += choice.second;
                labels += commandsFor(binding);
                box->setItems(labels, *current);
            }};
}

/// A button that, once clicked, records the next key press.
class KeyButton : public QPushButton {
public:
    explicit KeyButton(Binding binding) : m_binding(std::move(binding)) {
        refreshKeyLabels();
        setCheckable(true);
        connect(this, &QPushButton::toggled, this, [this](bool armed) {
            if (armed)
                setFocus();
            showKey(m_key);
        });
    }

    void showKey(const QString& key) {
        m_key = key;
        const QString label = qt(localKeyLabels().of(key.toStdString()));
        setText(isChecked()     ? RuleEditors::tr("Press a key")
                : key.isEmpty() ? RuleEditors::tr("(none)")
                                : menuText(label));
        setToolTip(isPlace(key.toStdString())
                       ? RuleEditors::tr("Goes by place: it is the key where a US keyboard has %1.")
                             .arg(key.toHtmlEscaped())
                       : QString());
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (!isChecked() ||
            (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
            return QPushButton::event(event);
        event->accept();
        if (event->type() == QEvent::ShortcutOverride)
            return true;
        setChecked(false);
        if (const auto& key = *static_cast<QKeyEvent*>(event); key.key() != Qt::Key_Escape)
            m_binding.edit([name = keyName(key)](Value& value) { value = name.toStdString(); });
        return true;
    }

private:
    Binding m_binding;
    QString m_key;
};

/// A text field that grows with its lines. Each keystroke updates the game, and one whole edit is
/// one undo step.
class MultilineField : public QPlainTextEdit {
public:
    explicit MultilineField(const Binding& binding) {
        setTabChangesFocus(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const auto fit = [this](QSizeF lines) {
            setFixedHeight(fontMetrics().lineSpacing() *
                               std::clamp(static_cast<int>(lines.height()), 1, 12) +
                           12);
        };
        fit({});
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                this, fit);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QPlainTextEdit::textChanged, this, [this, binding] {
            if (!m_gesture || !m_gesture->isActive())
                m_gesture.emplace(*binding.document, binding.changeText());
            m_gesture->update([&](Draft& draft) {
                binding.store(draft, [this](Value& value) { value = toPlainText().toStdString(); });
            });
        });
    }

    void showText(const QString& text) {
        const QSignalBlocker quiet(this);
        if (text != toPlainText())
            setPlainText(text);
    }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        if (m_gesture)
            m_gesture->commit();
        QPlainTextEdit::focusOutEvent(event);
    }

private:
    std::optional<Gesture> m_gesture;
};

} // namespace

ValueEditor makeRuleEditor(const Binding& binding) {
    const auto textOf = [](const std::vector<Value>& values) {
        return qt(commonPart(values, [](const Value& v) {
                      return std::get<std::string>(v);
                  }).value_or(""));
    };
    const Hints& hints = binding.property->hints;
    if (hints.prose) {
        auto* field = new MultilineField(binding);
        return {field, [=](const std::vector<Value>& values) { field->showText(textOf(values)); }};
    }
    if (hints.refers == Refers::Key) {
        auto* button = new KeyButton(binding);
        return {button, [=](const std::vector<Value>& values) { button->showKey(textOf(values)); }};
    }
    return (hints.refers >= Refers::Entity ||
            (hints.refers == Refers::Sequence && ruleActionOf(binding) && !binding.access)) &&
                   !hints.typed
               ? nameEditor(binding)
               : ValueEditor();
}

ValueEditor makeAssignmentEditor(const Binding& binding) {
    struct Shown {
        const Property* property = nullptr;
        ValueEditor editor;
    };
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    const auto shown = std::make_shared<Shown>();
    return {
        holder, [=](const std::vector<Value>& /*unused*/) {
            const Entity* aim = actionTargetOf(binding);
            const View leaf =
                aim ? keyable(View::of(*aim), ruleActionOf(binding)->property) : View();
            if (std::exchange(shown->property, leaf ? leaf.property : nullptr) != shown->property) {
                if (QWidget* old = std::exchange(shown->editor, {}).widget) {
                    old->hide();
                    old->deleteLater();
                }
                if (!leaf)
                    return;
                const auto access = [binding, type = leaf.type, hints = leaf.property->hints](
                                        Draft& draft, const std::function<void(Value&)>& change) {
                    const Entity* target = actionTargetOf(binding);
                    const View authored =
                        target ? keyable(View::of(*target), ruleActionOf(binding)->property)
                               : View();
                    if (authored.type != type)
                        return;
                    const Value fallback = authored.value();
                    editSubjects(draft, [&](const Slot& subject) {
                        RuleAction& ruleAction = *static_cast<RuleAction*>(
                            subject.find(splitPath(binding.path).first).data);
                        Value value = valueOf(keyOf(ruleAction), *type, fallback);
                        change(value);
                        const Key key = keyOf(limited(value, hints), *type);
                        ruleAction.value.assign(key.value.begin(), key.value.end());
                        ruleAction.text = key.text;
                    });
                };
                shown->editor =
                    makeEditor({binding.document, binding.path, leaf.property, access}, *leaf.type);
                layout->addWidget(shown->editor.widget);
            }
            if (const RuleAction* ruleAction = ruleActionOf(binding); leaf)
                shown->editor.show({valueOf(keyOf(*ruleAction), *leaf.type, leaf.value())});
        }};
}

void setAssignsByLua(const Binding& binding, bool on) {
    const Entity* aim = actionTargetOf(binding);
    const View leaf = aim ? keyable(View::of(*aim), ruleActionOf(binding)->property) : View();
    if (!leaf)
        return;
    const Key key =
        keyOf(valueOf(keyOf(*ruleActionOf(binding)), *leaf.type, leaf.value()), *leaf.type);
    std::vector<Formula> channels;
    channels.reserve(key.value.size());
    for (const double number : key.value)
        channels.push_back(on ? Formula::ofLua(numberText(number)) : Formula(number));
    if (on && channels.empty())
        channels.push_back(Formula::ofLua(luaString(key.text)));
    binding.document->edit(binding.changeText(), [&](Draft& draft) {
        editSubjects(draft, [&](const Slot& subject) {
            *static_cast<std::vector<Formula>*>(subject.find(binding.path).data) = channels;
        });
    });
}

} // namespace dabble
