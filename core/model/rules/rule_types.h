#pragma once

// What the entries of `rule_actions.h` and `rule_triggers.h` say besides their effects.

#include "core/model/assets/level.h"

namespace dabble {

struct ActionWarning {
    std::string key; ///< The property of the action that is at fault.
    std::string cause;
};

struct RuleActionType {
    const char* name = "";  ///< In files.
    const char* help = "";  ///< English. It translates in the context "schema".
    const char* keys = "";  ///< The properties of the action that it uses, between spaces.
    const char* needs = ""; ///< A property without which it does nothing, and `check` warns.
    /// Says why the action cannot work on its target, if that is known before play.
    std::optional<ActionWarning> (*check)(const RuleAction& action, const Entity& target) = nullptr;
    bool waitsForDialogue = false; ///< It does not start while a dialogue is showing.
};

/// When in a step a trigger is tested.
enum class TriggerMoment : std::uint8_t {
    Beat,     ///< In every step, before `Step`.
    Step,     ///< In every step.
    Timeline, ///< For each trigger event that a timeline has passed.
    Variable, ///< For each variable that has changed.
    Hurt,     ///< When the rule's entity is hurt.
    Death,    ///< When the rule's entity dies.
};

inline constexpr std::size_t triggerMomentCount = 6;

struct TriggerType {
    const char* name = ""; ///< In files.
    const char* help = ""; ///< English. It translates in the context "schema".
    const char* keys =
        ""; ///< The properties that it uses beyond those of every rule, between spaces.
    TriggerMoment moment = TriggerMoment::Step;
    /// The property of a rule that names the one variable or event that it is tested for.
    std::string Rule::* listensTo = nullptr;
    bool feelsImpacts = false; ///< Physics must report what hits the entity's collider.
    bool showsPrompt = false;  ///< A player who is at the entity gets an arrow overhead.
};

const RuleActionType& entryOf(RuleActionKind kind);
const TriggerType& entryOf(Trigger trigger);

/// Whether an action of that kind, or a rule with that trigger, uses its property `key`.
bool uses(RuleActionKind kind, std::string_view key);
bool uses(Trigger trigger, std::string_view key);

} // namespace dabble
