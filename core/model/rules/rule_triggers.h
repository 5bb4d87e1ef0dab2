#pragma once

// Everything that can set a rule off. To add a trigger, add an entry here.

#include "core/model/rules/rule_types.h"

namespace dabble {

/// Calls `add(type, test)` for each trigger, in the order of the editor's list. The model reads the
/// types. Only the sim compiles the tests, and gives them a `TriggerSensor` at the type's moment.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): its entries are independent
template <class Add> void forEachTrigger(const Add& add) {
    add(TriggerType{.name = "start",
                    .help = "The level begins, or the entity is spawned.",
                    .sentence = "At the start"},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.age() == 0)
                sensor.fire();
        });
    add(TriggerType{.name = "tick",
                    .help = "In every step, sixty times a second.",
                    .sentence = "Every tick"},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "timer",
                    .help = "An interval has passed, again and again.",
                    .keys = "interval",
                    .sentence = "Every {interval}"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.completesInterval(rule.interval))
                sensor.fire();
        });
    add(TriggerType{.name = "enter",
                    .help = "Something begins to overlap the entity.",
                    .keys = "tag",
                    .sentence = "When {tag} enters",
                    .handler = "other"},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other : sensor.track(sensor.overlapping(rule.tag)).arrived)
                sensor.fire(other);
        });
    add(TriggerType{.name = "leave",
                    .help = "Something stops overlapping the entity.",
                    .keys = "tag",
                    .sentence = "When {tag} leaves",
                    .handler = "other"},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other : sensor.track(sensor.overlapping(rule.tag)).left)
                sensor.fire(other);
        });
    add(TriggerType{.name = "interact",
                    .help =
                        "A player at the entity presses the interact action, which is usually Up.",
                    .keys = "prompt",
                    .sentence = "When the player interacts[ ({prompt})]",
                    .handler = "other",
                    .showsPrompt = true},
        [](auto& sensor, const Rule& /*rule*/) {
            for (const std::string& other : sensor.interactingPlayers())
                sensor.fire(other);
        });
    add(TriggerType{.name = "collision",
                    .help = "Something solid hits the entity's collider.",
                    .keys = "tag side",
                    .sentence = "When hit by {tag}[, side: {side}]",
                    .handler = "other",
                    .feelsImpacts = true},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other :
                 sensor.track(sensor.touching(rule.tag, rule.side)).arrived)
                sensor.fire(other);
        });
    add(TriggerType{.name = "input_action",
                    .help = "The player presses a key or a button.",
                    .keys = "action",
                    .sentence = "When {action} is pressed"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.wasPressed(rule.action))
                sensor.fire();
        });
    add(TriggerType{.name = "action_held",
                    .help = "In every step in which a key or a button is held.",
                    .keys = "action",
                    .sentence = "While {action} is held"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.isHeld(rule.action))
                sensor.fire();
        });
    add(TriggerType{.name = "action_released",
                    .help = "The player lets go of a key or a button.",
                    .keys = "action",
                    .sentence = "When {action} is released"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.wasReleased(rule.action))
                sensor.fire();
        });
    add(TriggerType{.name = "click",
                    .help = "The pointer goes down on the entity.",
                    .sentence = "When clicked",
                    .handler = "",
                    .readsPointer = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.wasClicked())
                sensor.fire();
        });
    add(TriggerType{.name = "pointer_over",
                    .help = "The pointer comes over the entity.",
                    .sentence = "When the pointer comes over this",
                    .handler = "",
                    .readsPointer = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.becomes(true, sensor.isUnderPointer()))
                sensor.fire();
        });
    add(TriggerType{.name = "pointer_away",
                    .help = "The pointer leaves the entity.",
                    .sentence = "When the pointer leaves this",
                    .handler = "",
                    .readsPointer = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.becomes(false, sensor.isUnderPointer()))
                sensor.fire();
        });
    add(TriggerType{.name = "dragged",
                    .help = "In every step in which the pointer holds the entity.",
                    .sentence = "While dragged",
                    .handler = "",
                    .readsPointer = true,
                    .drags = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.isDragged() && sensor.pointer().drags)
                sensor.fire();
        });
    add(TriggerType{.name = "dropped",
                    .help = "The pointer lets go of the entity.",
                    .sentence = "When dropped",
                    .handler = "",
                    .readsPointer = true,
                    .drags = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.isDragged() && !sensor.pointer().drags)
                sensor.fire();
        });
    add(TriggerType{.name = "pointer_pressed",
                    .help = "The pointer goes down anywhere.",
                    .sentence = "When the pointer is pressed",
                    .handler = "",
                    .readsPointer = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.pointer().pressed)
                sensor.fire();
        });
    add(TriggerType{.name = "pointer_released",
                    .help = "The pointer comes up anywhere.",
                    .sentence = "When the pointer is released",
                    .handler = "",
                    .readsPointer = true},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.pointer().released)
                sensor.fire();
        });
    add(TriggerType{.name = "condition",
                    .help = "The rule's conditions come to hold.",
                    .sentence = "As soon as"},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fireOnceTrue(); });
    add(TriggerType{.name = "variable_changed",
                    .help = "A variable gets another value.",
                    .keys = "variable",
                    .sentence = "When {variable} changes",
                    .handler = "name",
                    .moment = TriggerMoment::Variable,
                    .listensTo = &Rule::variable},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "message",
                    .help = "A rule or a script sends a message.",
                    .keys = "message",
                    .sentence = "On the message {message}",
                    .handler = "name other",
                    .moment = TriggerMoment::Message,
                    .listensTo = &Rule::message},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "timeline_trigger",
                    .help = "A timeline or a sequence passes a trigger event.",
                    .keys = "name",
                    .sentence = "On the trigger {name}",
                    .handler = "name",
                    .moment = TriggerMoment::Timeline,
                    .listensTo = &Rule::name},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "sequence_end",
                    .help = "The entity's sequence ends, or comes round to its start.",
                    .keys = "sequence",
                    .sentence = "When the sequence[ {sequence}] ends",
                    .handler = "name"},
        [](auto& sensor, const Rule& rule) {
            if (const std::string* ended = sensor.endedSequence();
                ended && (rule.sequence.empty() || rule.sequence == *ended))
                sensor.fire({}, *ended);
        });
    add(TriggerType{.name = "move_began",
                    .help = "The entity begins a move, such as a dash, a wall jump or a chase.",
                    .keys = "move",
                    .sentence = "When a move begins[: {move}]",
                    .handler = "name"},
        [](auto& sensor, const Rule& rule) {
            if (const auto began = sensor.begunMove();
                began && (rule.move == Move::Any ? began != Move::None : began == rule.move))
                sensor.fire({}, nameOf(*began));
        });
    add(TriggerType{.name = "liquid_rises",
                    .help = "A liquid rises past the entity's centre. That liquid is the other.",
                    .sentence = "When liquid rises past this",
                    .handler = "other"},
        [](auto& sensor, const Rule& /*rule*/) {
            if (const std::string liquid = sensor.coveringLiquid(!sensor.held());
                sensor.becomes(false, liquid.empty()))
                sensor.fire(liquid);
        });
    add(TriggerType{.name = "liquid_falls",
                    .help = "Liquid falls below the entity's centre.",
                    .sentence = "When liquid falls below this",
                    .handler = ""},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.becomes(false, !sensor.coveringLiquid(sensor.held()).empty()))
                sensor.fire();
        });
    add(TriggerType{.name = "joint_broke",
                    .help = "Too much force breaks one of the entity's joints.",
                    .sentence = "When a joint of this breaks",
                    .handler = ""},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.jointBroke())
                sensor.fire();
        });
    add(TriggerType{.name = "leave_view",
                    .help = "The entity goes out of the picture.",
                    .sentence = "When this leaves the view",
                    .handler = ""},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.becomes(false, sensor.isInView()))
                sensor.fire();
        });
    add(TriggerType{.name = "hurt",
                    .help = "The entity takes damage.",
                    .sentence = "When hurt",
                    .handler = "",
                    .moment = TriggerMoment::Hurt},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "death",
                    .help = "The entity dies.",
                    .sentence = "When this dies",
                    .handler = "",
                    .moment = TriggerMoment::Death},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "beat",
                    .help = "A number of beats has passed, again and again.",
                    .keys = "beats",
                    .sentence = "Every {beats} beats",
                    .handler = "",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& rule) {
            if (sensor.passedBeat(rule.beats))
                sensor.fire();
        });
    add(TriggerType{.name = "judgement",
                    .help = "The rhythm grades a press or a note.",
                    .keys = "verdict lane",
                    .sentence = "On the verdict {verdict}[ in lane {lane}]",
                    .handler = "name",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& rule) {
            for (const auto& judgement : sensor.judgements()) {
                const Verdict verdict = judgement.verdict;
                const bool isHit = verdict == Verdict::Perfect || verdict == Verdict::Good;
                const bool matches = rule.verdict == Verdict::Hit ? isHit : rule.verdict == verdict;
                if (sensor.isForScript() ||
                    (matches && (rule.lane == 0 || rule.lane == judgement.lane + 1)))
                    sensor.fire({}, choicesOf(verdict)[static_cast<std::size_t>(verdict)]);
            }
        });
    add(TriggerType{.name = "song_end",
                    .help = "The song ends, or comes round to its loop.",
                    .sentence = "When the song ends",
                    .handler = "",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.songEnded())
                sensor.fire();
        });
}

} // namespace dabble
