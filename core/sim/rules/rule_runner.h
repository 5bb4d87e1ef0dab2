#pragma once

#include "core/sim/physics/physics.h"

namespace dabble {

/// A change of level, which a step makes in place of moving anything.
struct LevelTransition {
    enum class Way : std::uint8_t { Level, Restart, NewGame, Pause, Resume };

    Way way = Way::Level;
    std::string level{};
    std::string arrival{}; ///< The id of the entity at which the players appear.
};

/// The part of one step that is not motion: hazards, doors, save points and rules. It reads the
/// poses that the last step left, and the sim then carries out what its public fields ask for.
class RuleRunner {
public:
    RuleRunner(const Cast& cast, Physics& physics, SimState& state, Events& events)
        : m_cast(cast), m_physics(physics), m_state(state), m_levelState(state.levelState),
          m_session(state.session), m_events(events) {}

    void run();

    bool altered = false;  ///< The runtime overrides have changed, so the cast must be made anew.
    bool reshaped = false; ///< A player has died or returned, so the world needs rebuilding.
    /// The velocity of each entity that was spawned, and whether it is mirrored, by id.
    std::map<std::string, std::pair<Vec2, bool>> launches;
    std::optional<LevelTransition> transition;

private:
    friend class ActionRunner;
    friend class TriggerSensor;

    // rule_runner.cpp
    void advanceDialogue();
    void updateRhythmVariables();
    /// Tests the rules of every entity that has not been removed.
    void testAllTriggers(TriggerMoment moment, const std::string& eventName = {});
    void testTriggers(std::size_t owner, TriggerMoment moment, const std::string& eventName = {});
    void fire(std::size_t owner, std::size_t number, const std::string& other);
    void advanceRunningRules();
    /// Disables a rule that loops, for the rest of the run.
    void stop(const RuleId& rule);
    bool isStopped(std::size_t owner, std::size_t number) const;
    void setVariable(const std::string& name, double value);
    void remove(std::size_t index);
    bool overlap(std::size_t a, std::size_t b, double inset = 0) const;
    /// Whether the entity is dead, or was removed in this step.
    bool isGone(std::size_t index) const;

    // doors.cpp
    void touchRespawnPoints(std::size_t player);
    void enterDoors(std::size_t player);
    void requestTransition(LevelTransition to);
    void endGame(Outcome outcome);

    // damage.cpp
    void applyHazard(std::size_t index);
    void strike(std::size_t hazard, std::size_t victim);
    /// Returns false if the entity was spared. Damage below 0 heals.
    bool dealDamage(std::size_t index, double damage, DeathCause cause);
    void kill(std::size_t index, DeathCause cause);
    /// Counts down invulnerability, and respawns or crushes a player.
    void updateHealth(std::size_t index);

    const Cast& m_cast;
    Physics& m_physics;
    SimState& m_state;
    LevelState& m_levelState;
    SessionState& m_session;
    Events& m_events;
    std::vector<Judgement> m_judgements; ///< Made in the last step.
    std::set<std::string> m_changed;     ///< Variables whose triggers have not yet been tested.
    std::set<std::size_t> m_removed;
    std::map<RuleId, int> m_firings; ///< In this step.
};

/// Stands a body on the foot of `place`, at rest.
void standAt(const Entity& entity, EntityState& body, const Box& place);

/// The variables of a new game. Those that are saved keep their values from `before`.
Variables startingVariables(const Settings& settings, const Variables& before);

} // namespace dabble
