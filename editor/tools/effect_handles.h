#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Adds the handles of a force, a light, a beam, a ribbon and a shock wave.
void addEffectHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                      bool mirrored);

} // namespace dabble
