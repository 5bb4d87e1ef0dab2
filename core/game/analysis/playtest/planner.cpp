#include "core/game/analysis/playtest/planner.h"

namespace dabble::playtest {

/// Each step of progress doubles a situation's weight, and fruitless tries wear that down. So the
/// search presses on from its furthest situation, and falls back if that one is hopeless.
std::vector<double> Planner::weighSituations(const Archive& archive, bool favoursProgress) {
    constexpr double patience = 24; // In rollouts
    int deepest = 0;
    for (const Situation& situation : archive.situations())
        deepest = std::max(deepest, situation.nodes.empty() ? 0 : situation.depth);
    std::vector<double> weights;
    weights.reserve(archive.situations().size());
    for (const Situation& situation : archive.situations()) {
        const double wear = 1 + situation.fruitlessTries / patience;
        const double size = static_cast<double>(situation.nodes.size());
        weights.push_back(size == 0         ? 0
                          : favoursProgress ? std::ldexp(1 / (wear * wear),
                                                         std::max(-200, situation.depth - deepest))
                                            : size / (size + situation.tries) * size / wear);
    }
    return weights;
}

std::vector<Planner::Choice> Planner::plan(Archive& archive, const Coverage& coverage,
                                           const std::vector<Node*>& doubtful, std::size_t count) {
    std::vector<Choice> choices;
    if (archive.nodes().empty())
        return choices;
    const std::vector<double> byProgress = weighSituations(archive, true);
    const std::vector<double> byNeglect = weighSituations(archive, false);
    for (std::size_t i = 0; i < count; ++i) {
        Choice choice;
        if (!doubtful.empty() && m_dice.chance(coverage.goal ? 0.4 : 0.05))
            choice = chooseWayOut(archive, coverage, doubtful);
        else if (m_dice.chance(0.2))
            choice.node = leastTried(archive.foremostNodes());
        else
            choice =
                chooseIn(archive.situations()[m_dice.weighted(
                             m_dice.chance(coverage.goal ? 0.2 : 0.9) ? byProgress : byNeglect)],
                         coverage);
        if (!choice.node)
            continue;
        Node& node = *choice.node;
        Situation& situation = archive.situations()[node.situation];
        ++node.tries;
        ++situation.tries;
        ++situation.fruitlessTries;
        RolloutPlan& plan = choice.plan;
        plan.checkpoint = node.checkpoint;
        plan.route = node.route;
        plan.memory = node.memory;
        plan.key = m_seed.with(++m_planned);
        plan.freeTicks = plan.idles ? 6 * ticksPerSecond : m_dice.between(120, 300);
        choices.push_back(std::move(choice));
    }
    return choices;
}

Planner::Choice Planner::chooseIn(Situation& situation, const Coverage& coverage) {
    Choice choice;
    if (situation.nodes.empty())
        return choice;
    // Not at once, since most situations of a busy game are soon left behind.
    if (situation.tries >= 2 && situation.nodes.front()->checkpoint &&
        !std::exchange(situation.hasIdled, true)) {
        choice.node = situation.nodes.front();
        choice.plan.idles = true;
    } else if (const auto target =
                   m_dice.chance(0.6) ? chooseTarget(situation, coverage) : std::nullopt) {
        aim(choice.plan, situation, *target);
        choice.node = nearestTo(*choice.plan.field, situation.nodes);
        if (m_dice.chance(0.2))
            choice.plan.field.reset();
    } else {
        choice.node = leastTried(situation.nodes);
    }
    return choice;
}

Planner::Choice Planner::chooseWayOut(Archive& archive, const Coverage& coverage,
                                      const std::vector<Node*>& doubtful) {
    Choice choice{leastTried(doubtful), {}};
    if (!choice.node || m_dice.chance(0.3))
        return choice;
    Situation& situation = archive.situations()[choice.node->situation];
    if (const std::optional<std::size_t> target = chooseTarget(situation, coverage))
        aim(choice.plan, situation, *target);
    return choice;
}

void Planner::aim(RolloutPlan& plan, Situation& situation, std::size_t target) {
    ++situation.triesByTarget[target];
    plan.target = m_setup.levels[situation.level].targets[target].id;
    plan.field = fieldTo(situation.level, target);
}

/// None stands for exploring with no target, which gains weight as the targets wear out.
std::optional<std::size_t> Planner::chooseTarget(const Situation& situation,
                                                 const Coverage& coverage) {
    const std::vector<Target>& targets = m_setup.levels[situation.level].targets;
    const LevelCoverage& level = coverage.levels[situation.level];
    std::vector<double> weights(targets.size() + 1);
    weights.back() = 0.01;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const std::optional<float> promised = situation.facts.targets[i];
        if (!promised)
            continue;
        const double worth =
            std::max<double>(*promised, level.touched.contains(targets[i].id) ? 0 : 0.05);
        const double patience = situation.touchedTargets[i] ? 4 : 40;
        const double wear = 1 + situation.triesByTarget[i] / patience;
        weights[i] = worth / (worth > 1 ? wear * wear : wear);
    }
    const std::size_t chosen = m_dice.weighted(weights);
    return chosen < targets.size() ? std::optional(chosen) : std::nullopt;
}

