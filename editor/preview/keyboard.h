#pragma once

#include "core/model/input.h"

#include <QMultiHash>
#include <QSet>
#include <deque>

class QKeyEvent;

namespace dabble {

/// As a project writes it, in no one's language.
QString keyName(int key);

/// Turns key events into the game's actions.
class Keyboard {
public:
    void bind(const std::vector<InputAction>& bindings);
    bool isGameKey(const QKeyEvent& event) const;

    /// Returns whether the key is one of the game's.
    bool handle(const QKeyEvent& event);
    void releaseAll();

    /// For the next tick. A key that was tapped between two ticks counts as held for one.
    Input take();

    struct Timed {
        Input input;
        std::vector<Press> presses;
    };
    /// For the tick that runs from `from` up to `to`, by `clockNanoseconds`. Keys that moved later
    /// wait for their own tick.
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
    std::deque<Stroke> m_strokes;              ///< Not yet taken.
    QSet<int> m_held;                          ///< Before those.
    std::optional<std::int64_t> m_stampOffset; ///< From the window system's clock to ours.
};

} // namespace dabble
