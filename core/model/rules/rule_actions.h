#pragma once

// Every action that a rule can take. To add one, add an entry here.

#include "core/model/queries/keying.h"
#include "core/model/rules/rule_types.h"
#include "core/model/schema/problem.h"

namespace dabble {

/// Calls `add(type, effect)` for each action, in the order of the editor's list. The model reads
/// the types. Only the sim compiles the effects, and gives them an `ActionRunner` as `run`.
template <class Add> void forEachRuleAction(const Add& add) {
    add(RuleActionType{.name = "set_variable",
                       .help = "Gives a variable a value.",
                       .keys = "variable amount plus",
                       .needs = "variable"},
        [](auto& run, const RuleAction& action) {
            run.setVariable(action.variable, action.amount + run.variable(action.plus));
        });
    add(RuleActionType{.name = "add_to_variable",
                       .help = "Adds to a variable, or subtracts from it.",
                       .keys = "variable amount plus",
                       .needs = "variable"},
        [](auto& run, const RuleAction& action) {
            const double amount = action.amount + run.variable(action.plus);
            run.setVariable(action.variable, run.variable(action.variable) + amount);
        });
    add(RuleActionType{.name = "set_property",
                       .help = "Changes a property of an entity until the level ends.",
                       .keys = "target property value",
                       .needs = "property",
                       .check = [](const RuleAction& action,
                                   const Entity& target) -> std::optional<ActionWarning> {
                           if (action.property.empty() ||
                               keyable(View::of(target), action.property))
                               return std::nullopt;
                           return ActionWarning{
                               "property", translate("core", "\"%1\" has no property \"%2\" to set")
                                               .arg(target.id)
                                               .arg(action.property)};
                       }},
        [](auto& run, const RuleAction& action) {
            run.setProperty(action.property, {.value = action.value, .text = action.text});
        });
    add(RuleActionType{.name = "wait", .help = "Waits before the next action.", .keys = "seconds"},
        [](auto& run, const RuleAction& action) { run.wait(action.seconds); });
    add(RuleActionType{.name = "play_sound",
                       .help = "Plays a sound at the rule's entity.",
                       .keys = "sound volume",
                       .needs = "sound"},
        [](auto& run, const RuleAction& action) { run.playSound(action.sound, action.volume); });
    add(RuleActionType{.name = "play_timeline",
                       .help = "Plays one of the level's timelines from its start.",
                       .keys = "timeline",
                       .needs = "timeline"},
        [](auto& run, const RuleAction& action) { run.playTimeline(action.timeline); });
    add(RuleActionType{.name = "spawn",
                       .help = "Adds a copy of a prefab to the level.",
                       .keys = "prefab target offset velocity lifetime",
                       .needs = "prefab"},
        [](auto& run, const RuleAction& action) {
            run.spawn(action.prefab, action.offset, action.velocity, action.lifetime);
        });
    add(RuleActionType{.name = "remove",
                       .help = "Removes an entity and its children.",
                       .keys = "target"},
        [](auto& run, const RuleAction& /*action*/) { run.remove(); });
    add(RuleActionType{.name = "damage",
                       .help = "Hurts or heals an entity.",
                       .keys = "target amount"},
        [](auto& run, const RuleAction& action) { run.damage(action.amount); });
    add(RuleActionType{.name = "move_camera",
                       .help = "Has the camera follow another entity.",
                       .keys = "target seconds"},
        [](auto& run, const RuleAction& action) {
            run.moveCamera(action.seconds);
            run.wait(action.seconds);
        });
    add(RuleActionType{.name = "shake_camera",
                       .help = "Shakes the picture while the next actions run.",
                       .keys = "amount seconds"},
        [](auto& run, const RuleAction& action) {
            run.shakeCamera(action.amount, action.seconds);
        });
    add(RuleActionType{.name = "show_dialogue",
                       .help = "Shows a speech, and waits until the player has read it.",
                       .keys = "speaker text",
                       .waitsForDialogue = true},
        [](auto& run, const RuleAction& action) { run.showDialogue(action.speaker, action.text); });
    add(RuleActionType{.name = "set_mission",
                       .help = "Shows a line that says what to do next.",
                       .keys = "text"},
        [](auto& run, const RuleAction& action) { run.session().mission = action.text; });
    add(RuleActionType{.name = "fade",
                       .help = "Fades the picture to a colour, or back.",
                       .keys = "color seconds"},
        [](auto& run, const RuleAction& action) {
            run.fade(action.color, action.seconds);
            run.wait(action.seconds);
        });
    add(RuleActionType{.name = "change_level",
                       .help = "Goes to another level.",
                       .keys = "level target",
                       .needs = "level"},
        [](auto& run, const RuleAction& action) { run.changeLevel(action.level, action.target); });
    add(RuleActionType{.name = "restart_level", .help = "Starts the level again."},
        [](auto& run, const RuleAction& /*action*/) { run.restartLevel(); });
    add(RuleActionType{.name = "resume", .help = "Leaves the pause level, and carries on."},
        [](auto& run, const RuleAction& /*action*/) { run.resume(); });
    add(RuleActionType{.name = "new_game",
                       .help = "Starts the game again. Saved variables keep their values."},
        [](auto& run, const RuleAction& /*action*/) { run.newGame(); });
    add(RuleActionType{.name = "win", .help = "Ends the game as won."},
        [](auto& run, const RuleAction& /*action*/) { run.win(); });
    add(RuleActionType{.name = "lose", .help = "Ends the game as lost."},
        [](auto& run, const RuleAction& /*action*/) { run.lose(); });
}

} // namespace dabble
