#pragma once

#include "core/model/assets/project.h"

namespace dabble {

inline constexpr int noIndex = -1;

/// Past this many spawned entities, a rule's new ones replace its oldest.
inline constexpr std::size_t maxSpawned = 20'000;

/// Names a rule as it was written, and so once for all the spawned instances that have it.
struct RuleOrigin {
    std::string level;
    std::string entity; ///< Empty if the rule is a prefab's.
    std::string prefab; ///< Empty if the rule is an entity's of the level.
    std::size_t number = 0;

    bool operator==(const RuleOrigin&) const = default;
    bool operator<(const RuleOrigin& other) const;
};

/// What the instances that one rule spawns of one prefab on one layer have in common.
struct SpawnSource {
    std::string name; ///< The prefab's.
    Shared<Prefab> prefab;
    std::string layer;
    // The ends of the list of its slots, from the oldest to the newest
    int oldest = noIndex;
    int newest = noIndex;
    std::size_t count = 0;

    bool operator==(const SpawnSource&) const = default;
};

/// One spawned entity, which is one part of an instance of a prefab.
struct SpawnSlot {
    /// The instance's, counted from 1; 0 in a vacant slot. It is never used again in a level, so it
    /// also tells the slot's occupants apart.
    std::uint64_t number = 0;
    std::int64_t expiresAt = 0; ///< By the level's clock. 0 is never.
    std::int64_t bornAt = 0;
    Vec2 origin{}; ///< Where the instance's root started.
    std::uint32_t source = 0;
    std::uint32_t part = 0;
    int older = noIndex;
    int newer = noIndex;
    bool mirrored = false; ///< The instance started mirrored about its root.

    bool operator==(const SpawnSlot&) const = default;
};

/// The leading dot keeps the id apart from every id that a level can have.
std::string spawnedId(const std::string& name, const Prefab& prefab, std::uint64_t number,
                      std::size_t part);

/// The entities that rules have spawned in a level. In a `Cast`, their slots follow the level's own
/// entities. An entity keeps its slot for life.
struct Spawns {
    std::vector<SpawnSlot> entries;  ///< By slot.
    std::vector<std::size_t> vacant; ///< The slots that may be taken. The last is taken first.
    std::vector<SpawnSource> sources;
    /// For each rule, the numbers of its sources.
    std::map<RuleOrigin, std::vector<std::uint32_t>> sourcesByRule;
    std::uint64_t lastNumber = 0;
    std::size_t count = 0;

    bool operator==(const Spawns&) const = default;

    /// The number of the source, which is added if it is new.
    std::uint32_t sourceFor(const RuleOrigin& rule, const std::string& name,
                            const Shared<Prefab>& prefab, const std::string& layer);
    /// Returns the slot that the entity takes.
    std::size_t add(SpawnSlot entity);
    /// Empties a slot. It is not taken again until the caller lists it in `vacant`.
    void remove(std::size_t slot);
    /// The slot of the rule's oldest entity. If it has none, that of the source with the most.
    std::size_t oldestFor(const RuleOrigin& rule) const;

    /// Has the entities follow the edits to their prefabs, except for a prefab whose parts were
    /// added, removed or rearranged. Returns whether any prefab had changed.
    bool follow(const Assets<Prefab>& prefabs);
};

} // namespace dabble
