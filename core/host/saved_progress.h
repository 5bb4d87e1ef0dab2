#pragma once

#include "core/game/game.h"
#include "core/model/io/variables_json.h"

namespace dabble {

/// Keeps a game's saved variables in step with the text in which a host stores them. Several copies
/// of the game may share that text: each writes only what it changes, and takes over the rest.
/// Stored text that is damaged counts as empty.
class SavedProgress {
public:
    SavedProgress(const Settings& settings, std::string_view stored);

    /// What to start the game with.
    const Variables& values() const { return m_agreed; }
    /// Whether the game has changed a saved variable that is not stored yet.
    bool isAhead(const Game& game) const { return game.progress() != m_agreed; }

    /// Gives the game what other copies have stored. If the game is ahead, calls `store` with the
    /// text to keep. If that returns false, the game stays ahead.
    void merge(Game& game, std::string_view stored,
               const std::function<bool(const std::string& text)>& store);

private:
    Variables m_agreed; ///< The values on which the game and the stored text last agreed.
};

} // namespace dabble
