#pragma once

// What the entries of `rule_actions.h` and `rule_triggers.h` say besides their effects.

#include "core/model/assets/level.h"
#include "core/model/schema/schema.h"

namespace dabble {

struct ActionWarning {
    std::string key; ///< The property of the action that is at fault.
    std::string cause;
};

struct RuleActionType {
    const char* name = ""; ///< In files.
    const char* help = ""; ///< English. It translates in the context "schema".
    /// The properties of the action that it uses, between spaces, in the order of Lua's arguments.
    const char* keys = "";
    /// How the rule sheet says it. English, like `help`, with a property's value for each `{key}`.
    /// What is in square brackets is left out while its properties are at their defaults.
    const char* sentence = "";
    const char* needs = ""; ///< A property without which it does nothing, and `check` warns.
    /// Says why the action cannot work on its target, if that is known before play.
    std::optional<ActionWarning> (*check)(const RuleAction& action, const Entity& target) = nullptr;
    bool waitsForDialogue = false; ///< It does not start while a dialogue is showing.
    bool isInLua = true;           ///< False for what Lua says in its own way.
    bool takesAnyValue = false;    ///< Lua may give its amount a value that is no number.
    const char* holds = ""; ///< The one kind of action that may stand inside it, and only there.
};

/// When in a step a trigger is tested.
enum class TriggerMoment : std::uint8_t {
    Beat,     ///< In every step, before `Step`.
    Step,     ///< In every step.
    Timeline, ///< For each trigger event that a timeline has passed.
    Variable, ///< For each variable that has changed.
    Message,  ///< For each message that has been sent.
    Hurt,     ///< When the rule's entity is hurt.
    Death,    ///< When the rule's entity dies.
};

inline constexpr std::size_t triggerMomentCount = 7;

struct TriggerType {
    const char* name = ""; ///< In files.
    const char* help = ""; ///< English. It translates in the context "schema".
    const char* keys =
        ""; ///< The properties that it uses beyond those of every rule, between spaces.
    const char* sentence = ""; ///< As an action's.
    /// The parameters of a script's function of this name, after `self`. Null if it has none.
    const char* handler = nullptr;
    TriggerMoment moment = TriggerMoment::Step;
    /// The property of a rule that names the one variable or event that it is tested for.
    std::string Rule::* listensTo = nullptr;
    bool feelsImpacts = false; ///< Physics must report what hits the entity's collider.
    bool showsPrompt = false;  ///< A player who is at the entity is shown the key to press.
    bool readsPointer = false;
    bool drags = false; ///< The pointer can take hold of the entity.
};

const std::vector<RuleActionType>& ruleActionTypes();
const std::vector<TriggerType>& triggerTypes();

const RuleActionType& entryOf(RuleActionKind kind);
const TriggerType& entryOf(Trigger trigger);

/// Whether an action of that kind, or a rule with that trigger, uses its property `key`.
bool uses(RuleActionKind kind, std::string_view key);
bool uses(Trigger trigger, std::string_view key);

/// The properties that an action of that kind uses, in the order of its entry.
const std::vector<const Property*>& propertiesOf(RuleActionKind kind);
/// Whether Lua calls the action on its target, as in `enemy:damage(1)`.
bool isMethod(RuleActionKind kind);
/// The properties that Lua's arguments give, in order. A vector takes two arguments.
std::vector<const Property*> luaParametersOf(RuleActionKind kind);

/// Calls `visit(action, path)` for each of `actions` and for each action inside them. `path` is
/// that of the list.
template <class Actions, class Visit>
void forEachAction(Actions& actions, const std::string& path, const Visit& visit) {
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const std::string at = path + "." + std::to_string(i);
        visit(actions[i], at);
        if (!actions[i].actions.empty() && uses(actions[i].kind, "actions"))
            forEachAction(actions[i].actions, at + ".actions", visit);
        if (!actions[i].otherwise.empty() && uses(actions[i].kind, "otherwise"))
            forEachAction(actions[i].otherwise, at + ".otherwise", visit);
    }
}

/// A Set property or a Tween action's value, without its formulas.
Key keyOf(const RuleAction& action);

} // namespace dabble
