#include "editor/document/edits/renames.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/queries/box_names.h"
#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"

namespace dabble {

namespace {

using Entities = std::vector<Shared<Entity>>;

/// Where in the project a name is used.
struct UseSite {
    Refers kind = Refers::Nothing; ///< The asset's kind. `Nothing` stands for the settings.
    std::string level{};           ///< The level that holds the use, or that its replay plays.
    const Entity* owner = nullptr;
    const Entities* neighbours = nullptr; ///< The level's entities, or the prefab's parts.
    std::string asset{};                  ///< The asset's name, unless it is a level or a prefab.
};

using UseFilter = std::function<bool(const NameUse&, const UseSite&)>;

/// Renames those uses of a name that a filter accepts.
class UseRenamer {
public:
    UseRenamer(AssetId old, std::string name, UseFilter accepts)
        : m_old(std::move(old)), m_name(std::move(name)), m_accepts(std::move(accepts)) {}

    void run(Project& project) const {
        renameIn(project.settings, {}, [&]() -> auto& { return project.settings; });
        // Prefabs come before levels, so instances inherit the change and gain no override.
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            for (auto& entry : project.*member)
                renameInAsset(project, kind.refers, entry.first, entry.second);
        });
    }

private:
    template <class T, class Edit>
    void renameIn(const T& record, const UseSite& site, Edit edit) const {
        renameUses(
            View::of(record),
            [&](const NameUse& use) {
                const bool matches =
                    use.kind == m_old.kind && use.name == m_old.name && m_accepts(use, site);
                return matches ? std::optional(m_name) : std::nullopt;
            },
            [&] { return Slot::of(edit()); });
    }

    template <class T>
    void renameInAsset(Project& project, Refers kind, const std::string& name,
                       Shared<T>& asset) const {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it outlasts edits to `asset`
        const Shared<T> before = asset;
        UseSite site{.kind = kind, .asset = name};
        if constexpr (std::is_same_v<T, Replay>)
            site.level = before->level.empty() ? project.startLevel() : before->level;
        if constexpr (std::is_same_v<T, Prefab>) {
            Entities parts = before->parts;
            for (std::size_t i = 0; i < parts.size(); ++i)
                renameIn(*before->parts[i], {kind, {}, before->parts[i].get(), &before->parts},
                         [&]() -> auto& { return parts[i].edit(); });
            if (parts != before->parts)
                editPrefab(project, name, [&](Prefab& prefab) { prefab.parts = parts; });
        } else if constexpr (std::is_same_v<T, Level>) {
            for (std::size_t i = 0; i < before->entities.size(); ++i)
                renameIn(*before->entities[i],
                         {kind, name, before->entities[i].get(), &before->entities},
                         [&]() -> auto& { return asset.edit().entities[i].edit(); });
            Level rest = *before;
            rest.entities.clear();
            renameIn(rest, {kind, name, nullptr, &before->entities},
                     [&]() -> auto& { return asset.edit(); });
        } else {
            renameIn(*before, site, [&]() -> auto& { return asset.edit(); });
        }
    }

    AssetId m_old;
    std::string m_name;
    UseFilter m_accepts;
};

bool everywhere(const NameUse& /*use*/, const UseSite& /*site*/) {
    return true;
}

bool anyOtherLevel(const Project& project, const std::string& level,
                   const std::function<bool(const Level&)>& accepts) {
    return std::any_of(project.levels.begin(), project.levels.end(), [&](const auto& entry) {
        return entry.first != level && accepts(*entry.second);
    });
}

/// Accepts the uses in `level` and, unless another level has that name too, uses outside all
/// levels.
UseFilter withinLevel(const std::string& level, bool isClaimedElsewhere) {
    return [=](const NameUse&, const UseSite& site) {
        return site.level.empty() ? !isClaimedElsewhere : site.level == level;
    };
}

bool anyAnswers(const Entities& entities, const std::string& tag, const Entity* except = nullptr) {
    return std::any_of(entities.begin(), entities.end(), [&](const Shared<Entity>& entity) {
        return entity.get() != except && matchesTag(*entity, tag);
    });
}

bool hasTag(const Entity& entity, const std::string& tag) {
    return entity.tags && std::count(entity.tags->names.begin(), entity.tags->names.end(), tag) > 0;
}

