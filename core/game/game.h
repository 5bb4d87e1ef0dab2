#pragma once

#include "core/audio/mixer.h"
#include "core/game/run.h"
#include "core/model/schema/problem.h"
#include "core/render/renderer.h"
#include "core/sim/sim.h"

namespace dabble {

/// A game being played, and the only object that a host needs. Call `step` 60 times a second.
class Game {
public:
    /// With no `level`, starts at the project's start level. `progress` is what `progress()`
    /// returned in an earlier session.
    explicit Game(const Project& project, const std::string& level = {},
                  const Variables& progress = {});
    /// Adds picture and sound to an existing run.
    explicit Game(std::unique_ptr<Run> run);
    /// A timeline preview: continues from the state of `from`, but plays `sequence` from its start
    /// and holds still the entities that play it. Seeking then scrubs the sequence and its effects.
    Game(const Game& from, const SequenceId& sequence);

    std::int64_t tick() const { return state().tick; }
    const Cast& cast() const { return m_run->sim().cast(); }
    const SimState& state() const { return m_run->sim().state(); }
    const Effects& effects() const { return m_run->effects(); }
    /// What happened in the last step, such as the triggers that timelines fired.
    const Events& events() const { return m_run->sim().events(); }
    const Solids& solids() const { return m_run->sim().solids(); }
    History& history() { return m_run->history(); }
    const History& history() const { return m_run->history(); }
    /// The variables that the project marks as saved, and the volumes, keys and saved game once
    /// there are any.
    Variables progress() const;
    /// Adopts saved variables that another running copy of the game has changed, and ignores
    /// unsaved ones. No rule fires for the change.
    void takeProgress(const Variables& changed);
    /// The rules that looped or spawned past the limit, and the scripts and expressions that
    /// failed.
    std::vector<Problem> problems() const;

    /// Holds `input` from this tick on, and drops any later recorded input. `presses` give the
    /// times within the next step at which actions were pressed.
    void setInput(Input input, std::span<const Press> presses = {});
    /// Continues with a replay's inputs, whose ticks count from the start of the level.
    void setInputs(const Replay& replay);
    /// The pointer goes down at a place in the world, for the next step. Unless `point` says that
    /// it is held, it comes up again at once.
    void click(Vec2 world);
    /// Passes on the name of a key that has gone down, if a menu waits for one. Call it after
    /// `setInput`.
    void pressKey(std::string_view key);

    /// Where the pointer is from the next step on, and whether it is held.
    void point(PointerInput pointer);

    /// Continues with a changed project, with the entities in `pinned` held still. Recorded inputs
    /// still play; later recorded edits are dropped.
    void edit(const Project& project, const std::vector<std::string>& pinned = {});

    /// Carries out a command of a game's own engine. `core/sim/hosting/host_commands.h` has them.
    void command(HostCommand command) { m_run->command(std::move(command)); }

    void step();
    /// A step that starts no sound, as when a rollback plays ticks again.
    void stepSilently();
    /// The two halves of `step`, for a profiler to time. Call both, in this order.
    void stepSim();
    void stepEffects();

    /// Goes to any tick from `history().firstTick()` on, silently, by replaying the recorded run.
    void seek(std::int64_t tick);

    Run::Saved save() const { return m_run->save(); }
    /// Goes back to a moment that `save` gave. The sounds that are playing go on.
    void restore(const Run::Saved& saved);

    /// Replaces the current run with `run`.
    void adopt(std::unique_ptr<Run> run);

    /// Draws the game camera's view. The canvas is valid until the next call.
    const Canvas& draw();
    /// Draws the view that `options` describe, at the size of `canvas`.
    void draw(Canvas& canvas, const DrawOptions& options);
    void setThreadCount(int count) { m_renderer.setThreadCount(count); }

    Renderer& renderer() { return m_renderer; }
    const Renderer& renderer() const { return m_renderer; }
    FrameTimer& timer() { return m_renderer.timer(); }

    Mixer& mixer() { return m_mixer; }

private:
    void playSounds();
    /// Stops all sounds, and restarts the music at the state's position.
    void resumeSounds();

    std::unique_ptr<Run> m_run;
    Renderer m_renderer;
    Canvas m_canvas;
    Mixer m_mixer;
};

} // namespace dabble
