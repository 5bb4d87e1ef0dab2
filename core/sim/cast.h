#pragma once

#include "core/model/assets/project.h"
#include "core/model/queries/hierarchy.h"
#include "core/sim/state.h"

#include <functional>

namespace dabble {

/// The values that animation tracks and crouching override at one moment, computed from a
/// `SimState`'s clocks.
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

/// One level of a project snapshot, indexed for play, with a list of entities for each system.
///
/// An entity's index is its slot. The level's own entities come first, in id order, and then the
/// slots of `Spawns`. Rules never move an entity to another slot, but an edit makes a new cast. A
/// slot that is vacant reads as an entity with no id and no components.
///
/// Accessors include the animated values, except for `snapshot` and the `authored` ones. Some fill
/// caches, so two threads must not share a cast.
class Cast {
public:
    using Indices = std::vector<std::size_t>;

    /// A level that the project lacks plays as an empty one.
    Cast(Project project, std::string levelName, const RuntimeOverrides& overrides = {});

    /// Takes over `project`, and returns true, if that changes no entity and no list, as with
    /// painting. It drops the animated values.
    bool adopt(const Project& project);
    /// Whether no rule has spawned, changed or removed anything.
    bool isUnaltered() const { return m_unaltered; }
    /// Adds spawned entities, which join the lists in the next `apply`.
    void admit(const Indices& indices, const Spawns& spawns);
    /// Applies what rules did in a step. `edit` sets the properties of each changed entity.
    void apply(const CastChanges& changes,
               const std::function<void(std::size_t index, Entity& entity)>& edit);

    /// Lets entities that were scenery move by their velocities.
    void steer(const Indices& indices);
    void setTile(CellPlace place, Cell cell);
    void setTiles(const TileChanges& tiles);

    /// The project as given to the constructor, without animated values.
    const Project& snapshot() const { return m_snapshot; }
    /// The level with the tiles that rules have set. Its list of entities lacks the changes that
    /// rules made.
    const Level& authoredLevel() const { return *m_level; }
    /// The entity with the changes that rules made, but without animated values.
    const Entity& authored(std::size_t index) const;
    /// The sprite whose sequences the entity plays, even if a track swaps the sprite that is drawn.
    const Sprite* authoredSprite(std::size_t index) const {
        return m_members[index].authoredSprite;
    }

    const AnimatedValues& animatedValues() const { return m_animatedValues; }
    void setAnimatedValues(AnimatedValues animatedValues);

    const Project& project() const { return m_project; }
    const std::string& levelName() const { return m_levelName; }
    const Level& level() const {
        return m_animatedValues.level ? **m_animatedValues.level : *m_level;
    }
    /// The bounds of the level's tiles, and of its entities' starts and paths.
    const Bounds& extent() const;

    /// The input actions that the level's and the prefabs' expressions name, and the scripts.
    const std::set<std::string>& actionsReadByLua() const;

    /// The number of slots, vacant ones included.
    std::size_t size() const { return m_members.size(); }
    bool isVacant(std::size_t index) const { return m_members[index].vacant; }
    /// The index of the first slot of `Spawns`.
    std::size_t firstSpawned() const { return m_authoredIds.size(); }
    /// True if a rule spawned the entity, which is then not in the project.
    bool isSpawned(std::size_t index) const { return index >= firstSpawned(); }

    /// The whole entity. For a spawned one, the first call copies it from its prefab.
    const Entity& operator[](std::size_t index) const {
        const Member& member = m_members[index];
        return member.components == member.authored ? authored(index) : *member.components;
    }
    /// The entity's components and size, for loops over many entities. Spawned instances share
    /// their prefab's part, so its id, parent, layer, position and path are not their own.
    const Entity& componentsOf(std::size_t index) const { return *m_members[index].components; }
    const std::string& idOf(std::size_t index) const { return m_members[index].id; }
    /// The name of the prefab that the entity is an instance of, or else empty.
    const std::string& prefabOf(std::size_t index) const;
    /// The entity's id. For a spawned one, what `sharedRuleOwner` gives.
    const std::string& ruleOwnerOf(std::size_t index) const;
    /// The position in the entity's transform.
    Vec2 startOf(std::size_t index) const { return m_members[index].start; }
    /// For a part of an instance that was spawned mirrored: the start of the instance's root.
    std::optional<Box> mirrorOf(std::size_t index) const;
    /// The sprite that is drawn. Null if the entity names none, or a missing one.
    const Sprite* sprite(std::size_t index) const { return m_members[index].sprite; }
    /// The index of the entity's layer in the level, or the number of layers if it has no layer.
    std::size_t layerOf(std::size_t index) const { return m_members[index].layer; }
    Box box(std::size_t index, const SimState& state) const {
        const EntityState& pose = state.entities[index];
        return {pose.position, m_members[index].size, pose.rotation};
    }

