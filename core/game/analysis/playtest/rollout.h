#pragma once

#include "core/game/analysis/playtest/bots/distance_field.h"
#include "core/game/analysis/playtest/routes/route.h"
#include "core/game/analysis/playtest/situation.h"

namespace dabble::playtest {

/// What every rollout of one playtest reads, and none changes.
struct Setup {
    /// `origin` says where play starts. Its expectations are the goal.
    Setup(Project played, Replay from);
    Setup(const Setup&) = delete;
    Setup& operator=(const Setup&) = delete;

    std::size_t levelNumber(const std::string& name) const;

    Project project;
    Replay origin;
    RuleAnalysis analysis;
    std::vector<LevelGuide> levels; ///< In order of name.
    bool readsPointer = false;
    bool mayDie = true;
    bool mustLose = false;
};

/// What the playtester remembers of a route, beside the game's own state.
struct RouteMemory {
    std::uint64_t situation = 0;
    std::int64_t situationSince = 0; ///< A tick.
    std::uint64_t met = 0;           ///< A bit for each expectation.
    int deaths = 0;
    // In this visit to the level, a bit for each locked door or gate
    std::uint32_t unlockedDoors = 0;
    std::array<std::uint32_t, 2> gateSides{}; ///< It has been beside the shut gate, on each side.
};

/// A state that a rollout can resume, as a `History`'s checkpoint is for a run.
struct Checkpoint {
    SimState state;
    RouteMemory memory;
};

/// With an allowance for the allocator.
inline std::size_t byteSizeOf(const Checkpoint& checkpoint) {
    return checkpoint.state.byteSize() * 5 / 4 + 2048;
}

/// A short piece of play. It resumes a checkpoint, follows a route to its end, and plays on by
/// itself.
struct RolloutPlan {
    std::shared_ptr<const Checkpoint> checkpoint;
    Route route;
    /// If set, the route has been seen before, and this is the memory at its end.
    std::optional<RouteMemory> memory{};
    int freeTicks = 0;
    bool idles = false; ///< It presses nothing, to see what happens by itself.
    RandomKey key{};
    std::string target{}; ///< The id of the entity to make for.
    std::shared_ptr<const DistanceField> field{};
};

/// A moment of a rollout.
struct Sample {
    std::int64_t tick = 0;
    std::size_t level = 0;
    std::optional<Vec2> position; ///< None in a game where nothing moves.
    /// Samples with the same cell are as good as each other, but for their cost.
    std::uint64_t cell = 0;
    /// How things stand around the player, as hashes. A new one makes a sample worth keeping.
    std::vector<std::uint64_t> surroundings{};
    double cost = 0; ///< The route's ticks, and more for the health and lives that it lost.
    bool isAirborne = false;
    bool isResumable = true;
    bool followsOn = true; ///< The player came here from the last sample alive.
    RouteMemory memory{};
    std::shared_ptr<const Checkpoint> checkpoint{};
};

/// What a situation offered when a rollout entered it.
struct SituationFacts {
    std::vector<Feature> features;
    std::string description;
    /// For each target of the level: none if it is gone, and else what it is worth now.
    std::vector<std::optional<float>> targets;
};

struct Incident {
    enum class Kind : std::uint8_t { Touch, Death, OutOfBounds, LockPassed, Goal };

    Kind kind = Kind::Touch;
    std::int64_t tick = 0;
    std::size_t level = 0;
    Vec2 position;
    std::string entity{};
    std::uint64_t situation = 0;
};

struct RolloutResult {
    Route route;
    std::int64_t ticks = 0; ///< Those that it stepped.
    std::vector<Sample> samples;
    std::vector<Incident> incidents;
    std::map<std::uint64_t, SituationFacts> situations;
    NoisyFeatures noise;
    bool hasDied = false;
};

/// The result depends only on `setup`, `noise` and `plan`. `sim` is overwritten.
RolloutResult playRollout(Sim& sim, const Setup& setup, const NoisyFeatures& noise,
                          const RolloutPlan& plan);

} // namespace dabble::playtest
