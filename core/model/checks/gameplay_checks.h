#pragma once

#include "core/model/checks/effect_checks.h"

namespace dabble {

/// What keeps an entity's moves, weapons or menu from working.
std::vector<EffectWarning> gameplayWarnings(const Entity& entity);
/// About liquids, plumbing and joints, which depend on the rest of the level. Each path begins with
/// its entity's id.
std::vector<EffectWarning> flowAndJointWarnings(const Level& level);

} // namespace dabble
