#pragma once

#include "core/game/analysis/playtest/rule_analysis.h"
#include "core/game/run.h"

namespace dabble::playtest {

/// A square of the grid that a level is explored by, as its column and its row upwards.
using GridPlace = std::pair<int, int>;

GridPlace gridPlaceOf(Vec2 position, double cellSize);

inline Bounds boundsOf(GridPlace place, double cellSize) {
    const Vec2 corner = Vec2(place.first, place.second) * cellSize;
    return {corner, corner + Vec2(cellSize, cellSize)};
}

/// What a door or a win is worth as a target. A pickup is worth 1.
inline constexpr float worthOfExit = 12;

/// Something that is worth going to.
struct Target {
    std::string id; ///< Empty for the edge of a neighbouring level.
    Bounds bounds;  ///< At its start.
    /// It has a door, or an Enter or Interact rule, and so is reported if it is never touched.
    bool isReported = false;
    /// How much going there promises, while it is not locked: see `worthOfExit`.
    float worth = 0;
    /// The number and the worth of each rule that a touch fires, and that has a consequence.
    std::vector<std::pair<std::size_t, float>> rules{};
};

/// A solid that bars the way until a rule moves or removes it.
struct Gate {
    std::string id;
    Bounds bounds;
};

/// What the playtester knows of a level before it plays there.
struct LevelGuide {
    /// The most locked doors, and the most gates, that are watched in one level.
    static constexpr std::size_t mostLocks = 32;

    LevelGuide(const Project& project, const std::string& level, const RuleAnalysis& analysis);

    GridPlace placeOf(Vec2 position) const { return gridPlaceOf(position, cellSize); }
    /// Makes the entity a target that is always worth going to.
    void addGoal(const Entity& entity);

    std::string name;
    Bounds bounds;
    double cellSize = 1; ///< Of the grid: the power of two that is nearest to the player's size.
    std::vector<Target> targets;
    std::map<std::string, std::size_t, std::less<>> targetsById;
    std::vector<std::string> lockedDoors; ///< The ids of doors with conditions.
    std::vector<Gate> gates;
    std::set<RuleId> lastingRules; ///< Once one has fired, the level is not as it was.
    /// The ids of the entities whose removal is progress: solids, and pickups that matter.
    std::set<std::string> missedIfRemoved;
    /// The levels that it names or lies beside, each with the place that leads there, if one does.
    std::map<std::string, std::optional<Vec2>> exits;

private:
    /// Makes each neighbour in the level's world an exit and a target.
    void addEdges(const Project& project, const Level& level);
};

/// The entity whose place stands for where the game has got to: the player, or in a game with none
/// a ball, or whatever the controls move.
std::optional<std::size_t> subjectOf(const Cast& cast);

} // namespace dabble::playtest
