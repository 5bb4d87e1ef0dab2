#pragma once

#include "core/sim/physics/physics.h"
#include "core/sim/rules/overlaps.h"
#include "core/sim/rules/script_runner.h"
#include "core/sim/scripts/script_machine.h"

namespace dabble {

/// A change of level, which a step makes in place of moving anything.
struct LevelTransition {
    enum class Way : std::uint8_t { Level, Restart, NewGame, Pause, Resume, Continue };

    Way way = Way::Level;
    std::string level{};
    std::string arrival{}; ///< The id of the entity at which the players appear.
    /// The player who walks over the level's edge, and goes on as it was in the next level.
    std::optional<std::size_t> walker{};
};

/// The changes to entities that rules ask for in one step. The state already records them, and the
/// sim then brings the cast and the physics up to date.
struct EntityChanges {
    struct Launch {
        std::size_t entity = 0;
        Vec2 velocity;
    };

    struct Move {
        std::size_t entity = 0;
        Vec2 from;
    };

    Cast::Indices added;
    std::vector<Launch> launches; ///< For the root of each new instance.
    // How many of each are in the cast already
    std::size_t admitted = 0;
    std::size_t launched = 0;
    Cast::Indices removed;
    /// The paths that were set, whose values are in `RuntimeOverrides::assigned` or `patched`.
    std::map<std::size_t, std::vector<std::string>> edited;
    Cast::Indices displaced; ///< Players who died, returned or went through a door.
    std::vector<Move> moves; ///< The entities whose poses were set, once for each time.
    Cast::Indices steered;   ///< Scenery that has begun to move.
    std::vector<std::pair<CellPlace, Cell>> tiles;
};

/// The part of one step that is not motion: hazards, doors, save points and rules. It reads the
/// poses that the last step left, and the sim then carries out what its public fields ask for.
class RuleRunner {
public:
    RuleRunner(Cast& cast, const Physics& physics, SimState& state, Events& events,
               ScriptMachine& machine)
        : m_cast(cast), m_physics(physics), m_state(state), m_levelState(state.levelState),
          m_session(state.session), m_events(events), m_machine(machine),
          m_game{cast, state, physics.solids(), this}, m_overlaps(cast, state) {}
    RuleRunner(const RuleRunner&) = delete;
    RuleRunner& operator=(const RuleRunner&) = delete;

    void run();
    /// Puts what has been spawned into the cast and the state, so that it can be looked at and
    /// changed. References into either may no longer be valid.
    void admit();

    EntityChanges changes;
    std::optional<LevelTransition> transition;

private:
    friend class ActionRunner;
    friend class HostCommands;
    friend class MenuRunner;
    friend class ScriptActions;
    friend class ScriptRunner;
    friend class Steering;
    friend class TriggerSensor;
    friend class Weapons;

    /// What a trigger is tested for, besides its moment.
    struct Occasion {
        std::string name;
        std::string sender;
    };

    struct Message {
        Occasion occasion;
        std::optional<std::size_t> receiver; ///< None for every entity.
    };

    // rule_runner.cpp
    /// Hands the input to a dialogue or a menu, or else to the players. Returns false if that ends
    /// the step.
    bool takeInput();
    void play();
    void updateRhythmVariables();
    /// Carries out what has been set off, and what that sets off in turn.
    void carryOut();
    /// Tests the rules and scripts of every entity that has not been removed.
    void testAllTriggers(TriggerMoment moment, const Occasion& occasion);
    void testTriggers(std::size_t owner, TriggerMoment moment, const Occasion& occasion);
    void testRules(std::size_t owner, TriggerMoment moment, const Occasion& occasion);
    void grabWithPointer();
    void readGauges();

    // dialogue.cpp
    void advanceDialogue();
    /// Returns whether the player has picked the choice that has the focus.
    bool pickChoice();

    // prompts.cpp
    std::optional<Prompt> promptFor(std::size_t player);
    void promptPlayers();
    /// None unless the player could fire one of the entity's rules.
    std::optional<std::string> promptOfRules(std::size_t owner, std::size_t player);

    // firing.cpp
    /// `isDue` is set if the rule's conditions are known to hold.
    void fire(std::size_t owner, std::size_t number, const std::string& other, bool isDue);
    /// Tests a rule's conditions, and logs the one that does not hold.
    bool meetsConditions(std::size_t owner, std::size_t number, const std::string& other);
    /// The number of the first condition that does not hold, or their count. None if Lua fails.
    std::optional<std::size_t> testConditions(std::size_t owner, std::size_t number,
                                              const std::vector<Comparison>& conditions,
                                              const std::string& other);
    bool isEnabled(std::size_t owner, std::size_t number) const;
    RuleLog& logOf(std::size_t owner, std::size_t number);
    void refuse(std::size_t owner, std::size_t number, Refusal refusal);
    /// `rule` is empty for a script. A rule that has used up a budget is also stopped.
    void report(const LuaError& error, const RuleOrigin& rule);
    /// Counts laps and messages. Returns false if there have been so many that a rule must be
    /// stuck.
    bool spend(std::size_t work);
    RuleOrigin originOf(const RuleId& rule, const std::string& prefab) const;
    RuleOrigin originOf(std::size_t owner, std::size_t number) const;

