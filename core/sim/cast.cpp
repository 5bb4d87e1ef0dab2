#include "core/sim/cast.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/queries/keying.h"

#include <numeric>

namespace dabble {
namespace {

bool hasTracksOrEvents(const Sprite& sprite) {
    return std::any_of(sprite.sequences.begin(), sprite.sequences.end(),
                       [](const Sequence& sequence) {
                           return !sequence.tracks.empty() || !sequence.events.empty();
                       });
}

/// Whether a cast's entity lists for level `a` are also valid for level `b`.
bool areArrangedAlike(const Level& a, const Level& b) {
    const auto same = [](const Shared<Entity>& x, const Shared<Entity>& y) {
        return x.get() == y.get();
    };
    const auto alike = [](const Shared<Layer>& x, const Shared<Layer>& y) {
        return x->name == y->name && x->kind == y->kind;
    };
    return std::equal(a.entities.begin(), a.entities.end(), b.entities.begin(), b.entities.end(),
                      same) &&
           std::equal(a.layers.begin(), a.layers.end(), b.layers.begin(), b.layers.end(), alike) &&
           a.timelines == b.timelines;
}

Shared<Level> levelNamed(const Project& project, const std::string& name,
                         const RuntimeOverrides& overrides) {
    const auto found = project.levels.find(name);
    Shared<Level> level = found == project.levels.end() ? Shared<Level>() : found->second;
    if (overrides.isEmpty())
        return level;
    Level& altered = level.edit();
    std::erase_if(altered.entities, [&](const Shared<Entity>& entity) {
        return overrides.removed.contains(entity->id);
    });
    altered.entities.insert(altered.entities.end(), overrides.spawned.begin(),
                            overrides.spawned.end());
    for (const auto& [where, key] : overrides.assigned)
        if (Entity* entity = altered.edit(where.first))
            assignKey(*entity, where.second, key);
    return level;
}

} // namespace

Cast::Cast(Project project, std::string levelName, const RuntimeOverrides& overrides)
    : m_snapshot(std::move(project)), m_project(m_snapshot), m_levelName(std::move(levelName)),
      m_level(levelNamed(m_snapshot, m_levelName, overrides)) {
    arrange();
}

Cast::Cast(Project project, const Cast& before, const RuntimeOverrides& overrides) {
    const Shared<Level> level = levelNamed(project, before.m_levelName, overrides);
    const auto same = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.get() == b.second.get();
    };
    const Assets<Sprite>& sprites = before.m_snapshot.sprites;
    if (!areArrangedAlike(*level, *before.m_level) ||
        !std::equal(sprites.begin(), sprites.end(), project.sprites.begin(), project.sprites.end(),
                    same)) {
        *this = Cast(std::move(project), before.m_levelName, overrides);
        return;
    }
    *this = before;
    setAnimatedValues({});
    m_level = level;
    m_project = m_snapshot = std::move(project);
}

const Sprite* Cast::spriteOf(const Entity& entity) const {
    return entity.sprite ? findAsset(m_snapshot.sprites, entity.sprite->name) : nullptr;
}

void Cast::enlist(std::size_t index) {
    const Entity& entity = *m_authored[index];
    const Sprite* shown = m_authoredSprites[index];
    const auto join = [index](Indices& group, bool belongs) {
        if (belongs)
            group.push_back(index);
    };
    join(dynamics, entity.isDynamic());
    join(liquids, entity.liquid.has_value());
    join(players, entity.player && entity.isDynamic());
    join(pathFollowers, entity.followsPath());
    join(wigglers, entity.wiggle.has_value());
    join(animated, shown && !shown->sequences.empty());
    join(withTracks, shown && hasTracksOrEvents(*shown));
    join(cameras, entity.camera.has_value());
    join(emitting, !entity.emitters.empty());
    join(launched, isSpawned(index) && !entity.mass && !entity.followsPath() && !entity.roams() &&
                       entity.parent.empty());
    join(patrollers, entity.patrol && entity.isDynamic() && !hasTrait(entity, Trait::Character));
    join(followers, entity.isFollower());
    join(schools, entity.isSchool());
    join(legged, entity.legs.has_value());
    join(roamers, entity.roams());
    join(fences, entity.boundary || entity.ripples);
    join(ladders, entity.ladder.has_value());
    join(doors, entity.door.has_value());
    join(respawnPoints, entity.checkpoint.has_value());
    join(hazards, entity.hazard.has_value());
    join(damageable, entity.health || entity.player);
    join(withRules, !entity.rules.empty());
    join(withText, entity.text || entity.gauge);
    join(musical, entity.music || entity.rhythm);
}

