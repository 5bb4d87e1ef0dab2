#pragma once

#include "core/game/analysis/playtest/rollout.h"

namespace dabble::playtest {

/// Whether all of an entity's conditions hold now, with the player as the other. One that fails to
/// run does not hold.
bool conditionsHold(const Sim& sim, ScriptMachine& machine, std::size_t owner,
                    const std::vector<Comparison>& conditions);

/// Notices when a player gets past a locked door or a shut gate.
class LockWatch {
public:
    explicit LockWatch(ScriptMachine& machine) : m_machine(machine) {}

    /// Returns the id of a door or gate that the player has just got behind.
    std::optional<std::string> look(const Sim& sim, const LevelGuide& guide, std::size_t player,
                                    RouteMemory& memory);
    /// Returns the id of a door that leads to `level`, and was locked all the while.
    std::optional<std::string> leaveFor(const std::string& level, RouteMemory& memory);

private:
    std::optional<std::string> lookAtDoors(const Sim& sim, const LevelGuide& guide,
                                           const Bounds& body, RouteMemory& memory);

    ScriptMachine& m_machine;
    std::map<std::string, std::string>
        m_lockedExits; ///< Doors' ids, by the level that they lead to.
};

} // namespace dabble::playtest