    // running_rules.cpp
    void advanceRunningRules();
    void advance(RunningRule& running);
    const std::vector<RuleAction>& actionsOf(const RunningRule& running) const;
    /// Begins the next lap of the innermost block, or leaves that block.
    void endLap(RunningRule& running);
    /// Gives up the rule's remaining actions.
    void abandon(RunningRule& running) const;
    /// Notes where the rule's entity is, if it is still in the cast.
    void locate(RunningRule& running) const;
    /// Gives the rules that outlast the step what they need to go on, whatever becomes of their
    /// entities.
    void keepRunningRules();

    // variable_changes.cpp
    /// `name` is as a rule gives it. Does nothing if its owner is missing.
    void setVariable(const Scope& scope, const std::string& name, const VariableValue& value);
    /// These two return false, and change nothing, if there is no room.
    bool setProjectVariable(std::string_view name, const VariableValue& value);
    bool setEntityVariable(std::size_t entity, std::string_view name, const VariableValue& value);
    /// Whether the entity is dead, or was removed in this step.
    bool isGone(std::size_t index) const;

    // entity_changes.cpp
    void expire();
    /// Returns false, and spawns nothing, if room could only be made by removing what was spawned
    /// in this same step.
    bool spawn(const RuleOrigin& rule, const std::string& name, const std::string& layer,
               Vec2 position, double lifetime, bool mirrored = false);
    /// Empty if the entity is on no layer.
    std::string layerNameOf(std::size_t index) const;
    void remove(std::size_t index);
    void assign(std::size_t index, const std::string& path, const Key& value);
    /// `assign`, without taking the entity's parts along.
    void assignAlone(std::size_t index, const std::string& path, const Key& value);
    /// The entity's position and rotation, with what has been assigned in this step.
    Transform startOf(std::size_t index) const;
    /// A `tile` below 0 clears the cell. Returns false if tiles have been set in too many parts of
    /// the level.
    bool setTile(Vec2 place, int tile, const std::string& layer, const std::string& tileset);
    /// Sets a flag or a number of one of the entity's joints.
    void setJoint(std::size_t index, std::size_t number, const char* key, double value);
    /// Switches off the joints that broke in the last step.
    void breakJoints();
    /// Puts tiles and prefabs where liquids hardened in the last step.
    void placeCrusts();
    /// With no `emitter`, the entity's parts join in, and the emitters that deaths set off do not.
    /// With no `count`, each emitter gives its own burst.
    void burst(std::size_t index, std::optional<std::size_t> emitter,
               std::optional<std::size_t> count);

    // doors.cpp
    /// Returns whether the player touches one.
    bool touchRespawnPoints(std::size_t player);
    void enterDoors(std::size_t player);
    /// Goes to the neighbouring level, if the player has left this one's area for that one's.
    void crossEdge(std::size_t player);
    void requestTransition(LevelTransition to);
    /// Does nothing if the game is already won or lost.
    void endGame(Outcome outcome);

    // damage.cpp
    void applyHazard(std::size_t index);
    /// Whether a melee hazard's part of its sequence is playing.
    bool isSwinging(std::size_t index);
    const std::string& victimTagOf(std::size_t index) const;
    /// As `Solids::firstHit` for the entity, which passes through what is friendly to it.
    std::optional<Touch> wallAhead(std::size_t index, Vec2 from, Vec2 to,
                                   Solids::Kinds kinds) const;
    /// Returns the wall that a spent hazard is about to hit, if any, and moves the hazard up to it.
    std::optional<Touch> flyToWall(std::size_t index);
    void strike(std::size_t hazard, std::size_t victim);
    void touchHazardTiles(std::size_t player);
    /// Deals a hazard's damage, and throws the victim away from `source`.
    void hurt(std::size_t victim, const Hazard& danger, Vec2 source);
    /// Returns false if the entity was spared. Damage below 0 heals.
    bool dealDamage(std::size_t index, double damage, DeathCause cause);
    void kill(std::size_t index, DeathCause cause);
    /// Kills the players who are past the kill plane, and removes whatever else is.
    void dropFallen();
    /// Counts down invulnerability, and respawns or crushes a player.
    void updateHealth(std::size_t index);
    void breathe(std::size_t player);

    Cast& m_cast;
    const Physics& m_physics;
    SimState& m_state;
    LevelState& m_levelState;
    SessionState& m_session;
    Events& m_events;
    ScriptMachine& m_machine;
    GameView m_game;
    ScriptRunner m_scripts{*this};
    std::vector<Judgement> m_judgements; ///< Made in the last step.
    std::set<std::string> m_changed;     ///< Variables whose triggers have not yet been tested.
    std::set<std::pair<std::size_t, std::string>> m_changedOwn; ///< The same, of single entities.
    std::vector<Message> m_messages;                            ///< Sent, and not yet delivered.
    std::size_t m_work = 0;
    bool m_saves = false; ///< The game is to be saved once the rules have run.
    OverlapFinder m_overlaps;
    Cast::Indices m_broken;  ///< The entities of which a joint broke in the last step.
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
