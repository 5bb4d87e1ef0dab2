#pragma once

#include "core/host/strokes.h"

#include <QSet>

class QKeyEvent;

namespace dabble {

/// The untranslated name under which a project stores the key of that event.
QString keyName(const QKeyEvent& event);

/// The labels of the user's keyboard. They are read again once `keyName` has met another layout.
const KeyLabels& localKeyLabels();
/// Reads them again, unless that was done within the last second.
void refreshKeyLabels();

/// Hands Qt's key events to the game.
class Keyboard {
public:
    Strokes& strokes() { return m_strokes; }
    bool isGameKey(const QKeyEvent& event) const;

    /// Returns whether the key is one of the game's.
    bool handle(const QKeyEvent& event);
    void releaseAll();

private:
    std::int64_t timeOf(const QKeyEvent& event);

    Strokes m_strokes;
    QSet<QString> m_down;                          ///< By `keyName`.
    std::optional<std::int64_t> m_timestampOffset; ///< From event timestamps to `clockNanoseconds`.
};

} // namespace dabble
