#pragma once

// What a player sets in menus, and the saved game. Hosts store these with the saved variables,
// under names of their own.

#include "core/sim/cast.h"

namespace dabble {

inline bool isPlayerData(std::string_view name) {
    return name.starts_with("dabble/");
}

/// Their values run from 0 to 1.
inline constexpr const char* musicVolumeName = "dabble/music_volume";
inline constexpr const char* effectsVolumeName = "dabble/effects_volume";

double volumeOf(const SessionState& session, const char* name);

/// Empty if it has not been set.
std::string playerTextOf(const SessionState& session, const std::string& name);

/// `bindingsOf`, with the keys that the player has chosen. In a menu or a dialogue, Return is Jump
/// too, and in an opened menu the east button is Pause.
std::vector<InputAction> presentBindingsOf(const Cast& cast, const SimState& state);

/// Makes `key` the action's first. An action whose first key that was gets this action's old one.
void rebindKey(const Cast& cast, SessionState& session, const std::string& action,
               const std::string& key);
void resetKeys(SessionState& session);

/// Whether a menu waits for the key to bind. The host then passes the next key on by its name.
inline bool awaitsKey(const SimState& state) {
    return state.levelState.menus.keyTicks > 0;
}

} // namespace dabble
