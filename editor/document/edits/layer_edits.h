#pragma once

// Changes to the open level's layers. Most act on the active layer.

#include "editor/document/draft.h"

namespace dabble {

/// Adds a layer in front of the active layer, or of all if none is active, and makes it active.
Layer& addLayer(Draft& draft, LayerKind kind);
/// Removes the active layer with its contents, entities included.
void removeLayer(Draft& draft);
void renameLayer(Draft& draft, const std::string& wanted);
void shiftLayer(Draft& draft, bool forwards);

/// Whether the pointer may pick the entity: its layer, if any, is visible and unlocked.
bool isPickable(const Level& level, const Entity& entity);

/// Cuts the sprite's image into tiles of its frames' size, or of one unit if it has one frame.
void addTileset(Draft& draft, const std::string& sprite);

/// Adds an empty collection tileset and selects it.
void addCollection(Draft& draft);
/// Adds a tile for `frame` of the sprite or, with no `frame`, a tile for each of its frames.
void addToCollection(Draft& draft, const std::string& collection, const std::string& sprite,
                     std::optional<int> frame = {});
/// Also erases the tiles wherever they were painted, so that their ids are free again.
void removeFromCollection(Draft& draft, const std::string& collection, const std::vector<int>& ids);

/// The tileset's entry for tile `id`, which is created if it is missing.
Tile& editTile(Tileset& tileset, int id);

} // namespace dabble
