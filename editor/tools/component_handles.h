#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Adds the handles of a path, a polygon, a boundary, shores, a liquid's flow, and each emitter's
/// area and velocity.
void addComponentHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                         bool mirrored, double unitsPerPoint);

} // namespace dabble
