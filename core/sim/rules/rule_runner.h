#pragma once

#include "core/sim/physics/physics.h"
#include "core/sim/rules/overlaps.h"

namespace dabble {

/// A change of level, which a step makes in place of moving anything.
struct LevelTransition {
    enum class Way : std::uint8_t { Level, Restart, NewGame, Pause, Resume };

    Way way = Way::Level;
    std::string level{};
    std::string arrival{}; ///< The id of the entity at which the players appear.
};

/// The changes to entities that rules ask for in one step. The state already records them, and the
/// sim then brings the cast and the physics up to date.
struct EntityChanges {
    struct Launch {
        std::size_t entity = 0;
        Vec2 velocity;
        bool mirrored = false;
    };

    Cast::Indices added;
    std::vector<Launch> launches; ///< For the root of each new instance.
    Cast::Indices removed;
    /// The paths that were set, whose values are in `RuntimeOverrides::assigned` or `patched`.
    std::map<std::size_t, std::vector<std::string>> edited;
    Cast::Indices displaced; ///< Players who died, returned or went through a door.
};

/// The part of one step that is not motion: hazards, doors, save points and rules. It reads the
/// poses that the last step left, and the sim then carries out what its public fields ask for.
class RuleRunner {
public:
    RuleRunner(const Cast& cast, const Physics& physics, SimState& state, Events& events)
        : m_cast(cast), m_physics(physics), m_state(state), m_levelState(state.levelState),
          m_session(state.session), m_events(events), m_overlaps(cast, state) {}

    void run();

    EntityChanges changes;
    std::optional<LevelTransition> transition;

private:
    friend class ActionRunner;
    friend class HostCommands;
    friend class TriggerSensor;

    // rule_runner.cpp
    void advanceDialogue();
    void updateRhythmVariables();
    /// Tests the rules of every entity that has not been removed.
    void testAllTriggers(TriggerMoment moment, const std::string& eventName = {});
    void testTriggers(std::size_t owner, TriggerMoment moment, const std::string& eventName = {});
    void fire(std::size_t owner, std::size_t number, const std::string& other);
    void advanceRunningRules();
    void advance(RunningRule& running);
    /// Notes where the rule's entity is, if it is still in the cast.
    void locate(RunningRule& running) const;
    /// Has the running rules of the entities that were removed go on from where those were.
    void locateOrphans();
    RuleOrigin originOf(const RuleId& rule, const std::string& prefab) const;
    void setVariable(const std::string& name, double value);
    /// Whether the entity is dead, or was removed in this step.
    bool isGone(std::size_t index) const;

    // entity_changes.cpp
    void expire();
    /// Returns false, and spawns nothing, if room could only be made by removing what was spawned
    /// in this same step.
    bool spawn(const RuleOrigin& rule, const std::string& name, const std::string& layer,
               Vec2 position, double lifetime);
    void remove(std::size_t index);
    void assign(std::size_t index, const std::string& path, const Key& value);
    /// `assign`, without taking the entity's parts along.
    void assignAlone(std::size_t index, const std::string& path, const Key& value);
    /// The entity's position and rotation, with what has been assigned in this step.
    Transform startOf(std::size_t index) const;

    // doors.cpp
    void touchRespawnPoints(std::size_t player);
    void enterDoors(std::size_t player);
    void requestTransition(LevelTransition to);
    /// Does nothing if the game is already won or lost.
    void endGame(Outcome outcome);

    // damage.cpp
    void applyHazard(std::size_t index);
    /// Returns the wall that a spent hazard is about to hit, if any, and moves the hazard up to it.
    std::optional<Touch> flyToWall(std::size_t index);
    void strike(std::size_t hazard, std::size_t victim);
    /// Returns false if the entity was spared. Damage below 0 heals.
    bool dealDamage(std::size_t index, double damage, DeathCause cause);
    void kill(std::size_t index, DeathCause cause);
    /// Kills the players who are past the kill plane, and removes whatever else is.
    void dropFallen();
    /// Counts down invulnerability, and respawns or crushes a player.
    void updateHealth(std::size_t index);

    const Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    LevelState& m_levelState;
    SessionState& m_session;
    Events& m_events;
    std::vector<Judgement> m_judgements; ///< Made in the last step.
    std::set<std::string> m_changed;     ///< Variables whose triggers have not yet been tested.
    OverlapFinder m_overlaps;
    Cast::Indices m_crashed; ///< Spent hazards at walls. They go once triggers have seen them.
    /// In this step, by entity and rule.
    std::map<std::pair<std::size_t, std::size_t>, int> m_firings;
};

/// The impacts on the entity's collider in the last step.
std::span<const Impact> impactsOn(const SimState& state, std::size_t entity);

/// Stands a body on the foot of `place`, at rest.
void standAt(const Entity& entity, EntityState& body, const Box& place);

/// The variables of a new game. Those that are saved keep their values from `before`.
Variables startingVariables(const Settings& settings, const Variables& before);

} // namespace dabble
