#include "core/host/saved_progress.h"

#include "core/sim/screens/player_data.h"

namespace dabble {

SavedProgress::SavedProgress(const Settings& settings, std::string_view stored) {
    const Variables values = storedVariables(stored);
    for (const auto& entry : values)
        if (isPlayerData(entry.first))
            m_agreed.insert(entry);
    for (const Variable& variable : settings.variables)
        if (variable.saved)
            m_agreed[variable.name] =
                values.contains(variable.name) ? values.at(variable.name) : variable.start;
}

void SavedProgress::merge(Game& game, std::string_view stored,
                          const std::function<bool(const std::string& text)>& store) {
    // Variables that this version of the game lacks stay in the text.
    Variables merged = storedVariables(stored);
    const Variables own = game.progress();
    for (const auto& [name, value] : own)
        if (!m_agreed.contains(name) || value != m_agreed[name])
            merged[name] = value;
        else if (merged.contains(name))
            m_agreed[name] = merged[name];
    for (const auto& entry : merged)
        if (isPlayerData(entry.first) && !own.contains(entry.first))
            m_agreed.insert(entry);
    game.takeProgress(merged);
    if (isAhead(game) && store(variablesJson(merged)))
        m_agreed = game.progress();
}

} // namespace dabble
