#pragma once

#include "core/game/analysis/playtest/archive.h"
#include "core/game/analysis/playtest/coverage.h"
#include "core/game/analysis/playtest/dice.h"

namespace dabble::playtest {

/// Chooses where each rollout starts, and what it makes for.
class Planner {
public:
    struct Choice {
        Node* node = nullptr;
        RolloutPlan plan;
    };

    Planner(const Setup& setup, RandomKey seed) : m_setup(setup), m_dice(seed), m_seed(seed) {}

    /// Counts the tries in `archive`. It may give fewer than `count`. Some start from the
    /// `doubtful`
    /// nodes, which may be in dead ends.
    std::vector<Choice> plan(Archive& archive, const Coverage& coverage,
                             const std::vector<Node*>& doubtful, std::size_t count);

private:
    static std::vector<double> weighSituations(const Archive& archive, bool favoursProgress);
    std::optional<std::size_t> chooseTarget(const Situation& situation, const Coverage& coverage);
    Node* leastTried(const std::vector<Node*>& nodes);
    Node* nearestTo(const DistanceField& field, const std::vector<Node*>& nodes);
    Choice chooseIn(Situation& situation, const Coverage& coverage);
    Choice chooseWayOut(Archive& archive, const Coverage& coverage,
                        const std::vector<Node*>& doubtful);
    void aim(RolloutPlan& plan, Situation& situation, std::size_t target);
    std::shared_ptr<const DistanceField> fieldTo(std::size_t level, std::size_t target);

    const Setup& m_setup;
    Dice m_dice;
    RandomKey m_seed;
    std::uint64_t m_planned = 0;
    std::map<std::size_t, std::shared_ptr<const WayCosts>> m_costs; ///< By level.
    std::map<std::pair<std::size_t, std::size_t>, std::shared_ptr<const DistanceField>> m_fields;
    std::size_t m_fieldBytes = 0;
};

} // namespace dabble::playtest
