#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace dabble {

class Cast;
struct SimState;

/// What the player has last played with.
enum class InputDevice : std::uint8_t { Keyboard, Gamepad, Touch };

/// What the player's keyboard has printed on the keys that go by place. A project names such a key
/// by the one character that a US keyboard has there.
class KeyLabels {
public:
    /// Notes that the key `place` types `label`. Only one character of Latin-1 counts: the built-in
    /// font has no others, and keyboards for other scripts show the US letters too.
    void set(std::string_view place, std::string_view label);

    /// The label, as a capital, of a key that a project names; or else that name.
    std::string of(std::string_view key) const;

    /// Whether `key` has a label that is not its name.
    bool differs(std::string_view key) const;

    /// The label of the action's first key, or of its first button if that is what the player uses.
    /// Empty if there is no such action, or it has neither.
    std::string ofAction(const std::string& name, const Cast& cast, const SimState& state) const;

    /// `text` with each `{key:jump}` replaced by that action's label, and each `{key:W}` by that of
    /// the key itself.
    std::string filledIn(std::string text, const Cast& cast, const SimState& state) const;

    bool operator==(const KeyLabels&) const = default;

    InputDevice device = InputDevice::Keyboard;

private:
    std::map<std::string, std::string> m_labels;
};

} // namespace dabble
