#pragma once

#include "editor/document/draft.h"

namespace dabble {

/// Paints areas of the world into the selected liquid that is made of cells. If none is selected,
/// it makes one, on the grid of the first area.
void paintLiquid(Draft& draft, const std::vector<Bounds>& areas);
/// Clears areas of the world in the selected liquid that is made of cells, or else in all such. A
/// liquid that has no cell left is removed.
void eraseLiquid(Draft& draft, const std::vector<Bounds>& areas);
/// Adds a liquid that fills the cells of `areas` up to the height `surface`. It is like the
/// selected liquid, if there is one.
void addPool(Draft& draft, const std::vector<Bounds>& areas, double surface);

} // namespace dabble
