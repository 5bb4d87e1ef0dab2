#pragma once

#include "core/model/assets/project.h"
#include "core/model/queries/hierarchy.h"
#include "core/sim/state.h"

namespace dabble {

/// The values that animation tracks override at one moment, computed from a `SimState`'s clocks.
struct AnimatedValues {
    struct Pose {
        Vec2 offset;
        double turn = 0;
    };

    std::map<std::size_t, Shared<Entity>> entities;
    std::map<std::size_t, Pose> poses;
    Assets<Palette> palettes;
    std::optional<Shared<Level>> level;
};

/// One level of a project snapshot, indexed for play: its entities in id order, and a list of them
/// for each system. An edit makes a new cast. Accessors include the animated values, except for
/// `snapshot` and the `authored` ones.
class Cast {
public:
    /// A level that the project lacks plays as an empty one.
    Cast(Project project, std::string levelName, const RuntimeOverrides& overrides = {});
    /// A cast of `before`'s level, which reuses `before`'s lists if no entity has changed.
    Cast(Project project, const Cast& before, const RuntimeOverrides& overrides);

    /// The project as given to the constructor, without animated values.
    const Project& snapshot() const { return m_snapshot; }
    /// The level and its entities with runtime overrides, but without animated values.
    const Level& authoredLevel() const { return *m_level; }
    const Entity& authored(std::size_t index) const { return *m_authored[index]; }
    /// The sprite whose sequences the entity plays, even if a track swaps the sprite that is drawn.
    const Sprite* authoredSprite(std::size_t index) const { return m_authoredSprites[index]; }

    const AnimatedValues& animatedValues() const { return m_animatedValues; }
    void setAnimatedValues(AnimatedValues animatedValues);

    const Project& project() const { return m_project; }
    const std::string& levelName() const { return m_levelName; }
    const Level& level() const {
        return m_animatedValues.level ? **m_animatedValues.level : *m_level;
    }

    std::size_t size() const { return m_entities.size(); }
    const Entity& operator[](std::size_t index) const { return *m_entities[index]; }
    std::optional<std::size_t> indexOf(std::string_view id) const;
    /// The sprite that is drawn. Null if the entity names none, or a missing one.
    const Sprite* sprite(std::size_t index) const { return m_sprites[index]; }
    /// The index of the entity's layer in the level, or the number of layers if it has no layer.
    std::size_t layerOf(std::size_t index) const { return m_layers[index]; }
    Box box(std::size_t index, const SimState& state) const;

    const Hierarchy& hierarchy() const { return *m_hierarchy; }
    /// Resolves the target of a track or an event. In a sequence that `owner` plays, that is
    /// `owner` or one of its parts; with no owner, it is an entity of the level.
    std::optional<std::size_t> target(std::optional<std::size_t> owner,
                                      const std::string& name) const;

    /// Resolves a name in a rule of `owner`: a part of `owner`'s hierarchy, or else an entity id.
    std::optional<std::size_t> linked(std::optional<std::size_t> owner,
                                      const std::string& name) const;
    /// True if a rule spawned the entity, which is then not in the project.
    bool isSpawned(std::size_t index) const { return m_authored[index]->id.starts_with('.'); }

    using Indices = std::vector<std::size_t>;
    Indices backToFront; ///< By layer, then by z, then in the level's order.
    Indices dynamics;
    Indices liquids;
    Indices players;
    Indices pathFollowers;
    Indices wigglers;
    Indices animated;
    Indices withTracks; ///< Entities whose sprites have tracks or events.
    Indices carried;    ///< Placed by a parent or by tracks; parents come first.
    Indices cameras;
    Indices launched; ///< Spawned with nothing else to move them, so they fly straight on.
    Indices movers;   ///< All entities that can move.
    Indices patrollers;
    Indices ladders;
    Indices doors;
    Indices respawnPoints;
    Indices hazards;
    Indices damageable; ///< Entities with health, and players.
    /// Entities with rules.
    Indices withRules;
    Indices withText; ///< Entities with text or a gauge.
    Indices followers;
    Indices schools;
    Indices legged;
    Indices roamers; ///< Followers and schools that have no mass, and so place themselves.
    Indices fences;  ///< Entities with a boundary or ripples.
    Indices emitting;
    Indices musical; ///< Entities with music or rhythm.

private:
    void arrange();
    void enlist(std::size_t index);
    void findCarried();
    const Sprite* spriteOf(const Entity& entity) const;

    Project m_snapshot;
    Project m_project;
    std::string m_levelName;
    Shared<Level> m_level;
    AnimatedValues m_animatedValues;
    std::vector<const Entity*> m_authored;
    std::vector<const Entity*> m_entities;
    std::vector<const Sprite*> m_authoredSprites;
    std::vector<const Sprite*> m_sprites;
    Indices m_layers;
    std::shared_ptr<const Hierarchy> m_hierarchy;
    std::map<std::size_t, std::map<std::string_view, std::size_t>> m_parts; ///< By owner.
};

} // namespace dabble
