#pragma once

#include "core/game/history.h"
#include "core/sim/sim.h"

#include <functional>

namespace dabble {

/// Long work asks this as it goes, and gives up once it is true. An empty one never is.
using Abandoned = std::function<bool()>;

/// The entities that someone plays.
Cast::Indices protagonistsOf(const Cast& cast);

/// Whether going from one to the other adds, moves or turns something that then moves by itself.
bool placesBody(const Project& before, const Project& after, const std::string& level);

/// Gameplay and effects at one tick of a recorded run. It has no picture and no sound, so one can
/// be prepared on another thread and then handed to a `Game`.
class Run {
public:
    /// With a `start`, the protagonists are there.
    Run(const Project& project, const std::string& level, const Variables& progress = {},
        std::optional<Vec2> start = {});
    /// At its first tick, with all of its input to come.
    Run(const Project& project, const Replay& replay);
    /// At a checkpoint from which `seek` can show `tick`.
    Run(History history, std::int64_t tick);
    /// See `Game`'s rehearsal.
    Run(const Run& from, const SequenceId& sequence);

    std::int64_t tick() const { return m_sim.state().tick; }
    const Sim& sim() const { return m_sim; }
    const Effects& effects() const { return m_effects; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    /// Recorded inputs still play; later recorded edits are dropped.
    void edit(const Project& project, const std::vector<std::string>& pinned);
    /// It is not recorded, so a seek forgets it.
    void setVariable(const std::string& name, double value) { m_sim.setVariable(name, value); }

    /// A step is these three, in this order. Its events last until the third.
    void stepSim();
    void stepEffects();
    void finishStep();
    void step();
    /// Goes to any tick from `history().firstTick()` on.
    void seek(std::int64_t tick, const Abandoned& abandoned = {});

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

/// Plays a recorded run's gameplay alone from `first` to `last`, in `sim`, whatever that held.
/// `visit` sees each of these ticks, and ends it early by returning false.
void rerun(Sim& sim, const History& history, std::int64_t first, std::int64_t last,
           const std::function<bool()>& visit);

} // namespace dabble
