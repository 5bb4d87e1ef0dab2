#pragma once

#include "editor/document/draft.h"

namespace dabble {

/// Whether an auto-layer of the level reads this layer's values.
bool isDressed(const Level& level, const Layer& layer);

/// Enlarges the level's area, if it declares one, to hold some cells of a layer. Returns false, and
/// leaves it, if it would grow over a neighbour in its world.
bool growAreaTo(Draft& draft, const Layer& layer, const CellRect& cells);

/// Adds an auto-layer with one rule, which dresses the active layer's values or those of a new
/// layer.
void addAutoLayer(Draft& draft);

/// The active layer if it is an auto-layer, or else the frontmost one that reads it. May be null.
const Layer* activeAutoLayer(const Level& level, const Selection& selection);
/// The name of the tileset that has an auto-layer's values and rules. Empty if there is none.
std::string valuesOf(const Project& project, const Level& level, const Layer& layer);

/// An id that no rule or group of the set has.
int freeRuleId(const TileRuleSet& set);
/// A rule whose pattern is `side` cells wide. It keeps what it had around its centre.
TileRule resized(TileRule rule, int side);

/// Adds a tile of plain colour to a collection, and returns its id.
int addValue(Tileset& tileset);
/// The custom property `name` of a value. Empty if it has none.
std::string nameOfValue(const Tile& tile);

} // namespace dabble