/// Whether an entity spawned from a prefab could match `tag`.
bool anyPrefabMatches(const Project& project, const std::string& tag,
                      const std::string& except = {}) {
    return std::any_of(project.prefabs.begin(), project.prefabs.end(), [&](const auto& entry) {
        return entry.first != except &&
               (entry.first == tag ||
                std::any_of(entry.second->parts.begin(), entry.second->parts.end(),
                            [&](const auto& part) { return hasTag(*part, tag); }));
    });
}

bool isTagUsed(const Project& project, const std::string& tag, const UseFilter& accepts) {
    bool found = false;
    Project unchanged = project;
    UseRenamer({Refers::Tag, tag}, tag, [&](const NameUse& use, const UseSite& site) {
        found = found || (!use.isInactive && accepts(use, site));
        return false;
    }).run(unchanged);
    return found;
}

/// A name in a rule matches ids, prefabs and tags. If the rule must keep the old name to match
/// other entities, the renamed entity gets that name as a tag, so that it still matches.
void keepMatchingAsTag(Entity& entity, const std::string& tag) {
    if (!hasTag(entity, tag))
        (entity.tags ? *entity.tags : entity.tags.emplace()).names.push_back(tag);
}

/// Call after the prefab and its instances have been renamed to `name`.
void renamePrefabAsTag(Project& project, const std::string& old, const std::string& name) {
    const bool isShared =
        anyPrefabMatches(project, old, name) || anyOtherLevel(project, {}, [&](const Level& level) {
            return std::any_of(level.entities.begin(), level.entities.end(),
                               [&](const auto& entity) {
                                   return entity->prefab != name && matchesTag(*entity, old);
                               });
        });
    if (!isShared)
        UseRenamer({Refers::Tag, old}, name, everywhere).run(project);
    else if (project.prefabs.contains(name) && isTagUsed(project, old, everywhere))
        editPrefab(project, name, [&](Prefab& prefab) {
            for (Shared<Entity>& part : prefab.parts)
                keepMatchingAsTag(part.edit(), old);
        });
}

void renameEntityAsTag(Project& project, const std::string& level, const std::string& old,
                       const std::string& name) {
    const Level& own = *project.levels.at(level);
    const Entity& entity = *own.find(old);
    if (entity.prefab == old || hasTag(entity, old))
        return;
    const bool isShared = anyAnswers(own.entities, old, &entity) || anyPrefabMatches(project, old);
    const bool isClaimedElsewhere = anyOtherLevel(
        project, level, [&](const Level& other) { return anyAnswers(other.entities, old); });
    if (!isShared)
        UseRenamer({Refers::Tag, old}, name, withinLevel(level, isClaimedElsewhere)).run(project);
    if (isTagUsed(project, old, withinLevel(level, false)))
        keepMatchingAsTag(*project.levels.at(level).edit().edit(old), old);
}

bool hasTrigger(const std::vector<Sequence>& sequences, const std::string& name) {
    return std::any_of(sequences.begin(), sequences.end(), [&](const Sequence& sequence) {
        return std::any_of(sequence.events.begin(), sequence.events.end(), [&](const Cue& cue) {
            return cue.kind == CueKind::Trigger && cue.name == name;
        });
    });
}

/// Returns whether any event was renamed.
template <class T>
bool renameTriggerEvents(Shared<T>& owner, std::vector<Sequence> T::* sequences,
                         const std::string& old, const std::string& name) {
    if (!hasTrigger((*owner).*sequences, old))
        return false;
    for (Sequence& sequence : owner.edit().*sequences)
        for (Cue& cue : sequence.events)
            if (cue.name == old)
                cue.name = name;
    return true;
}

/// A prefab may aim at an entity of a level, and a sprite's track at a part of any.
std::vector<const Entity*> playersInAnyLevel(const Assets<Level>& levels, const NameUse& use,
                                             const UseSite& site) {
    std::vector<const Entity*> players;
    for (const auto& entry : levels) {
        if (site.owner) {
            for (const Entity* player : playersOfSequence(use, site.owner, entry.second->entities))
                players.push_back(player);
            continue;
        }
        for (const Shared<Entity>& entity : entry.second->entities)
            if (entity->sprite && !entity->parent.empty() && entity->partName() == use.assignedTo)
                players.push_back(entity.get());
    }
    return players;
}

