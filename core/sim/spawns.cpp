#include "core/sim/spawns.h"

#include <tuple>

namespace dabble {
namespace {

bool haveSameParts(const Prefab& a, const Prefab& b) {
    return std::equal(a.parts.begin(), a.parts.end(), b.parts.begin(), b.parts.end(),
                      [](const Shared<Entity>& x, const Shared<Entity>& y) {
                          return x->id == y->id && x->parent == y->parent;
                      });
}

} // namespace

bool RuleOrigin::operator<(const RuleOrigin& other) const {
    return std::tie(entity, prefab, number, level) <
           std::tie(other.entity, other.prefab, other.number, other.level);
}

std::uint32_t Spawns::sourceFor(const RuleOrigin& rule, const std::string& name,
                                const Shared<Prefab>& prefab, const std::string& layer) {
    std::vector<std::uint32_t>& own = sourcesByRule[rule];
    for (const std::uint32_t number : own)
        if (const SpawnSource& source = sources[number];
            source.name == name && source.layer == layer && source.prefab == prefab)
            return number;
    own.push_back(static_cast<std::uint32_t>(sources.size()));
    sources.push_back({name, prefab, layer});
    return own.back();
}

std::size_t Spawns::add(SpawnSlot entity) {
    if (vacant.empty()) {
        vacant.push_back(entries.size());
        entries.emplace_back();
    }
    const std::size_t slot = vacant.back();
    vacant.pop_back();
    SpawnSource& source = sources[entity.source];
    entity.older = std::exchange(source.newest, static_cast<int>(slot));
    (entity.older == noIndex ? source.oldest
                             : entries[static_cast<std::size_t>(entity.older)].newer) =
        source.newest;
    entries[slot] = entity;
    ++source.count;
    ++count;
    return slot;
}

void Spawns::remove(std::size_t slot) {
    const SpawnSlot gone = std::exchange(entries[slot], {});
    SpawnSource& source = sources[gone.source];
    (gone.older == noIndex ? source.oldest : entries[static_cast<std::size_t>(gone.older)].newer) =
        gone.newer;
    (gone.newer == noIndex ? source.newest : entries[static_cast<std::size_t>(gone.newer)].older) =
        gone.older;
    --source.count;
    --count;
}

std::size_t Spawns::oldestFor(const RuleOrigin& rule) const {
    std::optional<std::size_t> oldest;
    for (const std::uint32_t number : sourcesByRule.at(rule))
        if (const auto slot = static_cast<std::size_t>(sources[number].oldest);
            sources[number].count > 0 &&
            (!oldest || entries[slot].number < entries[*oldest].number))
            oldest = slot;
    if (oldest)
        return *oldest;
    const auto fullest = std::max_element(
        sources.begin(), sources.end(),
        [](const SpawnSource& a, const SpawnSource& b) { return a.count < b.count; });
    return static_cast<std::size_t>(fullest->oldest);
}

bool Spawns::follow(const Assets<Prefab>& prefabs) {
    bool changed = false;
    for (SpawnSource& source : sources) {
        const auto found = prefabs.find(source.name);
        if (found != prefabs.end() && found->second != source.prefab &&
            haveSameParts(*found->second, *source.prefab)) {
            source.prefab = found->second;
            changed = true;
        }
    }
    return changed;
}

std::string spawnedId(const std::string& name, const Prefab& prefab, std::uint64_t number,
                      std::size_t part) {
    const std::string root = "." + name + "." + std::to_string(number);
    return part == 0 ? root : root + "." + prefab.parts[part]->id;
}

} // namespace dabble
