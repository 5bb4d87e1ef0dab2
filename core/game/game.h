#pragma once

#include "core/audio/mixer.h"
#include "core/game/run.h"
#include "core/model/problem.h"
#include "core/render/renderer.h"
#include "core/sim/sim.h"

namespace dabble {

/// One level being played: all that a host holds. Call `step` 60 times a second.
class Game {
public:
    /// With no `level`, the project's start level. `progress` is what `progress()` gave in an
    /// earlier sitting.
    explicit Game(const Project& project, const std::string& level = {},
                  const Variables& progress = {});
    /// Shows and sounds a run that was made elsewhere.
    explicit Game(std::unique_ptr<Run> run);
    /// A rehearsal: it carries on from where `from` is, but plays the sequence from its start and
    /// holds still whatever plays it. Seeking then scrubs the sequence with all that it causes.
    Game(const Game& from, const SequenceId& sequence);

    std::int64_t tick() const { return state().tick; }
    const Cast& cast() const { return m_run->sim().cast(); }
    const SimState& state() const { return m_run->sim().state(); }
    const Effects& effects() const { return m_run->effects(); }
    /// What happened in the last step, such as the triggers that timelines fired.
    const Events& events() const { return m_run->sim().events(); }
    History& history() { return m_run->history(); }
    const History& history() const { return m_run->history(); }
    /// The values of the variables that the project marks as saved.
    Variables progress() const;
    /// Takes over saved variables that another running copy of the game has changed, and ignores
    /// any others. It is for players: the history does not record it.
    void takeProgress(const Variables& changed);
    /// The rules that were stopped because they looped.
    std::vector<Problem> problems() const;

    /// Holds `input` from now on, in place of any future that was recorded.
    /// `presses` say when, within the coming step, actions went down.
    void setInput(Input input, std::span<const Press> presses = {});
    /// Plays on with a replay's inputs, whose ticks count from the start of the level.
    void setInputs(const Replay& replay);
    /// A click at a place in the world, which ripples water in the next step.
    void click(Vec2 world);

    /// Carries on in a changed project, with the entities in `pinned` held still.
    /// Recorded inputs still play; later recorded edits are dropped.
    void edit(const Project& project, const std::vector<std::string>& pinned = {});

    void step();
    /// The two halves of `step`, for a profiler to time. Call both, in this order.
    void stepSim();
    void stepEffects();

    /// Goes to any tick from `history().firstTick()` on, silently, by replaying the recorded run.
    void seek(std::int64_t tick);

    /// Carries on in another run.
    void adopt(std::unique_ptr<Run> run);

    /// The game's own picture. It lasts until the next call.
    const Canvas& draw();
    /// Any view, at the size that the canvas has.
    void draw(Canvas& canvas, const DrawOptions& options);
    void setThreadCount(int count) { m_renderer.setThreadCount(count); }

    const Renderer& renderer() const { return m_renderer; }
    FrameTimer& timer() { return m_renderer.timer(); }

    Mixer& mixer() { return m_mixer; }

private:
    void playSounds();
    /// Ends all sounds, and takes the music up where the state has it.
    void resumeSounds();

    std::unique_ptr<Run> m_run;
    Renderer m_renderer;
    Canvas m_canvas;
    Mixer m_mixer;
};

} // namespace dabble