/// If scripts work out names of this kind, a string in a table or a variable may be one.
void renameLooseStrings(Project& project, const AssetId& named, const std::string& name) {
    if (std::none_of(project.scripts.begin(), project.scripts.end(), [&](const auto& entry) {
            return kindsComputedInLua(entry.second->code.text()).contains(named.kind);
        }))
        return;
    for (auto& entry : project.scripts) {
        std::string text = entry.second->code.text();
        std::vector<LuaName> loose = looseStringsInLua(text);
        std::reverse(loose.begin(), loose.end());
        for (const LuaName& use : loose)
            if (use.name == named.name)
                renameInLua(text, use, name);
        if (text != entry.second->code.text())
            entry.second.edit().code = ScriptSource(text);
    }
}

} // namespace

void renameReferences(Project& project, const AssetId& named, const std::string& name) {
    if (named.name == name)
        return;
    UseRenamer(named, name, everywhere).run(project);
    renameLooseStrings(project, named, name);
    if (named.kind == Refers::Prefab)
        renamePrefabAsTag(project, named.name, name);
}

void renameEntityUses(Project& project, const std::string& level, const std::string& old,
                      const std::string& name, bool keepsPartName) {
    renameEntityAsTag(project, level, old, name);
    const bool isClaimedElsewhere =
        anyOtherLevel(project, level, [&](const Level& other) { return other.find(old); });
    UseRenamer({Refers::Entity, old}, name, [&](const NameUse& use, const UseSite& site) {
        if (!use.level.empty())
            return use.level == level;
        // A sprite's tracks target parts, but the values that they assign are ids.
        if (site.kind == Refers::Sprite)
            return use.assignedTo && !isClaimedElsewhere;
        if (!withinLevel(level, isClaimedElsewhere)(use, site))
            return false;
        // A rule looks among the parts of its own hierarchy first.
        const bool isLink = site.owner && !use.path.starts_with("properties.") &&
                            !use.path.ends_with(".start") && !use.inLua;
        const Entity* meant = isLink ? linkedEntity(*site.neighbours, *site.owner, old) : nullptr;
        if (site.kind == Refers::Prefab)
            return !meant || meant->parent.empty();
        if (!meant || meant->id != old)
            return !meant;
        // An instance's own rules still find a part that keeps its part name, and gain no override.
        return !keepsPartName || meant->prefab.empty() || meant->prefab != site.owner->prefab;
    }).run(project);
}

void renameTagUses(Project& project, const std::string& level, const std::string& old,
                   const std::string& name) {
    const auto answers = [&](const Level& other) { return anyAnswers(other.entities, old); };
    const bool isClaimedElsewhere = anyOtherLevel(project, level, answers);
    if (old.empty() || name.empty() || anyPrefabMatches(project, old) ||
        (level.empty() ? isClaimedElsewhere : answers(*project.levels.at(level))))
        return;
    UseRenamer({Refers::Tag, old}, name, isClaimedElsewhere ? withinLevel(level, true) : everywhere)
        .run(project);
}

void renameEntityVariableUses(Project& project, const std::string& old, const std::string& name) {
    const auto stores = [&](const Entity& entity) {
        const auto isNamed = [&](const auto& item) { return item.name == old; };
        return std::any_of(entity.variables.begin(), entity.variables.end(), isNamed) ||
               std::any_of(entity.properties.begin(), entity.properties.end(), isNamed) ||
               declarationOf(project, entity, old);
    };
    const auto anyStores = [&](const Entities& entities) {
        return std::any_of(entities.begin(), entities.end(),
                           [&](const auto& entity) { return stores(*entity); });
    };
    const bool isShared =
        anyOtherLevel(project, {}, [&](const Level& level) { return anyStores(level.entities); }) ||
        std::any_of(project.prefabs.begin(), project.prefabs.end(),
                    [&](const auto& entry) { return anyStores(entry.second->parts); });
    UseRenamer({Refers::EntityVariable, old}, name, [&](const NameUse& use, const UseSite& site) {
        return !isShared || (use.owner == "self" && site.owner && !stores(*site.owner) &&
                             startValueOf(project, *site.owner, name));
    }).run(project);
}

