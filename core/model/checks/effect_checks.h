#pragma once

#include "core/model/assets/level.h"

namespace dabble {

/// A property path in the entity, and the warning about that property.
using EffectWarning = std::pair<std::string, std::string>;

std::vector<EffectWarning> effectWarnings(const Entity& entity);

} // namespace dabble
