#pragma once

#include "editor/document/draft.h"

namespace dabble {

enum class Edge : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };

/// The bounds of the entities at their starting positions. There must be at least one entity.
Bounds boundsOf(const std::vector<Entity>& entities);

/// Lines up that edge of each selected entity with the same edge of the selection as a whole.
void alignSelected(Draft& draft, Edge edge);

/// Moves the selected entities to the front or back of the level's order, which decides the drawing
/// order among entities of equal z.
void sendSelectedToFrontOrBack(Draft& draft, bool toFront);

} // namespace dabble
