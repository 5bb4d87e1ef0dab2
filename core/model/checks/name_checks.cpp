#include "core/model/checks/name_checks.h"

#include "core/model/io/project_files.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/queries/box_names.h"
#include "core/model/queries/links.h"

namespace dabble {

namespace {

bool firesTrigger(const Sequence& sequence, const std::string& name) {
    return std::any_of(sequence.events.begin(), sequence.events.end(), [&](const Cue& cue) {
        return cue.kind == CueKind::Trigger && cue.name == name;
    });
}

/// The file of the missing asset. Empty if the asset exists, or `kind` is not a kind of asset.
std::string missingAssetFile(const Project& project, Refers kind, const std::string& name) {
    std::string file;
    forEachAssetKind([&](const AssetKind& candidate, auto member) {
        if (candidate.refers == kind && !(project.*member).contains(name))
            file = assetFile(candidate, name);
    });
    return file;
}

} // namespace

NameChecker::NameChecker(const Project& project) : m_project(project) {
    const auto addEntity = [this](const Entity& entity, Names& tags) {
        if (entity.tags)
            tags.insert(entity.tags->names.begin(), entity.tags->names.end());
        if (!entity.parent.empty())
            m_partNames.insert(entity.partName());
        for (const CustomProperty& property : entity.properties)
            if (property.name == "iid" && property.text)
                m_mapObjects.insert(*property.text);
    };
    for (const auto& [name, level] : project.levels) {
        LevelNames& names = m_levels[level.get()];
        for (const Shared<Entity>& entity : level->entities) {
            names.ids.insert(entity->id);
            names.tags.insert({entity->id, entity->prefab});
            addEntity(*entity, names.tags);
        }
    }
    for (const auto& [name, prefab] : project.prefabs) {
        m_runtimeTags.insert(name);
        for (const Shared<Entity>& part : prefab->parts)
            addEntity(*part, m_runtimeTags);
    }
    for (const auto& [name, sprite] : project.sprites)
        for (const Sequence& sequence : sprite->sequences)
            for (const Cue& cue : sequence.events)
                if (cue.kind == CueKind::Trigger)
                    m_spriteTriggers.insert(cue.name);
}

std::vector<Problem> NameChecker::check(const View& record, const Scope& scope) const {
    std::vector<Problem> problems;
    forEachNameUse(record, [&](const NameUse& use) {
        if (use.isInactive)
            return;
        const bool isInScript = use.inLua && use.holder.type == &typeOf<Script>();
        if (std::string cause = causeFor(use, scope); !cause.empty())
            problems.push_back({"", isInScript ? std::to_string(use.inLua->line) : use.path,
                                std::move(cause),
                                !use.assignedTo && !use.inLua &&
                                    ((use.kind == Refers::Action && !use.isInProse) ||
                                     !missingAssetFile(m_project, use.kind, use.name).empty())});
    });
    return problems;
}

std::string NameChecker::causeFor(const NameUse& use, const Scope& scope) const {
    const std::string& name = use.name;
    const auto unless = [&](bool found, Phrase cause) {
        return found ? std::string() : std::string(cause.arg(name));
    };
    const auto hasTimeline = [&](const auto& accepts) {
        return inLevel(scope, [&](const Level& level) {
            return std::any_of(level.timelines.begin(), level.timelines.end(), accepts);
        });
    };
    const std::vector<Variable>& variables = m_project.settings.variables;
    switch (use.kind) {
    case Refers::Action:
        return unless(actionNamed(name, m_project.settings.actions).has_value(),
                      translate("core", "there is no action \"%1\""));
    case Refers::Variable:
        if (!splitVariable(m_project.settings, name).owner.empty())
            return {}; // Assigning to an entity's variable makes it.
        return unless(
            std::any_of(variables.begin(), variables.end(),
                        [&](const Variable& v) { return v.name == name; }),
            use.inLua ? translate("core", "the project has no variable \"%1\", so it starts as nil")
            : use.isInProse
                ? translate("core", "the project has no variable \"%1\" to show")
                : translate("core", "the project has no variable \"%1\", so it starts at 0"));
    case Refers::Entity:
        return unless(hasEntity(use, scope), translate("core", "there is no entity \"%1\""));
    case Refers::Tag:
        return unless(hasTag(name, scope),
                      translate("core", "nothing has the tag, prefab or id \"%1\""));
    case Refers::Layer:
        return unless(inLevel(scope, [&](const Level& level) { return level.findLayer(name); }),
                      translate("core", "there is no layer \"%1\""));
    case Refers::Timeline:
        return unless(hasTimeline([&](const Sequence& s) { return s.name == name; }),
                      translate("core", "there is no timeline \"%1\""));
    case Refers::Trigger:
        return unless(m_spriteTriggers.contains(name) ||
                          hasTimeline([&](const Sequence& s) { return firesTrigger(s, name); }),
                      translate("core", "no timeline or sequence has a trigger \"%1\""));
    case Refers::Box:
    case Refers::Point:
        return unless(hasBox(name, scope),
                      translate("core", "no frame of its sprite has a box or a point \"%1\""));
    case Refers::Sequence:
        return sequenceCause(use, scope);
    default:
        const std::string file = missingAssetFile(m_project, use.kind, name);
        if (file.empty())
            return {};
        return translate("core", "\"%1\" is missing: there is no %2").arg(name).arg(file);
    }
}

bool NameChecker::inLevel(const Scope& scope,
                          const std::function<bool(const Level&)>& accepts) const {
    return scope.level ? accepts(*scope.level)
                       : std::any_of(m_levels.begin(), m_levels.end(),
                                     [&](const auto& entry) { return accepts(*entry.first); });
}

bool NameChecker::hasEntity(const NameUse& use, const Scope& scope) const {
    const std::string& name = use.name;
    const auto holdsIt = [&](const Level& level) { return m_levels.at(&level).ids.contains(name); };
    if (name == theOther || name == thePlayer || name == theSpawned ||
        (name == thePointer && use.path.ends_with(".towards")) || m_mapObjects.contains(name))
        return true;
    if (!use.level.empty()) { // A level that is missing has an error of its own.
        const Level* level = findAsset(m_project.levels, use.level);
        return !level || holdsIt(*level);
    }
    if (scope.sprite && !use.assignedTo)
        return m_partNames.contains(name);
    if (inLevel(scope, holdsIt))
        return true;
    if (!scope.owner)
        return false;
    if (const Prefab* prefab = findAsset(m_project.prefabs, scope.owner->prefab);
        prefab && !prefab->parts.empty() && prefab->parts[0]->id == name)
        return true;
    return linkedEntity(scope.prefab ? scope.prefab->parts : scope.level->entities, *scope.owner,
                        name) != nullptr;
}

bool NameChecker::hasBox(const std::string& name, const Scope& scope) const {
    if (!scope.owner || !(scope.level || scope.prefab))
        return true;
    const std::vector<std::string> sprites =
        spritesAbove(*scope.owner, scope.prefab ? scope.prefab->parts : scope.level->entities);
    for (const std::string& shown : sprites)
        if (const Sprite* sprite = findAsset(m_project.sprites, shown))
            for (const Frame& frame : sprite->frames)
                if (frame.findBox(name))
                    return true;
    // The root of a prefab may be given a parent where it is placed.
    return scope.prefab && scope.owner->attachment && scope.owner->parent.empty();
}

bool NameChecker::hasTag(const std::string& tag, const Scope& scope) const {
    // A hazard that is placed from a prefab may stand in a level that has none of its victims.
    const bool isShared = scope.owner && !scope.owner->prefab.empty();
    return tag == anything || tag == anyEnemy || m_runtimeTags.contains(tag) ||
           inLevel(isShared ? Scope() : scope,
                   [&](const Level& level) { return m_levels.at(&level).tags.contains(tag); });
}

std::string NameChecker::sequenceCause(const NameUse& use, const Scope& scope) const {
    // The sequences of a sprite component and of an animator have checks of their own.
    if (!use.assignedTo && (use.path == "sprite.sequence" ||
                            (use.path.starts_with("animator.") && use.path.ends_with(".sequence"))))
        return {};
    std::vector<const Entity*> players;
    if (scope.level || scope.prefab)
        players = playersOfSequence(use, scope.owner,
                                    scope.prefab ? scope.prefab->parts : scope.level->entities);
    std::vector<std::string> sprites;
    sprites.reserve(players.size());
    for (const Entity* player : players)
        sprites.push_back(player->sprite->name);
    const auto lacksIt = [&](const std::string& name) {
        const Sprite* sprite = findAsset(m_project.sprites, name);
        return sprite && !sequenceFor(*sprite, use.name);
    };
    if (sprites.empty() || !std::all_of(sprites.begin(), sprites.end(), lacksIt))
        return {};
    return translate("core", "\"%1\" has no sequence \"%2\"").arg(sprites.front()).arg(use.name);
}

} // namespace dabble