/// The least tried and least visited of a few, which lies at the edge of what is known.
Node* Planner::leastTried(const std::vector<Node*>& nodes) {
    constexpr std::size_t newest = 64;
    const auto wearOf = [](const Node& node) {
        return (node.tries + (node.isAirborne ? 1.0 : 0.3)) * (node.isAirborne ? 3 : 1) +
               std::sqrt(node.visits) / 2 + (node.isExtra ? 1 : 0);
    };
    Node* best = nullptr;
    for (int i = m_dice.oneOf({4, 16, 48}); i > 0; --i) {
        const std::size_t among = i % 4 == 0 ? std::min(newest, nodes.size()) : nodes.size();
        Node* node = nodes[nodes.size() - 1 - m_dice.below(among)];
        if (node->checkpoint && (!best || wearOf(*node) < wearOf(*best)))
            best = node;
    }
    return best;
}

/// Tries count as distance, so that the search fills a blind alley and spills out of it.
Node* Planner::nearestTo(const DistanceField& field, const std::vector<Node*>& nodes) {
    constexpr std::size_t newest = 256;
    constexpr double squaresPerTick = 1.0 / 300;
    const double squaresPerTry = m_dice.oneOf({0.5, 2.0, 8.0});
    Node* best = nullptr;
    double least = HUGE_VAL;
    const std::size_t stride = nodes.size() / (2 * newest) + 1;
    for (std::size_t back = 0; back < nodes.size();
         back += back < newest ? 1 : 1 + m_dice.below(2 * stride - 1)) {
        Node& node = *nodes[nodes.size() - 1 - back];
        const double score = field.distanceAt(node.position) + node.cost * squaresPerTick +
                             (node.isAirborne ? 3 * (node.tries + 1) : node.tries) * squaresPerTry;
        if (score < least && node.checkpoint) {
            least = score;
            best = &node;
        }
    }
    return best;
}

std::shared_ptr<const DistanceField> Planner::fieldTo(std::size_t level, std::size_t target) {
    constexpr std::size_t mostBytes = std::size_t{32} << 20;
    if (const auto known = m_fields.find({level, target}); known != m_fields.end())
        return known->second;
    if (m_fieldBytes > mostBytes) {
        m_fields.clear();
        m_fieldBytes = 0;
    }
    const LevelGuide& guide = m_setup.levels[level];
    std::shared_ptr<const WayCosts>& costs = m_costs[level];
    if (!costs)
        costs = std::make_shared<const WayCosts>(m_setup.project, guide);
    const auto field = std::make_shared<const DistanceField>(costs, guide.targets[target].bounds);
    m_fieldBytes += field->byteSize();
    return m_fields[{level, target}] = field;
}

} // namespace dabble::playtest
