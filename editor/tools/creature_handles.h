#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Adds the handles of a follower, a school, a wiggle and legs. Each handle is named after the
/// property that it sets.
void addCreatureHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                        bool mirrored, double unitsPerPoint, bool topDown);

} // namespace dabble
