#pragma once

#include "core/model/assets/project.h"
#include "editor/document/storage/record_merge.h"

#include <set>

namespace dabble {

/// What a map gives for one level, and what it gave before.
struct LevelUpdate {
    Level fresh;
    /// None if the level has no record of its last import. The map's tiles and object positions
    /// then replace the level's, and everything that the map cannot have made stays.
    std::optional<Level> base;
    std::set<std::string> tilesets; ///< Every tileset that the map uses.
};

/// Applies the changes from the base to the fresh level to the project's level `name`. Objects and
/// layers are matched by `mapObject` and `mapLayer`, whatever their names on either side. Returns
/// the conflicts, in each of which the project's version is kept.
std::vector<std::string> mergeLevel(Project& project, const std::string& name, LevelUpdate update);

/// Like `mergeLevel`, for a tileset. With no base, the map decides the tiles' pictures, and other
/// edits made in Dabble stay.
std::vector<Conflict> mergeTileset(Tileset& ours, std::optional<Tileset> base, Tileset fresh);

} // namespace dabble
