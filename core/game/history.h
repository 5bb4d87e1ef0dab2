#pragma once

#include "core/effects/effects.h"

#include <deque>

namespace dabble {

/// A run as data: tick-stamped inputs and edits, and checkpoints to resume it from. A copy shares
/// its checkpoints and edits, so another thread can be handed one to run.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{128} << 20;

    /// Taken before the edits of its tick.
    struct Checkpoint {
        Project project;
        SimState state;
        Effects::Checkpoint effects;
        /// In place of `effects` where there are few particles, or a run starts with some.
        std::shared_ptr<const Effects> particles{};
    };

    enum class EditKind : std::uint8_t {
        Live,
        Placing,  ///< It put down something that then moves by itself.
        Retuning, ///< It was made later, and the run since then was played again under it.
    };

    struct Edit {
        std::int64_t tick = 0;
        Project project;
        std::vector<std::string> pinned;
        EditKind kind = EditKind::Live;
    };

    /// Over this many bytes, the oldest part of the run is forgotten.
    void setBudget(std::size_t bytes) { m_budget = bytes; }
    std::size_t byteSize() const;
    std::int64_t firstTick() const { return m_checkpoints.front()->state.tick; }
    /// The furthest that the run was played.
    std::int64_t lastTick() const { return m_lastTick; }
    /// Checkpoints and marks go this far. It is short of `lastTick` after an edit in the past.
    std::int64_t knownTick() const { return m_knownTick; }
    /// These change whenever the run would go another way: by its input, and for any reason.
    std::uint64_t inputVersion() const { return m_inputVersion; }
    std::uint64_t version() const { return m_version; }

    /// Does nothing if the run already reaches that far.
    void add(Checkpoint checkpoint);
    void add(Edit edit);
    /// The run has been stepped to `tick`. Marks count only the first time.
    void reach(std::int64_t tick, std::vector<Marker> marks = {});
    /// It has input, and so can be shown, up to `tick`.
    void extendTo(std::int64_t tick) { m_lastTick = std::max(m_lastTick, tick); }
    /// Drops what comes after `tick`, but for its input, for a run that goes another way from
    /// there.
    void forgetAfter(std::int64_t tick);
    /// As if `project` had been in force ever since `tick`.
    void retune(std::int64_t tick, Project project);

    /// From `tick` on; it first affects the step to `tick + 1`. Later input is dropped.
    void setInput(std::int64_t tick, Input input);
    /// The same with all of a replay's, of which those before `tick` are over.
    void setInputs(std::int64_t tick, const Replay& replay,
                   const std::vector<InputAction>& bindings);
    Input inputAt(std::int64_t tick) const;
    /// At a place in the world. It too first affects the step to `tick + 1`.
    void addClick(std::int64_t tick, Vec2 world) { tapsFor(tick).clicks.push_back(world); }
    void addPress(std::int64_t tick, Press press) { tapsFor(tick).presses.push_back(press); }
    void forgetPresses(std::int64_t tick);
    const Taps& tapsAt(std::int64_t tick) const;
    std::span<const Vec2> clicksAt(std::int64_t tick) const { return tapsAt(tick).clicks; }
    /// All input before `end`. None if its start has been forgotten, which takes many hours.
    std::optional<std::vector<InputChange>>
    inputsBefore(std::int64_t end, const std::vector<InputAction>& bindings) const;

    /// The latest at or before `tick`, or else the first.
    const Checkpoint& checkpointFor(std::int64_t tick) const;
    /// The latest from which stepping to `tick` also gives every particle.
    const Checkpoint& checkpointToShow(std::int64_t tick) const;
    std::vector<const Edit*> editsAt(std::int64_t tick) const;
    /// In order, with both ends included, and with one for each tick that has edits.
    std::vector<Marker> marksIn(std::int64_t first, std::int64_t last) const;
    /// The last time up to `tick` that a level began or something was put down; else `firstTick`.
    std::int64_t lastBreak(std::int64_t tick) const;

    /// No particle of the run so far lives longer, in ticks.
    std::int64_t longestLife() const { return m_longestLife; }
    void allowForLife(std::int64_t ticks) { m_longestLife = std::max(m_longestLife, ticks); }

private:
    template <class T> using Kept = std::deque<std::shared_ptr<const T>>;

    Kept<Edit>::const_iterator firstEditFrom(std::int64_t tick) const;
    Taps& tapsFor(std::int64_t tick);
    void trim();

    Kept<Checkpoint> m_checkpoints;
    Kept<Edit> m_edits;
    std::map<std::int64_t, Input> m_inputs;
    std::map<std::int64_t, Taps> m_taps;
    std::deque<Marker> m_marks;
    std::int64_t m_lastTick = 0;
    std::int64_t m_knownTick = 0;
    std::int64_t m_longestLife = 0;
    std::uint64_t m_inputVersion = 0;
    std::uint64_t m_version = 0;
    bool m_hasAllInput = true;
    std::size_t m_bytes = 0; ///< Of the checkpoints and edits.
    std::size_t m_budget = defaultBudget;
};

} // namespace dabble
