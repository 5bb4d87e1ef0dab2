#pragma once

#include "core/model/assets/input.h"
#include "core/model/components/rules.h"

namespace dabble {

struct InputChange {
    DABBLE_RECORD(InputChange);
    DABBLE_PROPERTY(int, tick, 0, "It first affects the tick after this one.", .min = 0, .max = 2e9,
                    .required = true);
    DABBLE_PROPERTY(std::optional<std::vector<std::string>>, hold, {},
                    "Replaces the held actions: left, right, up, down, jump, boost, pause and the "
                    "project's own.",
                    .refers = Refers::Action);
    DABBLE_PROPERTY(std::optional<Vec2>, click, {}, "The pointer goes down at this world position.",
                    .unit = Unit::Length);
    DABBLE_PROPERTY(std::optional<Vec2>, pointer, {},
                    "The pointer is at this world position from now on.", .unit = Unit::Length);
    DABBLE_PROPERTY(PointerButton, button, PointerButton::Up,
                    "With a pointer: whether it is held down, or has gone away.");
    DABBLE_PROPERTY(std::string, key, {},
                    "The key that is pressed while a menu waits to rebind one.");
    DABBLE_PROPERTY(
        double, at, 0,
        "How far into the tick it came. Rhythm is judged by it. Below 0, it came that many "
        "ticks before the game heard of it.",
        .min = -ticksPerSecond, .max = 1);
};

enum class Expected : std::uint8_t { NeverDies, Reaches, EntersLevel, Variable, Wins, Loses };

constexpr auto choicesOf(Expected /*tag*/) {
    return std::array{"never_dies", "reaches", "enters_level", "variable", "wins", "loses"};
}

struct Expectation {
    DABBLE_RECORD(Expectation);
    DABBLE_PROPERTY(Expected, kind, Expected::NeverDies, "What must be true of the run.",
                    .required = true);
    DABBLE_PROPERTY(std::string, level, {}, "Where it happens; without one, the replay's level.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, target, {}, "The trigger, door or other entity to overlap.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::string, who, {}, "What must get there; without one, the player.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(Comparison, condition, {}, "It must come true.");
    DABBLE_PROPERTY(double, by, 0, "The latest that it may happen. 0 is the end of the replay.",
                    .unit = Unit::Seconds, .min = 0, .max = 86'400, .step = 0.05);
};

struct Replay {
    DABBLE_RECORD(Replay);
    DABBLE_PROPERTY(std::string, level, {}, "The level that it plays.", .refers = Refers::Level);
    DABBLE_PROPERTY(std::optional<Vec2>, start, {},
                    "Where the player starts, in place of where the level has it.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(
        int, ticks, 0,
        "How long a test runs it, at 60 a second. 0 is until 10 s after its last input.", .min = 0,
        .max = 86'400 * ticksPerSecond, .step = 1);
    DABBLE_PROPERTY(std::vector<Expectation>, expect, {}, "With any of these, it is a test.");
    DABBLE_PROPERTY(std::vector<InputChange>, inputs, {}, "Changes of input.", .hidden = true,
                    .required = true);
};

/// The presses in a replay, each with its tick. A press is an action that a change newly holds.
std::vector<std::pair<int, Press>> pressesIn(const Replay& replay,
                                             const std::vector<InputAction>& bindings);

} // namespace dabble