    std::optional<std::size_t> indexOf(std::string_view id) const;
    /// The same, and quicker if the entity is still at `index`.
    std::optional<std::size_t> indexOf(std::string_view id, std::size_t index) const {
        return index < size() && idOf(index) == id ? index : indexOf(id);
    }
    /// Whether the id of `a` sorts before that of `b`.
    bool precedes(std::size_t a, std::size_t b) const {
        return isSpawned(a) || isSpawned(b) ? idOf(a) < idOf(b) : a < b;
    }
    /// Calls `visit(index)` for each entity of a long list. Id order jumps about in memory, so this
    /// has the processor fetch each entity early.
    template <class Visit>
    void forEach(const Indices& list, [[maybe_unused]] const SimState& state, Visit visit) const {
        for (std::size_t i = 0; i < list.size(); ++i) {
#ifdef __GNUC__
            if (constexpr std::size_t ahead = 8; i + ahead < list.size()) {
                __builtin_prefetch(&m_members[list[i + ahead]]);
                __builtin_prefetch(&m_members[list[i + ahead]].size.y);
                __builtin_prefetch(&state.entities[list[i + ahead]].position);
                __builtin_prefetch(&state.entities[list[i + ahead]].previous.y);
            }
#endif
            visit(list[i]);
        }
    }
    /// The entities of `some` that are in `list`, which is a list in id order.
    Indices among(const Indices& list, const Indices& some) const;

    const Hierarchy& hierarchy() const { return m_hierarchy; }
    /// Whether a parent, tracks, a bob or a spin place the entity.
    bool isCarried(std::size_t index) const { return m_members[index].carried; }
    /// Whether the entity moves, and nothing can push it.
    bool isKinematic(std::size_t index) const;
    /// Whether the entity has no mass, and nothing but its velocity moves it.
    bool isLaunched(std::size_t index) const;
    /// Whether it is scenery that rules have moved or turned.
    bool isSteered(std::size_t index) const { return m_members[index].steered; }
    /// The nearest of the entity and its ancestors that no parent places.
    std::size_t carrierOf(std::size_t index) const { return m_members[index].carrier; }
    /// Resolves the target of a track or an event. In a sequence that `owner` plays, that is
    /// `owner` or one of its parts; with no owner, it is an entity of the level.
    std::optional<std::size_t> target(std::optional<std::size_t> owner,
                                      const std::string& name) const;
    /// Resolves a name in a rule of `owner`: a part of `owner`'s hierarchy, or else an entity id.
    std::optional<std::size_t> linked(std::optional<std::size_t> owner,
                                      const std::string& name) const;

    /// Like `matchesTag`.
    bool hasTag(std::size_t index, const std::string& tag) const;
    /// The entities that a rule's or a hazard's `tag` matches, in id order.
    Indices withTag(const std::string& tag) const;
    /// The entities with a rule that is tested at `moment`, for the variable or the event `name`.
    const Indices& listeners(TriggerMoment moment, const std::string& name) const;
    /// The numbers of the level's timelines that have this name.
    const Indices& timelinesNamed(const std::string& name) const;
    /// Whether the entity is a hazard, or has a script or a rule that collisions set off.
    bool feelsImpacts(std::size_t index) const { return m_members[index].feelsImpacts; }

    Indices backToFront; ///< All entities: by layer, then by z, then in the level's order.
    Indices carried;     ///< Placed by a parent or by tracks; parents come first.

    // These lists are in index order, which is the quickest to go through.
    Indices kinematics; ///< Colliders that move, and that nothing can push.
    Indices launched; ///< Spawned or steered, with nothing else to move them: they fly straight on.
    Indices movers;   ///< All entities that can move.

