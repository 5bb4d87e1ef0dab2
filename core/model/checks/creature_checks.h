#pragma once

#include "core/model/checks/effect_checks.h"

namespace dabble {

/// Adds warnings about the entity's follower, boundary, school and legs.
void addCreatureWarnings(std::vector<EffectWarning>& warnings, const Entity& entity);

} // namespace dabble
