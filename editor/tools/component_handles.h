#pragma once

#include "editor/tools/handles.h"

namespace dabble {

/// Adds the handles of a path, a polygon, a boundary, shores, a liquid's flow, and the chosen
/// emitter's area, path and velocity.
void addComponentHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                         bool mirrored, double unitsPerPoint, const ChosenItems& chosen);

} // namespace dabble
