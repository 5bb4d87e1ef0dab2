#pragma once

#include "core/model/assets/project.h"

namespace dabble {

// What it takes to play imported maps: ground, prefabs for their objects, a player and a camera.

/// What a value or a whole layer is to a player.
enum class GroundKind : std::uint8_t { Scenery, Solid, OneWay, Ladder, Hazard, Liquid };

struct MapSetup {
    /// A value of `tileset`, or without that every layer called `name`.
    struct Ground {
        std::string name;
        GroundKind kind = GroundKind::Scenery;
        std::string tileset{};
        int tile = 0;
    };

    struct Type {
        enum class Becomes : std::uint8_t { Itself, Player, NewPrefab, Prefab };

        std::string name;
        std::size_t count = 0;
        Becomes becomes = Becomes::Itself;
        std::string prefab{};
    };

    std::vector<std::string> levels;
    std::vector<Ground> grounds{};
    std::vector<Type> types{};
    bool isTopDown = false;
    bool placesPlayers = true;
};

/// How the levels are set up. Levels that have no player yet also get guesses, from names.
MapSetup proposeSetup(const Project& project, std::vector<std::string> levels);

void applySetup(Project& project, const MapSetup& setup);

/// Stands a player on free ground near the level's middle, unless it has one.
void placePlayer(Project& project, const std::string& level);

/// Places a player in each level that has joined a world since `before`, if another level of that
/// world has one. A player who walks in takes that one's place.
void equipNewNeighbours(Project& project, const Project& before);

} // namespace dabble
