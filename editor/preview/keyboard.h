#pragma once

#include "core/model/assets/input.h"

#include <QMultiHash>
#include <QSet>
#include <deque>

class QKeyEvent;

namespace dabble {

/// The untranslated name of a Qt key, as project files store it.
QString keyName(int key);

/// Turns key events into the game's actions.
class Keyboard {
public:
    void bind(const std::vector<InputAction>& bindings);
    bool isGameKey(const QKeyEvent& event) const;

    /// Returns whether the key is one of the game's.
    bool handle(const QKeyEvent& event);
    void releaseAll();

    /// Takes the input for the next tick. A key tapped between two ticks counts as held for one
    /// tick.
    Input take();

    struct Timed {
        Input input;
        std::vector<Press> presses;
    };
    /// Takes the input for the tick from `from` up to `to`, by `clockNanoseconds`. Later key events
    /// stay queued for their own tick.
    Timed takeBetween(std::int64_t from, std::int64_t to);

private:
    struct Stroke {
        int key;
        bool isDown;
        std::int64_t time;
    };

    std::int64_t timeOf(const QKeyEvent& event);

    QMultiHash<QString, Action> m_actions; ///< By the key's name, in lower case.
    QSet<int> m_down;
    std::deque<Stroke> m_strokes;                  ///< Key events not yet taken.
    QSet<int> m_held;                              ///< The keys held before the queued events.
    std::optional<std::int64_t> m_timestampOffset; ///< From event timestamps to `clockNanoseconds`.
};

} // namespace dabble
