#pragma once

// Everything that can set a rule off. To add a trigger, add an entry here.

#include "core/model/rules/rule_types.h"

namespace dabble {

/// Calls `add(type, test)` for each trigger, in the order of the editor's list. The model reads the
/// types. Only the sim compiles the tests, and gives them a `TriggerSensor` at the type's moment.
// NOLINTNEXTLINE(readability-function-cognitive-complexity): its entries are independent
template <class Add> void forEachTrigger(const Add& add) {
    add(TriggerType{.name = "start", .help = "The level begins, or the entity is spawned."},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.age() == 0)
                sensor.fire();
        });
    add(TriggerType{.name = "enter",
                    .help = "Something begins to overlap the entity.",
                    .keys = "tag"},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other : sensor.track(sensor.overlapping(rule.tag)).arrived)
                sensor.fire(other);
        });
    add(TriggerType{.name = "leave",
                    .help = "Something stops overlapping the entity.",
                    .keys = "tag"},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other : sensor.track(sensor.overlapping(rule.tag)).left)
                sensor.fire(other);
        });
    add(TriggerType{.name = "interact",
                    .help = "A player at the entity presses Up.",
                    .showsPrompt = true},
        [](auto& sensor, const Rule& /*rule*/) {
            for (const std::string& player : sensor.interactingPlayers())
                sensor.fire(player);
        });
    add(TriggerType{.name = "collision",
                    .help = "Something solid hits the entity's collider.",
                    .keys = "tag side",
                    .feelsImpacts = true},
        [](auto& sensor, const Rule& rule) {
            for (const std::string& other :
                 sensor.track(sensor.touching(rule.tag, rule.side)).arrived)
                sensor.fire(other);
        });
    add(TriggerType{.name = "input_action",
                    .help = "The player presses a key or a button.",
                    .keys = "action"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.wasPressed(rule.action))
                sensor.fire();
        });
    add(TriggerType{.name = "timer",
                    .help = "An interval has passed, again and again.",
                    .keys = "interval"},
        [](auto& sensor, const Rule& rule) {
            if (sensor.completesInterval(rule.interval))
                sensor.fire();
        });
    add(TriggerType{.name = "variable_changed",
                    .help = "A variable gets another value.",
                    .keys = "variable",
                    .moment = TriggerMoment::Variable,
                    .listensTo = &Rule::variable},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "timeline_trigger",
                    .help = "A timeline or a sequence passes a trigger event.",
                    .keys = "name",
                    .moment = TriggerMoment::Timeline,
                    .listensTo = &Rule::name},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "hurt",
                    .help = "The entity takes damage.",
                    .moment = TriggerMoment::Hurt},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "death", .help = "The entity dies.", .moment = TriggerMoment::Death},
        [](auto& sensor, const Rule& /*rule*/) { sensor.fire(); });
    add(TriggerType{.name = "beat",
                    .help = "A number of beats has passed, again and again.",
                    .keys = "beats",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& rule) {
            if (sensor.passedBeat(rule.beats))
                sensor.fire();
        });
    add(TriggerType{.name = "judgement",
                    .help = "The rhythm grades a press or a note.",
                    .keys = "verdict lane",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& rule) {
            for (const auto& judgement : sensor.judgements()) {
                const Verdict verdict = judgement.verdict;
                const bool isHit = verdict == Verdict::Perfect || verdict == Verdict::Good;
                if ((rule.lane == 0 || rule.lane == judgement.lane + 1) &&
                    (rule.verdict == Verdict::Hit ? isHit : rule.verdict == verdict))
                    sensor.fire();
            }
        });
    add(TriggerType{.name = "song_end",
                    .help = "The song ends, or comes round to its loop.",
                    .moment = TriggerMoment::Beat},
        [](auto& sensor, const Rule& /*rule*/) {
            if (sensor.songEnded())
                sensor.fire();
        });
}

} // namespace dabble
