#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

// A host moves entities between steps, at its own frame rate, and each shows at its goal at once.
// The steps that follow take it back and move it there evenly, so that every system sees motion.

struct DrivenEntity {
    std::size_t index = 0;
    DrivenPose* pose = nullptr; ///< In the state.
};

/// Puts a driven entity, but not its parts, at `position`.
void showDriven(const Cast& cast, SimState& state, DrivenEntity entity, Vec2 position);

/// Puts the driven entities and their parts where the last step left them, and returns them.
std::vector<DrivenEntity> rewindDriven(const Cast& cast, SimState& state);

/// Takes the driven entities one step towards their goals.
void advanceDriven(const Cast& cast, const Solids& solids, SimState& state,
                   const std::vector<DrivenEntity>& entities);

/// Puts the driven entities back after something has restarted them, and forgets those that have
/// gone or have been given a parent.
void keepDriven(const Cast& cast, SimState& state);

} // namespace dabble
