#pragma once

#include "core/model/schema/record.h"

namespace dabble {

/// The actions that every project has. A project's own actions are numbered after these.
enum class Action : std::uint8_t { Left, Right, Up, Down, Jump, Boost, Pause };

inline constexpr std::array actionNames = {"left", "right", "up", "down", "jump", "boost", "pause"};
/// The action names of a rhythm's lanes, which are numbered after a project's own actions.
inline constexpr std::array laneNames = {"lane_1", "lane_2", "lane_3", "lane_4"};
inline constexpr std::size_t maxActions = 63;

/// The actions that are held.
struct Input {
    /// Set while a designer is editing rather than playing: the game then never leaves the level.
    static constexpr std::uint64_t staying = std::uint64_t{1} << maxActions;

    std::uint64_t bits = 0;

    bool operator==(const Input&) const = default;
    bool holds(Action action) const { return (bits >> static_cast<int>(action) & 1) != 0; }
    Input& hold(Action action) {
        bits |= std::uint64_t{1} << static_cast<int>(action);
        return *this;
    }

    /// Each axis is -1, 0 or 1.
    Vec2 direction() const {
        const auto axis = [this](Action less, Action more) {
            return (holds(more) ? 1.0 : 0.0) - (holds(less) ? 1.0 : 0.0);
        };
        return {axis(Action::Left, Action::Right), axis(Action::Down, Action::Up)};
    }
};

/// The press of an action, with its time within a tick.
struct Press {
    Action action = Action::Left;
    double at = 0; ///< In ticks from the tick's start. Negative if the press was reported late.

    bool operator==(const Press&) const = default;
};

/// A finger that has been lifted is away, and so is a mouse outside the window.
enum class PointerButton : std::uint8_t { Up, Down, Away };

constexpr auto choicesOf(PointerButton /*tag*/) {
    return std::array{"up", "down", "away"};
}

/// The mouse, or the first finger.
struct PointerInput {
    Vec2 position; ///< In the world.
    PointerButton button = PointerButton::Away;

    bool operator==(const PointerInput&) const = default;
};

/// The momentary input of one tick: clicks and presses, as opposed to held actions.
struct Taps {
    std::vector<Vec2> clicks; ///< World positions.
    std::vector<Press> presses;
    std::optional<PointerInput> pointer{}; ///< Set if it has changed.
    std::string key{}; ///< The key that was pressed while a menu waits to rebind one.

    bool operator==(const Taps&) const = default;
};

/// Face buttons are named by position. Directions come from the D-pad or the left stick.
enum class PadButton : std::uint8_t {
    South,
    East,
    West,
    North,
    Left,
    Right,
    Up,
    Down,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
    Back
};

constexpr auto choicesOf(PadButton /*tag*/) {
    return std::array{
        "south", "east", "west",          "north",          "left",         "right",
        "up",    "down", "left_shoulder", "right_shoulder", "left_trigger", "right_trigger",
        "start", "back"};
}

/// When a touch screen shows a control for an action.
enum class TouchButton : std::uint8_t { WhenUsed, Always, Never };

constexpr auto choicesOf(TouchButton /*tag*/) {
    return std::array{"when_used", "always", "never"};
}

struct InputAction {
    DABBLE_RECORD(InputAction);
    DABBLE_PROPERTY(std::string, name, {}, "What rules and replays call it.", .required = true);
    DABBLE_PROPERTY(std::vector<std::string>, keys, {},
                    "Keys that hold it, such as A, Left, Space or Shift. Letters, digits and "
                    "punctuation go by their place on a US keyboard.",
                    .refers = Refers::Key);
    DABBLE_PROPERTY(std::vector<PadButton>, buttons, {}, "Gamepad buttons that hold it.");
    DABBLE_PROPERTY(TouchButton, touch, TouchButton::WhenUsed,
                    "When a touch screen shows a control for it.");
    DABBLE_PROPERTY(std::string, touchLabel, {},
                    "What its button on a touch screen says. Without one, its name.");
};

std::vector<InputAction> standardActions();

/// One spelling for all the names that projects, Qt, SDL and browsers have for a key.
std::string canonicalKey(std::string_view name);

/// All action names, indexed by `Action`: the built-in ones, the rest of `bindings`, then lanes.
std::vector<std::string> actionNamesWith(const std::vector<InputAction>& bindings);
std::optional<Action> actionNamed(std::string_view name, const std::vector<InputAction>& bindings);

} // namespace dabble
