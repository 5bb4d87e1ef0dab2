#pragma once

#include "core/sim/animation/timelines.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// A Box2D world cannot be copied, so the simulation rebuilds it from the state every this many
/// ticks. Play resumed from such a state then matches uninterrupted play, bit for bit.
inline constexpr int checkpointTicks = 120;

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

    void step(Input input, const Taps& taps = {});

    /// Continues in an edited project. An entity whose start was moved or turned is reset. Entities
    /// whose ids are in `pinned` are held still until a later edit omits them.
    void edit(const Project& project, const std::vector<std::string>& pinned);

    void setVariable(const std::string& name, double value) {
        m_state.session.variables[name] = value;
    }

    /// `state` must have been taken straight after a step to a checkpoint tick, or at the start.
    void restore(const Project& project, SimState state);

private:
    void begin(const std::string& arrival);
    void runRules();
    void changeLevel(const LevelTransition& transition);
    void recast(Cast cast, const std::vector<std::string>& pinned, bool rebuild);
    void move();
    void settle();
    void applyKeys();
    void rebuildWorld();

    Cast m_cast;
    SimState m_state;
    Events m_events;
    Physics m_physics;
};

} // namespace dabble