void renameLayerUses(Project& project, const std::string& level, const std::string& old,
                     const std::string& name) {
    const bool isClaimedElsewhere =
        anyOtherLevel(project, level, [&](const Level& other) { return other.findLayer(old); });
    UseRenamer({Refers::Layer, old}, name, withinLevel(level, isClaimedElsewhere)).run(project);
}

void renameTimelineUses(Project& project, const std::string& level, const std::string& old,
                        const std::string& name) {
    const bool isClaimedElsewhere = anyOtherLevel(project, level, [&](const Level& other) {
        return std::any_of(other.timelines.begin(), other.timelines.end(),
                           [&](const Sequence& timeline) { return timeline.name == old; });
    });
    UseRenamer({Refers::Timeline, old}, name, withinLevel(level, isClaimedElsewhere)).run(project);
    // A trigger event starts the timeline of its name, and rules listen for the same event.
    if (renameTriggerEvents(project.levels.at(level), &Level::timelines, old, name) &&
        isClaimedElsewhere)
        renameTriggerUses(project, level, old, name);
    if (isClaimedElsewhere)
        return;
    bool isInSprites = false;
    for (auto& entry : project.sprites)
        isInSprites |= renameTriggerEvents(entry.second, &Sprite::sequences, old, name);
    if (isInSprites || hasTrigger(project.levels.at(level)->timelines, name))
        renameTriggerUses(project, level, old, name);
}

void renameTriggerUses(Project& project, const std::string& level, const std::string& old,
                       const std::string& name) {
    const bool isInSprites =
        std::any_of(project.sprites.begin(), project.sprites.end(),
                    [&](const auto& entry) { return hasTrigger(entry.second->sequences, old); });
    if (old.empty() || name.empty() || isInSprites)
        return;
    const auto fires = [&](const Level& other) { return hasTrigger(other.timelines, old); };
    const bool isInAnyLevel = anyOtherLevel(project, {}, fires);
    const Assets<Level> levels = project.levels;
    UseRenamer({Refers::Trigger, old}, name, [&](const NameUse&, const UseSite& site) {
        if (site.level.empty())
            return !isInAnyLevel;
        return !fires(*levels.at(site.level)) &&
               (!isInAnyLevel || level.empty() || site.level == level);
    }).run(project);
}

void renameSequenceUses(Project& project, const std::string& sprite, const std::string& old,
                        const std::string& name) {
    const Assets<Level> levels = project.levels;
    // Which entity Lua means is only known in play.
    const bool isInOtherSprite =
        std::any_of(project.sprites.begin(), project.sprites.end(), [&](const auto& entry) {
            return entry.first != sprite && sequenceFor(*entry.second, old);
        });
    const auto showsIt = [&](const Entity* entity) { return entity->sprite->name == sprite; };
    UseRenamer({Refers::Sequence, old}, name, [&](const NameUse& use, const UseSite& site) {
        if (name.empty() && use.path != "sprite.sequence")
            return false;
        if (use.holder.type == &typeOf<BakeSettings>())
            return static_cast<const BakeSettings*>(use.holder.data)->sprite == sprite;
        if (use.inLua && (site.kind == Refers::Script || use.owner != "self"))
            return !isInOtherSprite;
        std::vector<const Entity*> players;
        if (site.neighbours)
            players = playersOfSequence(use, site.owner, *site.neighbours);
        if (players.empty() && site.level.empty())
            players = playersInAnyLevel(levels, use, site);
        if (site.kind == Refers::Sprite && use.assignedTo == "")
            return site.asset == sprite;
        return !players.empty() && std::all_of(players.begin(), players.end(), showsIt);
    }).run(project);
}

void renameBoxUses(Project& project, const std::string& sprite, const std::string& old,
                   const std::string& name) {
    for (const Refers kind : {Refers::Box, Refers::Point})
        UseRenamer({kind, old}, name, [&](const NameUse&, const UseSite& site) {
            return site.owner && site.neighbours &&
                   std::ranges::count(spritesAbove(*site.owner, *site.neighbours), sprite) > 0;
        }).run(project);
}

} // namespace dabble
