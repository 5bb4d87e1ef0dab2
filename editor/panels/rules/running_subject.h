#pragma once

#include "core/game/game.h"
#include "editor/document/draft.h"

#include <QString>

namespace dabble {

/// The selected entity as it is in the running game. For a prefab, that is the copy that was
/// clicked, or else its first instance.
class RunningSubject {
public:
    RunningSubject(const Game& game, const Project& project, const Selection& selection);

    /// Its name in the log of rules. Empty if the game is in another level.
    const std::string& ruleOwner() const { return m_ruleOwner; }
    std::optional<std::size_t> index() const { return m_index; }
    Variables variables() const;

    struct Answer {
        QString text;
        bool isError = false;
        bool isEndless = false; ///< It has used up a budget.
    };

    /// What an expression gives now.
    Answer evaluate(ScriptMachine& machine, const std::string& lua) const;

private:
    const Game& m_game;
    std::optional<std::size_t> m_index;
    std::string m_ruleOwner;
};

} // namespace dabble
