#pragma once

#include "core/game/analysis/playtest/rollout.h"

#include <deque>
#include <unordered_map>

namespace dabble::playtest {

/// A state that play can go on from.
struct Node {
    Route route;
    /// The last one on the route. Null if it was dropped to save memory.
    std::shared_ptr<const Checkpoint> checkpoint;
    RouteMemory memory;
    Vec2 position;
    double cost = 0;
    std::size_t situation = 0; ///< Its number in the archive.
    bool isAirborne = false;
    bool isExtra = false; ///< It was kept for its surroundings, and is not the best of its cell.
    int tries = 0;        ///< Rollouts that started in the cell.
    int staleness = 0;    ///< It grows as rollouts from this very route find nothing, or die.
    int visits = 0;       ///< Samples in the cell.
};

struct Situation {
    std::size_t level = 0;
    int depth = 0; ///< How much progress led to it.
    SituationFacts facts;
    std::vector<Node*> nodes{};
    int tries = 0;
    int fruitlessTries = 0; ///< Since it last gained a cell.
    bool hasIdled = false;  ///< A rollout has watched what happens there by itself.
    std::vector<int> triesByTarget{};
    std::vector<bool> touchedTargets{};
};

/// The best known route to each cell: a situation, a place and a stance. This is the archive of
/// Go-Explore (Ecoffet and others, 2021).
class Archive {
public:
    /// `from` is where the rollout started, if that was a node. Returns whether it found a new
    /// cell.
    bool add(const Setup& setup, const RolloutResult& result, Node* from);

    std::deque<Node>& nodes() { return m_nodes; }
    const std::deque<Node>& nodes() const { return m_nodes; }
    std::deque<Situation>& situations() { return m_situations; }
    const std::deque<Situation>& situations() const { return m_situations; }
    const Situation* situation(std::uint64_t hash) const;
    /// For each place of each level, the node that has made the most progress.
    const std::vector<Node*>& foremostNodes() const { return m_foremost; }
    /// Features that have taken too many values to be progress.
    const NoisyFeatures& restlessFeatures() const { return m_restless; }

    /// The memory of all but the checkpoints.
    std::size_t byteSize(std::unordered_set<const void*>& counted) const;
    /// Drops checkpoints, the least promising first, until the others take at most `bytes`. Returns
    /// what they then take. A node gets a checkpoint again when a rollout passes through its cell.
    std::size_t trimCheckpoints(std::size_t bytes);

private:
    std::size_t enter(const Sample& sample, const RolloutResult& result, const Situation* from);
    bool offer(const Setup& setup, const Sample& sample, const Route& route, std::size_t situation);
    void offerAsForemost(const Setup& setup, Node& node);

    std::deque<Node> m_nodes;
    std::deque<Situation> m_situations;
    std::vector<Node*> m_foremost;
    // By hash. These are only looked up, so their order cannot show.
    std::unordered_map<std::uint64_t, Node*> m_byCell;
    std::unordered_map<std::uint64_t, std::size_t> m_situationNumbers;
    std::unordered_map<std::uint64_t, std::size_t> m_foremostByPlace;
    std::unordered_set<std::uint64_t> m_surroundings;
    std::map<std::uint64_t, std::set<std::uint64_t>> m_featureValues;
    NoisyFeatures m_restless;
    std::set<std::size_t> m_enteredLevels;
};

} // namespace dabble::playtest
