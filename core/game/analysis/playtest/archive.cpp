#include "core/game/analysis/playtest/archive.h"

namespace dabble::playtest {

const Situation* Archive::situation(std::uint64_t hash) const {
    const auto found = m_situationNumbers.find(hash);
    return found == m_situationNumbers.end() ? nullptr : &m_situations[found->second];
}

bool Archive::add(const Setup& setup, const RolloutResult& result, Node* from) {
    bool isFruitful = false;
    const Situation* last = nullptr;
    std::uint64_t lastCell = 0;
    for (const Sample& sample : result.samples) {
        const std::size_t number = enter(sample, result, last);
        last = &m_situations[number];
        const bool isSame = std::exchange(lastCell, sample.cell) == sample.cell;
        const bool isStart = from && &sample == &result.samples.front();
        if (sample.isResumable && !isStart && (!isSame || !sample.surroundings.empty()) &&
            offer(setup, sample, result.route, number))
            isFruitful = true;
    }
    for (const Incident& incident : result.incidents)
        if (const auto found = m_situationNumbers.find(incident.situation);
            incident.kind == Incident::Kind::Touch && found != m_situationNumbers.end() &&
            m_situations[found->second].level == incident.level)
            m_situations[found->second]
                .touchedTargets[setup.levels[incident.level].targetsById.at(incident.entity)] =
                true;
    if (from && !isFruitful)
        from->staleness += result.hasDied ? 4 : 1;
    return isFruitful;
}

std::size_t Archive::enter(const Sample& sample, const RolloutResult& result,
                           const Situation* from) {
    constexpr std::size_t mostValues = 300;
    constexpr int depthOfNewLevel = 3;
    const auto [entry, isNew] =
        m_situationNumbers.try_emplace(sample.memory.situation, m_situations.size());
    if (!isNew)
        return entry->second;
    const SituationFacts& facts = result.situations.at(sample.memory.situation);
    const int gain = m_enteredLevels.insert(sample.level).second ? depthOfNewLevel : 1;
    m_situations.push_back({.level = sample.level,
                            .depth = (from ? from->depth : 0) + gain,
                            .facts = {{}, facts.description, facts.targets},
                            .triesByTarget = std::vector<int>(facts.targets.size()),
                            .touchedTargets = std::vector<bool>(facts.targets.size())});
    for (const Feature& feature : facts.features) {
        std::set<std::uint64_t>& values = m_featureValues[feature.id];
        values.insert(feature.value);
        if (values.size() > mostValues)
            m_restless.insert(feature.id);
    }
    return entry->second;
}

/// Returns whether the sample's cell is new.
bool Archive::offer(const Setup& setup, const Sample& sample, const Route& route,
                    std::size_t situation) {
    // In ticks. A stale route gives way to a slower one, which may meet a platform in better time.
    constexpr double leastGain = 10;
    constexpr double costOfStaleness = 10;
    constexpr double largeGain = 2 * ticksPerSecond;
    const auto nodeOfSample = [&] {
        return Node{route.upTo(sample.tick),
                    sample.checkpoint,
                    sample.memory,
                    sample.position.value_or(Vec2()),
                    sample.cost,
                    situation,
                    sample.isAirborne};
    };
    bool hasNewSurroundings = false;
    for (const std::uint64_t hash : sample.surroundings)
        hasNewSurroundings = m_surroundings.insert(hash).second || hasNewSurroundings;
    Node*& known = m_byCell[sample.cell];
    if (!known) {
        known = m_situations[situation].nodes.emplace_back(&m_nodes.emplace_back(nodeOfSample()));
        m_situations[situation].fruitlessTries = 0;
        offerAsForemost(setup, *known);
        return true;
    }
    ++known->visits;
    if (!known->checkpoint ||
        sample.cost + leastGain < known->cost + costOfStaleness * known->staleness) {
        Node better = nodeOfSample();
        better.tries = sample.cost + largeGain < known->cost ? known->tries / 2 : known->tries;
        better.visits = known->visits;
        *known = std::move(better);
    } else if (hasNewSurroundings) {
        m_situations[situation].nodes.emplace_back(&m_nodes.emplace_back(nodeOfSample()))->isExtra =
            true;
    }
    return false;
}

void Archive::offerAsForemost(const Setup& setup, Node& node) {
    const Situation& situation = m_situations[node.situation];
    const GridPlace place = setup.levels[situation.level].placeOf(node.position);
    const RandomKey key = RandomKey()
                              .with(situation.level)
                              .with(static_cast<std::uint64_t>(place.first))
                              .with(static_cast<std::uint64_t>(place.second))
                              .with(node.isAirborne ? 1 : 0);
    const auto [entry, isNew] = m_foremostByPlace.try_emplace(key.bits(), m_foremost.size());
    if (isNew) {
        m_foremost.push_back(&node);
    } else if (Node*& known = m_foremost[entry->second];
               m_situations[known->situation].depth < situation.depth) {
        // Ground that has been searched in another situation is less promising than new ground.
        node.visits = known->visits / 2;
        known = &node;
    }
}

std::size_t Archive::byteSize(std::unordered_set<const void*>& counted) const {
    constexpr std::size_t entryBytes = 48; // In a hash table
    std::size_t bytes = m_nodes.size() * (sizeof(Node) + sizeof(void*)) +
                        (m_byCell.size() + m_foremost.size() + m_surroundings.size()) * entryBytes;
    for (const Situation& situation : m_situations)
        bytes += sizeof(Situation) + 4 * entryBytes + situation.triesByTarget.size() * 16;
    for (const Node& node : m_nodes)
        bytes += node.route.byteSize(counted);
    return bytes;
}

std::size_t Archive::trimCheckpoints(std::size_t bytes) {
    std::vector<std::pair<double, Node*>> ranked;
    ranked.reserve(m_nodes.size());
    for (Node& node : m_nodes) {
        const Situation& situation = m_situations[node.situation];
        const bool isEntrance = &node == situation.nodes.front();
        if (node.checkpoint)
            ranked.emplace_back(node.tries + node.visits / 8.0 + (node.isExtra ? 4 : 0) -
                                    situation.depth - (isEntrance ? 50 : 0),
                                &node);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::unordered_set<const Checkpoint*> kept;
    std::size_t taken = 0;
    for (const auto& [rank, node] : ranked) {
        if (kept.contains(node->checkpoint.get()))
            continue;
        if (taken >= bytes && !kept.empty()) {
            node->checkpoint.reset();
            continue;
        }
        kept.insert(node->checkpoint.get());
        taken += byteSizeOf(*node->checkpoint);
    }
    return taken;
}

} // namespace dabble::playtest
