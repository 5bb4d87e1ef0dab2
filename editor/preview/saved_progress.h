#pragma once

#include "core/game/game.h"

#include <QSettings>

namespace dabble {

/// A game's saved variables, kept in the user's settings under its `progressKey`.
class SavedProgress {
public:
    explicit SavedProgress(const Project& project);

    const Variables& values() const { return m_values; }
    /// Saves the game's progress. Writes only what has changed, so it can be called every frame.
    void keep(const Game& game);
    /// Loads into `game` the progress that another running copy of the game has saved.
    void follow(Game& game);

private:
    Variables read(const Settings& settings) const;

    QSettings m_settings;
    Variables m_values;
};

} // namespace dabble
