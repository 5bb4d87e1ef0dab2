#pragma once

#include "core/model/family.h"
#include "core/model/project.h"
#include "core/sim/state.h"

namespace dabble {

/// What tracks make of the project at one moment. It follows from the clocks in a `SimState`.
struct Keyed {
    struct Pose {
        Vec2 offset;
        double turn = 0;
    };

    std::map<std::size_t, Shared<Entity>> entities;
    std::map<std::size_t, Pose> poses;
    Assets<Palette> palettes;
    std::optional<Shared<Level>> level;
};

/// One level of a snapshot, arranged for playing: its entities in id order, and which of them each
/// system has work for. An edit makes a new one. What it gives is as tracks have keyed it.
class Cast {
public:
    /// A level that the project lacks plays as an empty one.
    Cast(Project project, std::string levelName, const Alterations& alterations = {});
    /// The same for `before`'s level, but quick if no entity has changed since then.
    Cast(Project project, const Cast& before, const Alterations& alterations);

    /// As it was handed over, with nothing keyed.
    const Project& snapshot() const { return m_snapshot; }
    /// These are as rules have altered them.
    const Level& authoredLevel() const { return *m_level; }
    const Entity& authored(std::size_t index) const { return *m_authored[index]; }
    /// The one whose sequences it plays, even if a track swaps what is drawn.
    const Sprite* authoredSprite(std::size_t index) const { return m_authoredSprites[index]; }

    const Keyed& keyed() const { return m_keyed; }
    void setKeyed(Keyed keyed);

    const Project& project() const { return m_project; }
    const std::string& levelName() const { return m_levelName; }
    const Level& level() const { return m_keyed.level ? **m_keyed.level : *m_level; }

    std::size_t size() const { return m_entities.size(); }
    const Entity& operator[](std::size_t index) const { return *m_entities[index]; }
    std::optional<std::size_t> indexOf(std::string_view id) const;
    /// Null if it names none, or a missing one.
    const Sprite* sprite(std::size_t index) const { return m_sprites[index]; }
    /// Its layer's place in the level's list, or the length of that list if it has none.
    std::size_t layerOf(std::size_t index) const { return m_layers[index]; }
    Box box(std::size_t index, const SimState& state) const;

    const Family& family() const { return *m_family; }
    /// What a track or an event names: in a sequence that `owner` plays, itself or one of its
    /// parts; with no owner, an entity of the level.
    std::optional<std::size_t> target(std::optional<std::size_t> owner,
                                      const std::string& name) const;

    /// What a rule of `owner` names: a part of its own family, or else an id.
    std::optional<std::size_t> linked(std::optional<std::size_t> owner,
                                      const std::string& name) const;
    /// A rule made it, and it is in no project.
    bool isSpawned(std::size_t index) const { return m_authored[index]->id.starts_with('.'); }

    using Indices = std::vector<std::size_t>;
    Indices backToFront; ///< By layer, then by z, then in the level's order.
    Indices dynamics;
    Indices liquids;
    Indices players;
    Indices pathFollowers;
    Indices wigglers;
    Indices animated;
    Indices choreographed; ///< Their sprites have tracks or events.
    Indices carried;       ///< Placed by a parent or by tracks; parents come first.
    Indices cameras;
    Indices launched; ///< Spawned with nothing else to move them, so they fly straight on.
    Indices movers;   ///< All that can change its place.
    Indices patrollers;
    Indices ladders;
    Indices doors;
    Indices checkpoints;
    Indices hazards;
    Indices mortals; ///< They have health, or are players.
    Indices ruled;
    Indices lettered; ///< They have text or a gauge.
    Indices followers;
    Indices schools;
    Indices legged;
    Indices roamers; ///< Followers and schools that have no mass, and so place themselves.
    Indices fences;  ///< They have a boundary or ripples.
    Indices emitting;
    Indices musical; ///< They have music or rhythm.

private:
    void arrange();
    void enlist(std::size_t index);
    void findCarried();
    const Sprite* spriteOf(const Entity& entity) const;

    Project m_snapshot;
    Project m_project;
    std::string m_levelName;
    Shared<Level> m_level;
    Keyed m_keyed;
    std::vector<const Entity*> m_authored;
    std::vector<const Entity*> m_entities;
    std::vector<const Sprite*> m_authoredSprites;
    std::vector<const Sprite*> m_sprites;
    Indices m_layers;
    std::shared_ptr<const Family> m_family;
    std::map<std::size_t, std::map<std::string_view, std::size_t>> m_parts; ///< By owner.
};

} // namespace dabble
