#pragma once

// Gameplay without code: when something happens, and some comparisons hold, do these things.

#include "core/model/schema/record.h"

namespace dabble {

/// Targets that are no entity's id, since ids have no dots.
inline constexpr std::string_view theOther = ".other";
inline constexpr std::string_view thePlayer = ".player";
/// The tag by which a Collision rule means the level's solid tiles.
inline constexpr std::string_view theTiles = "tiles";

struct Variable {
    DABBLE_RECORD(Variable);
    DABBLE_PROPERTY(std::string, name, {}, "Text shows its value in place of {name}.",
                    .required = true);
    DABBLE_PROPERTY(double, start, 0, "Its value in a new game.", .min = -1e9, .max = 1e9,
                    .step = 0.1);
    DABBLE_PROPERTY(bool, saved, false, "The player keeps its value from one sitting to the next.");
};

enum class Relation : std::uint8_t { Equal, Unequal, Below, AtMost, Above, AtLeast };

constexpr auto choicesOf(Relation /*tag*/) {
    return std::array{"equal_to", "not_equal_to", "less_than", "at_most", "more_than", "at_least"};
}

struct Comparison {
    DABBLE_RECORD(Comparison);
    DABBLE_PROPERTY(std::string, variable, {}, "The variable to look at.",
                    .refers = Refers::Variable, .required = true);
    DABBLE_PROPERTY(Relation, is, Relation::AtLeast, "How it must compare.", .required = true);
    DABBLE_PROPERTY(double, value, 1, "What it is compared with.", .min = -1e9, .max = 1e9,
                    .step = 0.1, .required = true);
    DABBLE_PROPERTY(std::string, plus, {}, "A variable to add to that.",
                    .refers = Refers::Variable);
};

/// The number of an entry in `rule_actions.h`.
enum class RuleActionKind : std::uint8_t {};
/// The number of an entry in `rule_triggers.h`.
enum class Trigger : std::uint8_t {};

/// By their names in files. Both throw `std::invalid_argument` for a name that is in no entry.
RuleActionKind ruleActionNamed(std::string_view name);
Trigger triggerNamed(std::string_view name);

std::vector<const char*> choicesOf(RuleActionKind tag);
std::vector<const char*> choicesOf(Trigger tag);
std::vector<const char*> choiceHelpOf(RuleActionKind tag);
std::vector<const char*> choiceHelpOf(Trigger tag);

/// One of a rule's actions. The entry of its kind says which properties it uses.
struct RuleAction {
    DABBLE_RECORD(RuleAction);
    DABBLE_PROPERTY(RuleActionKind, kind, ruleActionNamed("add_to_variable"), "What is done.",
                    .required = true);
    DABBLE_PROPERTY(std::string, variable, {}, "The variable to change.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, level, {}, "The level to go to.", .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, prefab, {}, "What to spawn.", .refers = Refers::Prefab);
    DABBLE_PROPERTY(std::string, target, {},
                    "An entity's id or a part's name; .other for what set the rule off; .player; "
                    "or nothing for the rule's own entity. "
                    "With a change of level, it is where the player arrives.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::string, property, {}, "Its path, such as sprite.opacity.",
                    .refers = Refers::Path);
    DABBLE_PROPERTY(std::vector<double>, value, {},
                    "The property's numbers, as in a timeline's key.", .min = -1e9, .max = 1e9);
    DABBLE_PROPERTY(double, amount, 1, "How much. Damage below 0 heals, and a shake is in pixels.",
                    .min = -1e9, .max = 1e9, .step = 0.1);
    DABBLE_PROPERTY(std::string, plus, {}, "A variable to add to that.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, speaker, {}, "Who says it.");
    DABBLE_PROPERTY(std::string, text, {},
                    "The words, in which {name} shows a variable; or a property's name or choice.",
                    .prose = true);
    DABBLE_PROPERTY(std::string, sound, {}, "The sound to play.", .refers = Refers::Sound);
    DABBLE_PROPERTY(double, volume, 1, "0 is silent.", .min = 0, .max = 4);
    DABBLE_PROPERTY(std::string, timeline, {}, "One of the level's, which plays from its start.",
                    .refers = Refers::Timeline);
    DABBLE_PROPERTY(Vec2, offset, {}, "From the target. It turns and mirrors with it.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(Vec2, velocity, {}, "It turns and mirrors with the target.",
                    .unit = Unit::Speed, .min = -100, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(double, lifetime, 0, "It is removed after this long. 0 is never.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(Color, color, Color(0x000000ff),
                    "What covers the picture in the end. A clear colour fades back in.");
    DABBLE_PROPERTY(double, seconds, 0.5,
                    "How long it takes. The next action waits, except after a shake.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
};

/// A rhythm's grade for a press or a note. In a rule, `Hit` matches `Perfect` and `Good`.
enum class Verdict : std::uint8_t { Hit, Perfect, Good, Miss, Bonus, Demonstrated };

constexpr auto choicesOf(Verdict /*tag*/) {
    return std::array{"hit", "perfect", "good", "miss", "bonus", "demonstrated"};
}

enum class Side : std::uint8_t { Any, Top, Bottom, Left, Right };

constexpr auto choicesOf(Side /*tag*/) {
    return std::array{"any", "top", "bottom", "left", "right"};
}

struct Rule {
    DABBLE_RECORD(Rule);
    DABBLE_PROPERTY(Trigger, when, triggerNamed("enter"),
                    "What sets it off. Start is the level's, or the moment that it is spawned. "
                    "Interact is Up; under water, a tap of it.",
                    .required = true);
    DABBLE_PROPERTY(std::string, tag, {},
                    "Only what has this tag, prefab or id sets it off. Without one, only a player.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(Side, side, Side::Any, "Which of this entity's sides must be hit.");
    DABBLE_PROPERTY(std::string, action, "jump", "The input action to be pressed.",
                    .refers = Refers::Action);
    DABBLE_PROPERTY(double, interval, 1, "Between firings.", .unit = Unit::Seconds, .min = 0,
                    .max = 3600);
    DABBLE_PROPERTY(std::string, variable, {}, "The variable to watch.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, name, {}, "The name of a timeline's trigger.",
                    .refers = Refers::Trigger, .typed = true);
    DABBLE_PROPERTY(double, beats, 1, "Between firings.", .min = 0.25, .max = 10'000, .step = 0.05);
    DABBLE_PROPERTY(Verdict, verdict, Verdict::Hit,
                    "What the rhythm must say. A hit is perfect or good. Demonstrated is a note "
                    "that the opponent plays.");
    DABBLE_PROPERTY(int, lane, 0, "Only this lane sets it off, counted from 1. 0 is any.", .min = 0,
                    .max = 4, .step = 0.05);
    DABBLE_PROPERTY(double, probability, 1, "The chance that it fires when it could.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(bool, once, false, "It fires only once on each visit to the level.");
    DABBLE_PROPERTY(std::vector<Comparison>, conditions, {}, "All must hold.");
    DABBLE_PROPERTY(std::vector<RuleAction>, actions, {},
                    "Done in order. The rule does not fire again until they are over.");
};

struct Tags {
    DABBLE_RECORD(Tags);
    DABBLE_PROPERTY(std::vector<std::string>, names, {}, "What rules and hazards know it by.");
};

} // namespace dabble
