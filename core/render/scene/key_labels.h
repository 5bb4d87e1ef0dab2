#pragma once

#include <map>
#include <string>
#include <string_view>

namespace dabble {

class Cast;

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
    /// `text` with each `{key:jump}` replaced by the label of that action's first key, and each
    /// `{key:W}` by that of the key itself.
    std::string filledIn(std::string text, const Cast& cast) const;

    bool operator==(const KeyLabels&) const = default;

private:
    std::map<std::string, std::string> m_labels;
};

/// `text` with its Latin-1, Greek and Cyrillic letters as capitals, whatever the locale.
std::string inCapitals(std::string_view text);

} // namespace dabble
