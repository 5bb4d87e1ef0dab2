#pragma once

#include "core/model/assets/input.h"
#include "core/render/scene/screens/key_labels.h"
#include "core/sim/cast.h"

#include <deque>

namespace dabble {

/// A key that goes down, as a toolkit reports it.
struct KeyPress {
    std::string place; ///< See `key_names.h`. Empty if the key goes by its label.
    std::string label; ///< The toolkit's name for the key, or the character that it types.
    bool ctrl = false;
    bool alt = false;
    bool meta = false;
};

/// The buttons that are down on any gamepad: bit N is the `PadButton` N.
using PadButtons = std::uint32_t;

/// Turns keys, fingers and gamepads into actions, and deals those out to ticks. Times are a host's
/// steady clock, in nanoseconds.
class Strokes {
public:
    void bind(const std::vector<InputAction>& bindings);

    /// Binds the keys as the game has them now, and notes whether a menu waits for one.
    void follow(const Cast& cast, const SimState& state);

    bool awaitsKey() const { return m_awaitsKey; }

    /// Keeps the key for the next tick, and returns true, if a menu waits for one.
    bool offer(const KeyPress& key);

    /// What last held an action.
    InputDevice device() const { return m_device; }
    /// The actions of a key. None if it comes with a modifier that the game does not use, since it
    /// is then one of the host's shortcuts.
    Input actionsOf(const KeyPress& key) const;
    Input actionsOf(PadButtons buttons) const;

    /// From `time` on, `source` holds these actions and no others. A source is any name that the
    /// host gives to one key or finger; a finger's begins with "finger".
    void hold(std::string source, Input actions, std::int64_t time);
    void releaseAll();

    struct Taken {
        Input input;
        std::vector<Press> presses;
        std::string key{}; ///< For `Game::pressKey`.
    };
    /// Takes the input for the tick that ends at `end`. A tap between two ticks counts as held for
    /// one. If `isTimed`, as in a rhythm game, presses have their times and later ones wait for
    /// their own tick. Otherwise all that has come is taken at once.
    Taken take(std::int64_t end, bool isTimed, PadButtons buttons = 0);

private:
    struct Stroke {
        std::string source;
        Input actions;
        std::int64_t time = 0;
    };

    Input boundTo(std::string_view key) const;

    std::map<std::string, Input> m_keys; ///< By `canonicalKey`.
    std::vector<std::pair<PadButton, Action>> m_buttons;
    bool m_awaitsKey = false;
    std::string m_key;
    InputDevice m_device = InputDevice::Keyboard;
    std::deque<Stroke> m_waiting;
    std::map<std::string, Input> m_held; ///< What each source held before the waiting strokes.
};

} // namespace dabble
