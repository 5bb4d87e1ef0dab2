#pragma once

// What Continue goes on from.

#include "core/sim/cast.h"
#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {

/// What play has made of a level for good: what is removed, set, moved and dropped, the entities'
/// variables, the rules that fire only once, the timelines and the liquids that flow. It is plain
/// values by name, so that it can be stored, and laid over a later version of the level.
Variables memoryOf(const Cast& cast, const SimState& state);

/// Lays a memory over a level that is beginning, in two parts: before its cast is made, and after.
void recallOverrides(const Project& project, const Variables& memory, RuntimeOverrides& overrides);
void recallState(const Cast& cast, const Variables& memory, SimState& state);
/// Once the liquids have been filled, puts those whose shapes are unchanged where they were.
void recallLiquids(const Variables& memory, const FlowState& flow, FlowField field);

/// Puts the game, or the one that is paused, into the player's data. Does nothing on the title or
/// once the game is over.
void saveGame(const Cast& cast, SimState& state);

/// Empty if no game has been saved.
std::string savedLevelOf(const SessionState& session);

/// Gives the session the saved game's variables, mission and memories. Returns the id of the entity
/// at which the players arrive.
std::string loadGame(const Settings& settings, SessionState& session);

/// After Continue, has Restart level go back to how the saved game entered the level.
void recallArrival(SimState& state);

} // namespace dabble
