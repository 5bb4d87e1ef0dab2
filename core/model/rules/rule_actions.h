#pragma once

// Every action that a rule can take. To add one, add an entry here.

#include "core/model/rules/action_checks.h"

namespace dabble {

/// Calls `add(type, effect)` for each action, in the order of the editor's list. The model reads
/// the types. Only the sim compiles the effects, and gives them an `ActionRunner` as `run`, and an
/// action whose formulas it has worked out.
template <class Add> void forEachRuleAction(const Add& add) {
    add(RuleActionType{.name = "set_variable",
                       .help = "Gives a variable a value.",
                       .keys = "variable amount plus",
                       .sentence = "set {variable} to {amount}[ + {plus}]",
                       .needs = "variable",
                       .isInLua = false,
                       .takesAnyValue = true},
        [](auto& run, const RuleAction& action) {
            run.setVariable(action.variable, run.amountPlus(action.plus));
        });
    add(RuleActionType{.name = "add_to_variable",
                       .help = "Adds to a variable, or subtracts from it.",
                       .keys = "variable amount plus",
                       .sentence = "add {amount}[ + {plus}] to {variable}",
                       .needs = "variable",
                       .isInLua = false},
        [](auto& run, const RuleAction& action) {
            run.setVariable(action.variable,
                            run.variable(action.variable) + run.amountPlus(action.plus).number);
        });
    add(RuleActionType{.name = "set_property",
                       .help = "Changes a property of an entity until the level ends.",
                       .keys = "target property value",
                       .sentence = "set {property} of {target} to {value}",
                       .needs = "property",
                       .check = checkProperty},
        [](auto& run, const RuleAction& action) {
            run.setProperty(action.property, keyOf(action));
        });
    add(RuleActionType{.name = "tween",
                       .help = "Changes a property of an entity gradually.",
                       .keys = "target property value seconds easing waits",
                       .sentence = "tween {property} of {target} to {value} in {seconds}",
                       .needs = "property",
                       .check = checkProperty},
        [](auto& run, const RuleAction& action) {
            run.tween(action.property, keyOf(action), action.seconds.number, action.easing);
            if (action.waits)
                run.wait(action.seconds.number);
        });
    add(RuleActionType{.name = "wait",
                       .help = "Waits before the next action.",
                       .keys = "seconds",
                       .sentence = "wait {seconds}",
                       .isInLua = false},
        [](auto& run, const RuleAction& action) { run.wait(action.seconds.number); });
    add(RuleActionType{.name = "play_sound",
                       .help = "Plays a sound at the rule's entity.",
                       .keys = "sound volume",
                       .sentence = "play {sound}",
                       .needs = "sound"},
        [](auto& run, const RuleAction& action) {
            run.playSound(action.sound, action.volume.number);
        });
    add(RuleActionType{.name = "play_timeline",
                       .help = "Plays one of the level's timelines from its start.",
                       .keys = "timeline",
                       .sentence = "play the timeline {timeline}",
                       .needs = "timeline"},
        [](auto& run, const RuleAction& action) { run.playTimeline(action.timeline); });
    add(RuleActionType{.name = "play_sequence",
                       .help = "Plays one of a sprite's sequences from its start.",
                       .keys = "target sequence stays",
                       .sentence = "play the sequence {sequence}[ on {target}]"},
        [](auto& run, const RuleAction& action) {
            run.playSequence(action.sequence, action.stays);
        });
    add(RuleActionType{.name = "burst",
                       .help = "Has an entity's emitters give off particles at once.",
                       .keys = "target count emitter",
                       .sentence = "burst {count} particles[ from {target}]",
                       .check = checkEmitter},
        [](auto& run, const RuleAction& action) {
            run.burst(action.count.number, action.emitter.number);
        });
    add(
        RuleActionType{
            .name = "play_motion",
            .help = "Starts an entity's Flash, Fade or Distortion component from its beginning.",
            .keys = "target motion",
            .sentence = "start the {motion}[ of {target}]",
            .check = checkMotion},
        [](auto& run, const RuleAction& action) { run.playMotion(action.motion); });
    add(RuleActionType{.name = "fire",
                       .help = "Fires an entity's weapons, if they are ready and loaded.",
                       .keys = "target weapon",
                       .sentence = "fire[ weapon {weapon}][ from {target}]",
                       .check = checkWeapon},
        [](auto& run, const RuleAction& action) { run.fire(action.weapon.number); });
    add(RuleActionType{.name = "spawn",
                       .help = "Adds a copy of a prefab to the level.",
                       .keys = "prefab target offset velocity lifetime turned",
                       .sentence = "spawn {prefab}[ at {target}][, offset {offset}][, velocity "
                                   "{velocity}][, for {lifetime}]",
                       .needs = "prefab"},
        [](auto& run, const RuleAction& action) {
            run.spawn(action.prefab, action.offset.numbers(), action.velocity.numbers(),
                      action.lifetime.number);
        });
    add(RuleActionType{.name = "remove",
                       .help = "Removes an entity and its children.",
                       .keys = "target",
                       .sentence = "remove {target}"},
        [](auto& run, const RuleAction& /*action*/) { run.remove(); });
    add(RuleActionType{.name = "damage",
                       .help = "Hurts or heals an entity.",
                       .keys = "target amount",
                       .sentence = "damage {target} by {amount}"},
        [](auto& run, const RuleAction& action) { run.damage(action.amount.number); });
    add(RuleActionType{.name = "give_breath",
                       .help = "Lets a swimmer stay under water for longer, up to its full breath.",
                       .keys = "target amount",
                       .sentence = "give {target} {amount} s of breath"},
        [](auto& run, const RuleAction& action) { run.giveBreath(action.amount.number); });
    add(RuleActionType{.name = "set_position",
                       .help = "Puts an entity somewhere. It keeps its velocity.",
                       .keys = "target position",
                       .sentence = "put {target} at {position}",
                       .check = checkFreedom},
        [](auto& run, const RuleAction& action) { run.setPosition(action.position.numbers()); });
    add(RuleActionType{.name = "set_velocity",
                       .help = "Sets an entity moving, or stops it.",
                       .keys = "target velocity",
                       .sentence = "set the velocity of {target} to {velocity}",
                       .check = checkFreedom},
        [](auto& run, const RuleAction& action) { run.setVelocity(action.velocity.numbers()); });
    add(RuleActionType{.name = "push",
                       .help = "Adds to an entity's velocity.",
                       .keys = "target velocity",
                       .sentence = "push {target} by {velocity}",
                       .check = checkFreedom},
        [](auto& run, const RuleAction& action) { run.push(action.velocity.numbers()); });
    add(RuleActionType{.name = "move_towards",
                       .help = "Sets an entity moving towards another, or towards the pointer.",
                       .keys = "target towards speed",
                       .sentence = "move {target} towards {towards} at {speed}",
                       .check = checkFreedom},
        [](auto& run, const RuleAction& action) { run.moveTowards(action.speed.number); });
    add(RuleActionType{.name = "aim",
                       .help = "Turns an entity to face another, or the pointer.",
                       .keys = "target towards",
                       .sentence = "aim {target} at {towards}"},
        [](auto& run, const RuleAction& /*action*/) { run.aim(); });
    add(RuleActionType{.name = "cut_joint",
                       .help = "Cuts an entity's joints until the level ends.",
                       .keys = "target joint",
                       .sentence = "cut the joint[ {joint}] of {target}",
                       .check = checkJoint},
        [](auto& run, const RuleAction& action) { run.cutJoint(action.joint.number); });
    add(RuleActionType{.name = "drive_motor",
                       .help = "Runs, reverses or holds the motor of a hinge or a slider.",
                       .keys = "target throttle joint",
                       .sentence = "drive the motor[ {joint}] of {target} at {throttle}",
                       .check = checkJoint},
        [](auto& run, const RuleAction& action) {
            run.driveMotor(action.joint.number, action.throttle.number);
        });
    add(RuleActionType{.name = "set_tile",
                       .help = "Changes the tile at a place until the level ends.",
                       .keys = "position tile layer tileset",
                       .sentence = "set the tile at {position} to {tile}[ in {layer}]"},
        [](auto& run, const RuleAction& action) {
            run.setTile(action.position.numbers(), action.tile.number, action.layer,
                        action.tileset);
        });
    add(RuleActionType{.name = "send_message",
                       .help = "Sets off the rules that wait for a message.",
                       .keys = "message receiver",
                       .sentence = "send {message}[ to {receiver}]",
                       .needs = "message"},
        [](auto& run, const RuleAction& action) { run.sendMessage(action.message); });
    add(RuleActionType{.name = "switch_rule",
                       .help = "Switches rules on or off until the level ends.",
                       .keys = "target rule switching",
                       .sentence = "switch {rule}[ of {target}] {switching}",
                       .needs = "rule",
                       .check = checkLabel},
        [](auto& run, const RuleAction& action) { run.switchRule(action.rule, action.switching); });
    add(RuleActionType{.name = "if",
                       .help = "Does some actions if conditions hold, and others if not.",
                       .keys = "conditions actions otherwise",
                       .sentence = "if",
                       .isInLua = false},
        [](auto& run, const RuleAction& action) { run.branch(action.conditions); });
    add(RuleActionType{.name = "repeat",
                       .help = "Does some actions several times.",
                       .keys = "times actions",
                       .sentence = "repeat {times} times",
                       .isInLua = false},
        [](auto& run, const RuleAction& action) { run.repeat(action.times.number); });
    add(RuleActionType{.name = "random",
                       .help = "Does one of several actions, chosen at random.",
                       .keys = "actions",
                       .sentence = "one at random of",
                       .isInLua = false},
        [](auto& run, const RuleAction& /*action*/) { run.pickOne(); });
    add(RuleActionType{.name = "for_each",
                       .help =
                           "Does some actions for each entity with a tag, which is then the other.",
                       .keys = "tag actions",
                       .sentence = "for each {tag}",
                       .isInLua = false},
        [](auto& run, const RuleAction& action) { run.forEach(action.tag); });
    add(RuleActionType{.name = "move_camera",
                       .help = "Has the camera follow another entity.",
                       .keys = "target seconds",
                       .sentence = "move the camera to {target} in {seconds}"},
        [](auto& run, const RuleAction& action) {
            run.moveCamera(action.seconds.number);
            run.wait(action.seconds.number);
        });
    add(RuleActionType{.name = "shake_camera",
                       .help = "Shakes the picture while the next actions run.",
                       .keys = "amount seconds",
                       .sentence = "shake the camera by {amount} for {seconds}"},
        [](auto& run, const RuleAction& action) {
            run.shakeCamera(action.amount.number, action.seconds.number);
        });
    add(RuleActionType{.name = "zoom",
                       .help = "Zooms the camera in or out while the next actions run.",
                       .keys = "factor seconds",
                       .sentence = "zoom to {factor} in {seconds}"},
        [](auto& run, const RuleAction& action) {
            run.zoom(action.factor.number, action.seconds.number);
        });
    add(RuleActionType{.name = "show_dialogue",
                       .help = "Shows a speech, and waits until the player has read it.",
                       .keys = "speaker text portrait",
                       .sentence = "say {text}[ as {speaker}]",
                       .waitsForDialogue = true},
        [](auto& run, const RuleAction& /*action*/) { run.showDialogue(); });
    add(RuleActionType{.name = "ask",
                       .help =
                           "Shows a question with choices, and does the one that the player picks.",
                       .keys = "speaker text portrait actions",
                       .sentence = "ask {text}[ as {speaker}]",
                       .waitsForDialogue = true,
                       .isInLua = false,
                       .holds = "choice"},
        [](auto& run, const RuleAction& /*action*/) { run.ask(); });
    add(
        RuleActionType{
            .name = "choice",
            .help = "One answer of an Ask action. It is only offered if its conditions hold.",
            .keys = "text conditions actions",
            .sentence = "choice {text}",
            .needs = "text",
            .isInLua = false},
        [](auto& run, const RuleAction& /*action*/) { run.repeat(1); });
    add(RuleActionType{.name = "set_mission",
                       .help = "Shows a line that says what to do next.",
                       .keys = "text",
                       .sentence = "set the mission to {text}"},
        [](auto& run, const RuleAction& action) { run.session().mission = action.text; });
    add(RuleActionType{.name = "fade",
                       .help = "Fades the picture to a colour, or back.",
                       .keys = "color seconds",
                       .sentence = "fade to {color} in {seconds}"},
        [](auto& run, const RuleAction& action) {
            run.fade(action.color, action.seconds.number);
            run.wait(action.seconds.number);
        });
    add(RuleActionType{.name = "change_level",
                       .help = "Goes to another level.",
                       .keys = "level target",
                       .sentence = "go to {level}[, arriving at {target}]",
                       .needs = "level"},
        [](auto& run, const RuleAction& action) { run.changeLevel(action.level, action.target); });
    add(RuleActionType{.name = "restart_level",
                       .help = "Starts the level again.",
                       .sentence = "restart the level"},
        [](auto& run, const RuleAction& /*action*/) { run.restartLevel(); });
    add(RuleActionType{.name = "resume",
                       .help = "Leaves the pause level, and carries on.",
                       .sentence = "resume the game"},
        [](auto& run, const RuleAction& /*action*/) { run.resume(); });
    add(RuleActionType{.name = "new_game",
                       .help = "Starts the game again. Saved variables keep their values.",
                       .sentence = "start a new game"},
        [](auto& run, const RuleAction& /*action*/) { run.newGame(); });
    add(
        RuleActionType{
            .name = "save_game",
            .help = "Saves the level, the checkpoint, the variables and what has been collected.",
            .sentence = "save the game"},
        [](auto& run, const RuleAction& /*action*/) { run.saveGame(); });
    add(RuleActionType{.name = "continue_game",
                       .help = "Goes on from the saved game, if there is one.",
                       .sentence = "continue the saved game"},
        [](auto& run, const RuleAction& /*action*/) { run.continueGame(); });
    add(RuleActionType{.name = "win", .help = "Ends the game as won.", .sentence = "win the game"},
        [](auto& run, const RuleAction& /*action*/) { run.win(); });
    add(RuleActionType{.name = "lose",
                       .help = "Ends the game as lost.",
                       .sentence = "lose the game"},
        [](auto& run, const RuleAction& /*action*/) { run.lose(); });
}

} // namespace dabble
