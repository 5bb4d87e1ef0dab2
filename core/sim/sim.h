#pragma once

#include "core/sim/animation/timelines.h"
#include "core/sim/checkpoint_ticks.h"
#include "core/sim/liquids/liquid_flow.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// Puts an entity at rest at its start. Its animation clocks are not reset.
void moveToStart(const Cast& cast, std::size_t index, EntityState& state);

/// Gameplay at a fixed step. It reads a snapshot of the project and never writes to it.
class Sim {
public:
    /// `progress` gives the saved variables their values.
    explicit Sim(Cast cast, const Variables& progress = {});
    /// A rehearsal: copies `from`, plays the sequence from its start, and pins the entities that
    /// play it. The resulting state is valid for `restore`.
    Sim(const Sim& from, const SequenceId& rehearsed);

    const Cast& cast() const { return m_cast; }
    const SimState& state() const { return m_state; }
    const Events& events() const { return m_events; }
    const Solids& solids() const { return m_physics.solids(); }

    void step(Input input, const Taps& taps = {});

    /// Continues in an edited project. An entity whose start was moved or turned is reset. Entities
    /// whose ids are in `pinned` are held still until a later edit omits them.
    void edit(const Project& project, const std::vector<std::string>& pinned);

    /// `state` must have been taken straight after a step to a checkpoint tick, or at the start.
    void restore(const Project& project, SimState state);

private:
    friend class HostCommands;

    // sim.cpp
    /// `arrive` may then change the state, before anything is derived from it.
    void begin(const std::string& arrival, const std::function<void()>& arrive = {});
    /// Returns the moves that the step's motion is to begin with.
    std::vector<EntityChanges::Move> runRules();
    void applyChanges(RuleRunner& rules);
    /// Has what rules moved far appear there with no motion, and returns the other moves.
    std::vector<EntityChanges::Move> sortMoves(EntityChanges& changes);
    void move(const std::vector<EntityChanges::Move>& moves);
    /// Recomputes the state of some entities that derives from poses, clocks and the project.
    void settle(const Cast::Indices& entities);
    void settleAll();
    /// Evaluates the tracks, and has the physics follow what they changed.
    void applyKeys();
    void followKeys(const AnimatedValues& before);
    /// Has the flowing liquids follow a change of the cast. Call it once the physics has.
    void followFlow(bool refills);
    /// Has the physics read the entities and their parts again.
    void refreshBodies(Cast::Indices entities);

    // level_transitions.cpp
    void changeLevel(const LevelTransition& transition);
    /// Starts a neighbouring level, whose player takes over from `walker`.
    void walkInto(const std::string& level, std::size_t walker);

    // live_edits.cpp
    /// Returns the entities with mass that were pinned or let go.
    Cast::Indices pin(const std::vector<std::string>& ids);
    void recast(Cast cast, const std::vector<std::string>& pinned);

    Cast m_cast;
    SimState m_state;
    Events m_events;
    Physics m_physics;
    LiquidFlow m_flow;
    ScriptMachine m_machine;
};

} // namespace dabble
