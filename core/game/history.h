#pragma once

#include "core/effects/effects.h"

#include <deque>

namespace dabble {

/// A run as data: tick-stamped inputs and edits, and checkpoints to resume it from.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{128} << 20;

    /// Taken before the edits of its tick.
    struct Checkpoint {
        Project project;
        SimState state;
        Effects::Checkpoint effects;
        /// Particles too, where a run starts with some.
        std::shared_ptr<const Effects> particles{};
    };

    struct Edit {
        std::int64_t tick = 0;
        Project project;
        std::vector<std::string> pinned;
    };

    /// Over this many bytes, the oldest part of the run is forgotten.
    void setBudget(std::size_t bytes) { m_budget = bytes; }
    std::size_t byteSize() const { return m_bytes; }
    std::int64_t firstTick() const { return m_checkpoints.front().state.tick; }

    /// Does nothing if the run already reaches that far.
    void add(Checkpoint checkpoint);
    void add(Edit edit);
    /// Drops what comes after `tick`, for a run that goes another way from there.
    void forgetAfter(std::int64_t tick);

    /// From `tick` on; it first affects the step to `tick + 1`.
    void setInput(std::int64_t tick, Input input);
    Input inputAt(std::int64_t tick) const;
    /// At a place in the world. It too first affects the step to `tick + 1`.
    void addClick(std::int64_t tick, Vec2 world) { m_taps[tick].clicks.push_back(world); }
    void addPress(std::int64_t tick, Press press) { m_taps[tick].presses.push_back(press); }
    void forgetPresses(std::int64_t tick) {
        if (const auto found = m_taps.find(tick); found != m_taps.end())
            found->second.presses.clear();
    }
    const Taps& tapsAt(std::int64_t tick) const;
    std::span<const Vec2> clicksAt(std::int64_t tick) const { return tapsAt(tick).clicks; }

    /// The latest at or before `tick`, or else the first.
    const Checkpoint& checkpointFor(std::int64_t tick) const;
    std::vector<const Edit*> editsAt(std::int64_t tick) const;

private:
    void trim();

    std::deque<Checkpoint> m_checkpoints;
    std::deque<Edit> m_edits;
    std::map<std::int64_t, Input> m_inputs;
    std::map<std::int64_t, Taps> m_taps;
    std::size_t m_bytes = 0;
    std::size_t m_budget = defaultBudget;
};

} // namespace dabble
