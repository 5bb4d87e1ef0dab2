#pragma once

#include "core/effects/effects.h"

#include <deque>

namespace dabble {

class HostCommands;

/// One command of a game's own engine. It may be carried out again, when the run is replayed.
using HostCommand = std::function<void(HostCommands& commands)>;

/// A run as data: tick-stamped inputs and edits, and checkpoints to resume it from. A copy shares
/// its checkpoints and edits, so another thread can be handed one to run.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{128} << 20;

    /// A snapshot to rewind to, taken before the edits of its tick.
    struct Checkpoint {
        Project project;
        SimState state;
        Effects::Checkpoint effects;
        /// A full copy that replaces `effects` if particles are few, or a run starts with some.
        std::shared_ptr<const Effects> particles{};
    };

    enum class EditKind : std::uint8_t {
        Live,
        Placing,  ///< Placed an entity that then moves by itself.
        Retuning, ///< Applied to a past tick; the run was replayed from there.
    };

    struct Edit {
        std::int64_t tick = 0;
        Project project;
        std::vector<std::string> pinned;
        EditKind kind = EditKind::Live;
        HostCommand command{}; ///< If set, the edit is this alone.
    };

    /// Over this many bytes, the oldest part of the run is forgotten.
    void setBudget(std::size_t bytes) { m_budget = bytes; }
    std::size_t byteSize() const;
    std::int64_t firstTick() const { return m_checkpoints.front()->state.tick; }
    /// The furthest tick that the run has reached.
    std::int64_t lastTick() const { return m_lastTick; }
    /// The last tick that checkpoints and marks cover. Below `lastTick` after an edit in the past.
    std::int64_t knownTick() const { return m_knownTick; }
    /// Counters for caches. `inputVersion` changes when the input does, and `version` whenever
    /// anything changes the course of the run.
    std::uint64_t inputVersion() const { return m_inputVersion; }
    std::uint64_t version() const { return m_version; }

    /// A copy that has only what replaying up to `tick` needs.
    History leadingTo(std::int64_t tick) const;

    /// Does nothing if there is already a checkpoint at that tick or later.
    void add(Checkpoint checkpoint);
    void add(Edit edit);
    /// Records that the run was stepped to `tick`. `marks` are kept only on the first visit.
    void reach(std::int64_t tick, std::vector<Marker> marks = {});
    /// Raises `lastTick` to `tick`, when the run has input up to there.
    void extendTo(std::int64_t tick) { m_lastTick = std::max(m_lastTick, tick); }
    /// Drops the checkpoints, edits and marks after `tick`, and keeps the input.
    void forgetAfter(std::int64_t tick);
    /// Rewrites the history as if `project` had been in force ever since `tick`.
    void retune(std::int64_t tick, Project project);

    /// Holds `input` from `tick` on, starting with the step to `tick + 1`. Later input is dropped.
    void setInput(std::int64_t tick, Input input);
    /// Sets the input from `tick` on to a replay's, whose changes before `tick` count as past.
    void setInputs(std::int64_t tick, const Replay& replay,
                   const std::vector<InputAction>& bindings);
    Input inputAt(std::int64_t tick) const;
    /// Records a click at a world position. The click affects the step to `tick + 1`.
    void addClick(std::int64_t tick, Vec2 world) { tapsFor(tick).clicks.push_back(world); }
    void setPointer(std::int64_t tick, PointerInput pointer) { tapsFor(tick).pointer = pointer; }
    void addPress(std::int64_t tick, Press press) { tapsFor(tick).presses.push_back(press); }
    void setKey(std::int64_t tick, std::string key) { tapsFor(tick).key = std::move(key); }
    void forgetPresses(std::int64_t tick);
    const Taps& tapsAt(std::int64_t tick) const;
    std::span<const Vec2> clicksAt(std::int64_t tick) const { return tapsAt(tick).clicks; }
    /// All input before the tick `end`. None if the oldest was dropped, which takes hours of play.
    std::optional<std::vector<InputChange>>
    inputsBefore(std::int64_t end, const std::vector<InputAction>& bindings) const;

    /// The latest checkpoint at or before `tick`, or else the first.
    const Checkpoint& checkpointFor(std::int64_t tick) const;
    /// The latest checkpoint from which stepping to `tick` also recreates every particle.
    const Checkpoint& checkpointToShow(std::int64_t tick) const;
    std::vector<const Edit*> editsAt(std::int64_t tick) const;
    /// The marks from `first` to `last` inclusive, in order, plus one for each tick that has edits.
    std::vector<Marker> marksIn(std::int64_t first, std::int64_t last) const;
    /// The last tick up to `tick` at which a level began or a body was placed; else `firstTick`.
    std::int64_t lastBreak(std::int64_t tick) const;

    /// The longest particle lifetime in the run so far, in ticks.
    std::int64_t longestLife() const { return m_longestLife; }
    /// Whether any particle of the run so far could make ripples.
    bool particlesRipple() const { return m_particlesRipple; }
    /// Raises those two for a cast's emitters, or to another history's.
    void allowFor(const Cast& cast);
    void allowFor(const History& other);

private:
    template <class T> using Kept = std::deque<std::shared_ptr<const T>>;

    Kept<Edit>::const_iterator firstEditFrom(std::int64_t tick) const;
    Taps& tapsFor(std::int64_t tick);
    /// Each move of a stroke would keep a copy of a large sheet. So the edits since the last
    /// checkpoint that only drew on one take its pixels from `project`.
    void shareLargeImages(const Project& project);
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
    bool m_particlesRipple = false;
    bool m_hasAllInput = true;
    std::size_t m_bytes = 0; ///< The size of the checkpoints and edits.
    std::size_t m_budget = defaultBudget;
};

} // namespace dabble
