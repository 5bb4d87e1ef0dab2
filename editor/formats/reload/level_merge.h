#pragma once

#include "core/model/project.h"
#include "editor/document/record_merge.h"

#include <set>

namespace dabble {

/// What a map gives for one level, and what it gave before.
struct LevelUpdate {
    Level fresh;
    /// None for a level that was imported before bases were kept. Then the map's tiles, and the
    /// places of its objects, replace the level's, and all that the map cannot have made stays.
    std::optional<Level> base;
    std::set<std::string> tilesets; ///< All that the map uses.
};

/// Brings into the project's level `name` what differs between the base and the fresh level.
/// Objects and layers are known by `mapObject` and `mapLayer`, whatever either side calls them.
/// Returns the clashes, in each of which the project's side stays.
std::vector<std::string> mergeLevel(Project& project, const std::string& name, LevelUpdate update);

/// The same for a tileset. With no base, the map decides the tiles' pictures, and anything else
/// that was set here stays.
std::vector<Conflict> mergeTileset(Tileset& ours, std::optional<Tileset> base, Tileset fresh);

} // namespace dabble
