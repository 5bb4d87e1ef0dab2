#pragma once

#include "core/game/game.h"

#include <QSettings>

namespace dabble {

/// A game's saved variables, kept in the user's settings under its `progressKey`.
class SavedProgress {
public:
    explicit SavedProgress(const Project& project);

    const Variables& values() const { return m_values; }
    /// Writes only what has changed, so it can be called every frame.
    void keep(const Game& game);
    /// Gives the game what another player of it has saved since.
    void follow(Game& game);

private:
    Variables read(const Settings& settings) const;

    QSettings m_settings;
    Variables m_values;
};

} // namespace dabble