void Cast::arrange() {
    const std::vector<Shared<Entity>>& listed = m_level->entities;
    Indices byId(listed.size());
    std::iota(byId.begin(), byId.end(), std::size_t{0});
    std::sort(byId.begin(), byId.end(),
              [&](std::size_t a, std::size_t b) { return listed[a]->id < listed[b]->id; });

    std::map<std::string_view, std::size_t> layers;
    for (std::size_t i = 0; i < m_level->layers.size(); ++i)
        if (m_level->layers[i]->kind == LayerKind::Entities)
            layers[m_level->layers[i]->name] = i;

    backToFront.resize(listed.size());
    for (std::size_t index = 0; index < byId.size(); ++index) {
        const Entity& entity = *listed[byId[index]];
        const Sprite* shown = spriteOf(entity);
        m_authored.push_back(&entity);
        m_authoredSprites.push_back(shown);
        const auto layer = layers.find(entity.layer);
        m_layers.push_back(layer == layers.end() ? m_level->layers.size() : layer->second);
        backToFront[byId[index]] = index;

        enlist(index);
    }
    m_entities = m_authored;
    m_sprites = m_authoredSprites;
    std::stable_sort(backToFront.begin(), backToFront.end(), [this](std::size_t a, std::size_t b) {
        return std::pair(m_layers[a], m_entities[a]->transform.z) <
               std::pair(m_layers[b], m_entities[b]->transform.z);
    });
    m_hierarchy = std::make_shared<Hierarchy>(m_authored);
    for (const std::size_t owner : withTracks)
        for (const std::size_t part : m_hierarchy->descendantsOf(owner))
            m_parts[owner].try_emplace(authored(part).partName(), part);
    findCarried();
    std::erase_if(launched, [this](std::size_t i) {
        return std::count(carried.begin(), carried.end(), i) > 0;
    });
    for (const Indices* group : {&dynamics, &pathFollowers, &carried, &launched, &roamers})
        movers.insert(movers.end(), group->begin(), group->end());
}

void Cast::findCarried() {
    const auto addPosed = [this](std::optional<std::size_t> owner,
                                 const std::vector<Sequence>& all) {
        for (const Sequence& sequence : all)
            for (const Track& track : sequence.tracks)
                if (const auto index = target(owner, track.target);
                    index && keysPose(track) && !m_hierarchy->parentOf(*index))
                    carried.push_back(*index);
    };
    addPosed({}, m_level->timelines);
    for (const std::size_t owner : withTracks)
        addPosed(owner, m_authoredSprites[owner]->sequences);
    std::sort(carried.begin(), carried.end());
    carried.erase(std::unique(carried.begin(), carried.end()), carried.end());
    carried.insert(carried.end(), m_hierarchy->children().begin(), m_hierarchy->children().end());
    std::erase_if(carried, [this](std::size_t i) {
        return authored(i).mass || authored(i).followsPath() || authored(i).roams();
    });
}

void Cast::setAnimatedValues(AnimatedValues animatedValues) {
    for (const auto& [index, entity] : m_animatedValues.entities) {
        m_entities[index] = m_authored[index];
        m_sprites[index] = m_authoredSprites[index];
    }
    for (const auto& [index, entity] : animatedValues.entities) {
        m_entities[index] = entity.get();
        m_sprites[index] = spriteOf(*entity);
    }
    for (const auto& [name, palette] : m_animatedValues.palettes)
        if (!animatedValues.palettes.contains(name))
            m_project.palettes[name] = m_snapshot.palettes.at(name);
    // An unchanged palette keeps its address, which caches use as their key.
    for (const auto& [name, palette] : animatedValues.palettes)
        if (m_project.palettes[name] != palette)
            m_project.palettes[name] = palette;
    m_animatedValues = std::move(animatedValues);
}

std::optional<std::size_t> Cast::indexOf(std::string_view id) const {
    const auto found = std::partition_point(m_authored.begin(), m_authored.end(),
                                            [id](const Entity* entity) { return entity->id < id; });
    if (found == m_authored.end() || (*found)->id != id)
        return std::nullopt;
    return static_cast<std::size_t>(found - m_authored.begin());
}

std::optional<std::size_t> Cast::target(std::optional<std::size_t> owner,
                                        const std::string& name) const {
    if (!owner || name.empty())
        return owner ? owner : indexOf(name);
    const auto parts = m_parts.find(*owner);
    if (parts == m_parts.end() || !parts->second.contains(name))
        return std::nullopt;
    return parts->second.at(name);
}

std::optional<std::size_t> Cast::linked(std::optional<std::size_t> owner,
                                        const std::string& name) const {
    if (name == thePlayer)
        return players.empty() ? std::nullopt : std::optional(players.front());
    if (name.empty())
        return owner;
    for (const std::size_t part :
         owner ? m_hierarchy->descendantsOf(m_hierarchy->rootOf(*owner)) : Indices())
        if (authored(part).partName() == name)
            return part;
    return indexOf(name);
}

Box Cast::box(std::size_t index, const SimState& state) const {
    const EntityState& pose = state.entities[index];
    return {pose.position, m_entities[index]->transform.size, pose.rotation};
}

} // namespace dabble
