#pragma once

#include "core/game/history.h"
#include "core/sim/sim.h"

#include <functional>

namespace dabble {

/// Polled by long work, which stops once it returns true. An empty function never cancels.
using CancelToken = std::function<bool()>;

/// The entities that the player controls, by keys or by clicks.
Cast::Indices controlledEntitiesOf(const Cast& cast);

/// True if the edit from `before` to `after` adds, moves or turns an entity that moves by itself.
bool placesBody(const Project& before, const Project& after, const std::string& level);

/// Gameplay and effects at one tick of a recorded run. It has no picture and no sound, so one can
/// be prepared on another thread and then handed to a `Game`.
class Run {
public:
    /// `start`, if given, is where the player's entities begin.
    Run(const Project& project, const std::string& level, const Variables& progress = {},
        std::optional<Vec2> start = {});
    /// Starts at the first tick, with all of the replay's input queued.
    Run(const Project& project, const Replay& replay);
    /// Starts at a checkpoint from which `seek` can show `tick`.
    Run(History history, std::int64_t tick);
    /// A timeline preview: see the `Game` constructor with the same parameters.
    Run(const Run& from, const SequenceId& sequence);

    std::int64_t tick() const { return m_sim.state().tick; }
    const Sim& sim() const { return m_sim; }
    const Effects& effects() const { return m_effects; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    /// Continues with a changed project. Recorded inputs still play; later edits are dropped.
    void edit(const Project& project, const std::vector<std::string>& pinned);
    /// Carries out a command of the host's, and records it as an edit.
    void command(HostCommand command);

    /// The run at one moment. Unlike a checkpoint, it can be taken at any tick.
    struct Saved {
        History history;
        Effects effects;
    };
    /// Saving has no effect on the run.
    Saved save() const { return {m_history.leadingTo(tick()), m_effects}; }
    /// Replays the gameplay since the last checkpoint, and takes the effects as they were.
    void restore(const Saved& saved);

    /// `step` calls `stepSim`, `stepEffects` and `finishStep` in that order. The step's events are
    /// valid until `finishStep`.
    void stepSim();
    void stepEffects();
    void finishStep();
    void step();
    /// Goes to any tick from `history().firstTick()` on.
    void seek(std::int64_t tick, const CancelToken& cancelToken = {});

private:
    void resume(const History::Checkpoint& from);
    void apply(const History::Edit& edit);
    void applyRecordedEdits();
    void addCheckpoint();

    Sim m_sim;
    Effects m_effects;
    History m_history;
    std::int64_t m_wholeFrom = 0; ///< Before this tick, older particles are missing.
};

/// Replays a run's gameplay, without effects, from the tick `first` to `last`, overwriting `sim`.
/// `visit` is called at each tick, and returns false to stop early.
void rerun(Sim& sim, const History& history, std::int64_t first, std::int64_t last,
           const std::function<bool()>& visit);

} // namespace dabble