    // These lists are in id order.
    Indices colliders;
    Indices dynamics;
    Indices liquids;
    Indices plumbing; ///< Entities with an inflow, a drain or a pump.
    Indices jointed;
    Indices grips;
    Indices players;
    Indices pathFollowers;
    Indices wigglers;
    Indices animated;
    Indices withTracks; ///< Entities that follow a sprite's tracks, events or boxes.
    Indices cameras;
    Indices patrollers;
    Indices chasers;
    Indices armed; ///< Entities with weapons.
    Indices surfaces;
    Indices swaying; ///< Entities that bob or spin.
    Indices fading;  ///< Entities that fade or flash.
    Indices ladders;
    Indices doors;
    Indices respawnPoints;
    Indices hazards;
    Indices damageable; ///< Entities with health, and players.
    Indices withRules;  ///< Entities with rules or scripts.
    Indices scripted;
    Indices prompting; ///< Entities with a rule that interacting fires.
    Indices withText;  ///< Entities with text, a gauge, a menu or a panel.
    Indices menus;
    Indices gauges; ///< Those that show an expression.
    Indices followers;
    Indices schools;
    Indices legged;
    Indices fences; ///< Entities with a boundary or ripples.
    Indices emitting;
    Indices lights;
    Indices forces;
    Indices trailing; ///< Entities with a ribbon or afterimages.
    Indices distorting;
    Indices beams;
    Indices floaters;
    Indices musical; ///< Entities with music or rhythm.

private:
    struct Member {
        const Entity* components = nullptr; ///< With animated values.
        const Entity* authored = nullptr;
        const Sprite* sprite = nullptr;
        Vec2 size{};
        Vec2 start{};
        std::size_t carrier = 0;
        std::size_t layer = 0;
        bool vacant = false;
        bool carried = false;
        bool feelsImpacts = false;
        bool steered = false;
        const Sprite* authoredSprite = nullptr;
        std::string id{};
        std::size_t depth = 0; ///< 1 for a root, 2 for its children, and 0 until it is known.
        double z = 0;
        std::pair<std::uint64_t, std::size_t> listed{}; ///< Orders the entities of equal z.
        /// The entity, if it is neither the level's nor still sharing its prefab's part.
        mutable std::optional<Shared<Entity>> own{};
    };

    /// The copy of a `SpawnSource` that the cast makes entities from.
    struct Source {
        std::string name;
        Shared<Prefab> prefab;
        std::string layer;
        Hierarchy parts;
        std::vector<std::string> ruleOwners{}; ///< By part.
    };

    class ListUpdate;
    using ByName = std::map<std::string, Indices, std::less<>>;

    // cast.cpp
    void addAuthored(const RuntimeOverrides& overrides);
    void addSpawned(const Indices& indices, const Spawns& spawns);
    void setAuthored(std::size_t index, const Entity& entity);
    /// Lets `edit` change the entity, which is first copied if it is shared.
    void change(std::size_t index, const std::function<void(Entity&)>& edit);
    void vacate(std::size_t index);
    void findCarrier(std::size_t index);
    void findParts(std::size_t owner);
    std::optional<std::size_t> partOf(std::size_t owner, const std::string& name) const;
    std::size_t layerNamed(const std::string& name) const;
    const Sprite* spriteOf(const Entity& entity) const;

    // cast_lists.cpp
    /// The lists that the entity belongs in.
    std::vector<Indices*> listsOf(std::size_t index);
    void enlist(const Indices& indices);
    void delist(const Indices& indices);
    /// Calls `update` for each entity, and moves it to the lists that it then belongs in.
    void relist(const Indices& indices, const std::function<void(std::size_t)>& update);

    Project m_snapshot;
    Project m_project;
    std::string m_levelName;
    Shared<Level> m_level;
    AnimatedValues m_animatedValues;
    bool m_unaltered = true;

    std::vector<Member> m_members;
    std::vector<std::string_view> m_authoredIds; ///< Of removed entities too.
    std::vector<bool> m_posedByTimelines;        ///< By index, for the level's own entities.
    Indices m_spawnedById;
    std::vector<SpawnSlot> m_spawned;
    std::vector<Source> m_sources;

    Hierarchy m_hierarchy;
    /// The ids of an owner's parts, by their names. Roots and entities with tracks are owners.
    std::map<std::size_t, std::map<std::string, std::string>> m_parts;
    ByName m_tagged; ///< By tag or prefab.
    ByName m_timelines;
    std::array<ByName, triggerMomentCount> m_listeners;
    Bounds m_entityExtent = emptyBounds;
    mutable std::optional<Bounds> m_extent;
    mutable std::optional<std::set<std::string>> m_actionsReadByLua;
};

/// What stands for the id of every spawned instance of a prefab's part, in the log of rules.
std::string sharedRuleOwner(const std::string& prefab, const std::string& part);

/// The present value of an entity's variable. None if it has no such variable.
std::optional<VariableValue> variableOf(const Cast& cast, const SimState& state, std::size_t entity,
                                        std::string_view name);
/// All of an entity's variables.
Variables variablesOf(const Cast& cast, const SimState& state, std::size_t entity);

} // namespace dabble
