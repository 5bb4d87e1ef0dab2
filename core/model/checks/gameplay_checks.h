#pragma once

#include "core/model/checks/effect_checks.h"

namespace dabble {

/// What keeps an entity's moves, weapons or menu from working.
std::vector<EffectWarning> gameplayWarnings(const Entity& entity);

} // namespace dabble
