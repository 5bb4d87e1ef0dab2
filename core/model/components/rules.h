#pragma once

// Gameplay without code: when something happens, and some comparisons hold, do these things.

#include "core/model/assets/timeline.h"
#include "core/model/components/motions.h"
#include "core/model/components/move.h"

namespace dabble {

/// Targets that are no entity's id, since ids have no dots.
inline constexpr std::string_view theOther = ".other";
inline constexpr std::string_view thePlayer = ".player";
inline constexpr std::string_view theSpawned = ".spawned";
inline constexpr std::string_view thePointer = ".pointer";
/// The tag that every entity has.
inline constexpr std::string_view anything = ".any";
/// The tag of whatever has health, a patrol or a chaser, and is no player.
inline constexpr std::string_view anyEnemy = ".enemy";
/// The tag by which a Collision rule means the level's solid tiles.
inline constexpr std::string_view theTiles = "tiles";

struct Variable {
    DABBLE_RECORD(Variable);
    DABBLE_PROPERTY(std::string, name, {}, "Text shows its value in place of {name}.",
                    .required = true);
    DABBLE_PROPERTY(VariableValue, start, {}, "Its value in a new game.", .min = -1e9, .max = 1e9,
                    .step = 0.1);
    DABBLE_PROPERTY(bool, saved, false, "The player keeps its value from one sitting to the next.");
};

struct EntityVariable {
    DABBLE_RECORD(EntityVariable);
    DABBLE_PROPERTY(std::string, name, {}, "Rules call it self.NAME, and Lua self.vars.NAME.",
                    .required = true);
    DABBLE_PROPERTY(VariableValue, start, {}, "Its value as the entity begins.", .min = -1e9,
                    .max = 1e9, .step = 0.1);
};

/// A script that an entity runs.
struct AttachedScript {
    DABBLE_RECORD(AttachedScript);
    DABBLE_PROPERTY(std::string, name, {}, "The script to run.", .refers = Refers::Script,
                    .required = true);
    DABBLE_PROPERTY(std::vector<EntityVariable>, parameters, {},
                    "The values that this entity gives the script's parameters.", .hidden = true);
    DABBLE_PROPERTY(bool, enabled, true, "When off, it does not run.");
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
    DABBLE_PROPERTY(std::string, expression, {},
                    "Lua, in place of the rest. The condition holds if it is true.", .lua = true,
                    .standsAlone = true);
};

enum class Switching : std::uint8_t { Off, On, Over };

constexpr auto choicesOf(Switching /*tag*/) {
    return std::array{"off", "on", "over"};
}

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
                    ".spawned for what the rule spawned last; = and Lua; or nothing for the rule's "
                    "own entity. "
                    "With a change of level, it is where the player arrives.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::string, property, {}, "Its path, such as sprite.opacity.",
                    .refers = Refers::Path);
    DABBLE_PROPERTY(std::vector<Formula>, value, {},
                    "The property's numbers, as in a timeline's key.", .min = -1e9, .max = 1e9);
    DABBLE_PROPERTY(Formula, amount, 1, "How much. Damage below 0 heals, and a shake is in pixels.",
                    .min = -1e9, .max = 1e9, .step = 0.1);
    DABBLE_PROPERTY(std::string, plus, {}, "A variable to add to that.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, speaker, {}, "Who says it.");
    DABBLE_PROPERTY(std::string, text, {},
                    "The words, in which {name} shows a variable; or a property's name or choice.",
                    .prose = true);
    DABBLE_PROPERTY(std::string, portrait, {}, "A sprite to show beside the words.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, sound, {}, "The sound to play.", .refers = Refers::Sound);
    DABBLE_PROPERTY(Formula, volume, 1, "0 is silent.", .min = 0, .max = 4);
    DABBLE_PROPERTY(std::string, timeline, {}, "One of the level's, which plays from its start.",
                    .refers = Refers::Timeline);
    DABBLE_PROPERTY(Formula2, offset, {}, "From the target. It turns and mirrors with it.",
                    .unit = Unit::Length, .min = -1e4, .max = 1e4, .step = 0.0625);
    DABBLE_PROPERTY(Formula2, velocity, {}, "Of a spawn, it turns and mirrors with the target.",
                    .unit = Unit::Speed, .min = -100, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(Formula, lifetime, 0, "It is removed after this long. 0 is never.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(bool, turned, false,
                    "What is spawned points the way that it flies, like an arrow.");
    DABBLE_PROPERTY(Color, color, Color(0x000000ff),
                    "What covers the picture in the end. A clear colour fades back in.");
    DABBLE_PROPERTY(Formula, seconds, 0.5,
                    "How long it takes. The next action waits, except after a shake or a zoom.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(Easing, easing, Easing::Smooth, "How the value goes from start to end.");
    DABBLE_PROPERTY(bool, waits, true, "The next action waits until the tween is over.");
    DABBLE_PROPERTY(Formula2, position, {}, "A place in the world.", .unit = Unit::Length,
                    .step = 0.0625);
    DABBLE_PROPERTY(std::string, towards, std::string(thePlayer),
                    "An entity, named as a target is; .pointer; or = and Lua that gives x and y.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(Formula, speed, 4, "Below 0, it moves away.", .unit = Unit::Speed, .min = -100,
                    .max = 100, .step = 0.05);
    DABBLE_PROPERTY(std::string, sequence, {},
                    "One of the target's sprite. Without one, the target plays its usual again.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(bool, stays, false,
                    "The sequence goes on showing after its end, until another is played.");
    DABBLE_PROPERTY(Formula, count, 12, "How many particles, even if the emitter is off.", .min = 0,
                    .max = 100'000, .step = 0.2, .whole = true);
    DABBLE_PROPERTY(Formula, emitter, 0,
                    "Which of the target's emitters, counted from 1. 0 is all.", .min = 0,
                    .max = 1000, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(Formula, weapon, 0, "Which of the target's weapons, counted from 1. 0 is all.",
                    .min = 0, .max = 64, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(Formula, joint, 0, "Which of the target's joints, counted from 1. 0 is all.",
                    .min = 0, .max = 64, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(Formula, throttle, 1,
                    "Scales the motor's speed. 0 holds it still, and below 0 it runs backwards.",
                    .unit = Unit::Factor, .min = -10, .max = 10);
    DABBLE_PROPERTY(MotionKind, motion, MotionKind::Flash, "The target's component of this name.");
    DABBLE_PROPERTY(Formula, tile, -1, "The tile's id. -1 clears the cell.", .min = -1,
                    .max = 999'999, .step = 0.05, .whole = true);
    DABBLE_PROPERTY(std::string, layer, {}, "A tile layer. Without one, the level's first.",
                    .refers = Refers::Layer);
    DABBLE_PROPERTY(std::string, tileset, {}, "One that the layer uses. Without one, its first.",
                    .refers = Refers::Tileset);
    DABBLE_PROPERTY(Formula, factor, 2, "How many times larger the world is shown.",
                    .unit = Unit::Factor, .min = 0.25, .max = 8);
    DABBLE_PROPERTY(std::string, message, {}, "Any name. Rules that wait for it fire in this step.",
                    .refers = Refers::Message, .typed = true);
    DABBLE_PROPERTY(std::string, receiver, {},
                    "The one entity that gets it, named as a target is. Without one, all do.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::string, rule, {}, "The label of some of the target's rules.",
                    .refers = Refers::Rule, .typed = true);
    DABBLE_PROPERTY(Switching, switching, Switching::Off,
                    "Over is on if it was off, and else off.");
    DABBLE_PROPERTY(Formula, times, 3, "How often.", .min = 0, .max = 100'000, .step = 0.05,
                    .whole = true);
    DABBLE_PROPERTY(std::string, tag, {},
                    "Whatever has this tag, prefab or id is the other in turn. Without one, each "
                    "player is.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(std::vector<Comparison>, conditions, {}, "All must hold.");
    DABBLE_PROPERTY(std::vector<RuleAction>, actions, {}, "The actions inside this one.");
    DABBLE_PROPERTY(std::vector<RuleAction>, otherwise, {}, "Done if a condition does not hold.");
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
                    "What sets it off. Start is the level's, or the moment that it is spawned.",
                    .required = true);
    DABBLE_PROPERTY(std::string, tag, {},
                    "Only what has this tag, prefab or id sets it off. Without one, only a player; "
                    "with .enemy, any enemy; with .any, everything.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(Side, side, Side::Any, "Which of this entity's sides must be hit.");
    DABBLE_PROPERTY(std::string, action, "jump", "The input action.", .refers = Refers::Action);
    DABBLE_PROPERTY(double, interval, 1, "Between firings.", .unit = Unit::Seconds, .min = 0,
                    .max = 3600);
    DABBLE_PROPERTY(std::string, variable, {}, "The variable to watch.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, name, {}, "The name of a timeline's trigger.",
                    .refers = Refers::Trigger, .typed = true);
    DABBLE_PROPERTY(std::string, message, {}, "The message to wait for. Its sender is the other.",
                    .refers = Refers::Message, .typed = true);
    DABBLE_PROPERTY(std::string, sequence, {}, "Only this sequence sets it off. Without one, any.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(Move, move, Move::Any, "Only this move sets it off.");
    DABBLE_PROPERTY(std::string, prompt, {}, "Shown beside the key while a player is at it.",
                    .prose = true);
    DABBLE_PROPERTY(double, beats, 1, "Between firings.", .min = 0.25, .max = 10'000, .step = 0.05);
    DABBLE_PROPERTY(Verdict, verdict, Verdict::Hit,
                    "What the rhythm must say. A hit is perfect or good. Demonstrated is a note "
                    "that the opponent plays.");
    DABBLE_PROPERTY(int, lane, 0, "Only this lane sets it off, counted from 1. 0 is any.", .min = 0,
                    .max = 4, .step = 0.05);
    DABBLE_PROPERTY(double, probability, 1, "The chance that it fires when it could.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(bool, once, false, "It fires only once on each visit to the level.");
    DABBLE_PROPERTY(bool, enabled, true, "Off, it does not fire until an action switches it on.");
    DABBLE_PROPERTY(std::string, label, {}, "What an action calls it, to switch it on or off.");
    DABBLE_PROPERTY(std::vector<Comparison>, conditions, {}, "All must hold.");
    DABBLE_PROPERTY(std::vector<RuleAction>, actions, {},
                    "Done in order. The rule does not fire again until they are over.");
};

struct Tags {
    DABBLE_RECORD(Tags);
    DABBLE_PROPERTY(std::vector<std::string>, names, {}, "What rules and hazards know it by.");
};

} // namespace dabble
