#pragma once

#include "core/model/input.h"

namespace dabble {

struct InputChange {
    DABBLE_RECORD(InputChange);
    DABBLE_PROPERTY(int, tick, 0, "It first affects the tick after this one.", .min = 0, .max = 2e9,
                    .required = true);
    DABBLE_PROPERTY(std::optional<std::vector<std::string>>, hold, {},
                    "Replaces the held actions: left, right, up, down, jump, boost, pause and the "
                    "project's own.");
    DABBLE_PROPERTY(std::optional<Vec2>, click, {},
                    "A click at this world position. It ripples water.", .unit = Unit::Length);
    DABBLE_PROPERTY(
        double, at, 0,
        "How far into the tick it came. Rhythm is judged by it. Below 0, it came that many "
        "ticks before the game heard of it.",
        .min = -ticksPerSecond, .max = 1);
};

struct Replay {
    DABBLE_RECORD(Replay);
    DABBLE_PROPERTY(std::string, level, {}, "The level that it plays.", .refers = Refers::Level);
    DABBLE_PROPERTY(std::vector<InputChange>, inputs, {}, "Changes of input.", .hidden = true,
                    .required = true);
};

/// Each action that a change newly holds, with that change's tick and moment.
std::vector<std::pair<int, Press>> pressesIn(const Replay& replay,
                                             const std::vector<InputAction>& bindings);

} // namespace dabble
