#pragma once

#include "core/game/run.h"

#include <unordered_set>

namespace dabble::playtest {

/// All that a person has their hands on.
struct Controls {
    Input input;
    PointerInput pointer;

    bool operator==(const Controls&) const = default;
};

struct ControlChange {
    std::int64_t tick = 0; ///< It first affects the step from this tick.
    Controls controls;
};

/// The controls of the last step.
inline Controls controlsOf(const SimState& state) {
    return {state.input, state.pointer.now};
}

/// Steps the sim exactly as a replay with these controls does.
void stepWith(Sim& sim, const Controls& controls);

/// The input of a run, from its first tick. Routes that begin alike share that part, and never
/// change it, so they can be handed to any thread.
class Route {
public:
    Route() = default;
    /// The first `ticks` of a recorded run. A click becomes one tick with the pointer down.
    Route(const History& history, std::int64_t ticks);

    std::int64_t ticks() const { return m_ticks; }
    Route upTo(std::int64_t tick) const;
    /// `changes` lie from `ticks()` to before `end`.
    Route followedBy(std::vector<ControlChange> changes, std::int64_t end) const;
    std::vector<ControlChange> changesFrom(std::int64_t tick) const;
    /// `origin` with this route as its input and its length.
    Replay asReplay(Replay origin, const std::vector<InputAction>& bindings) const;

    /// Routes for which this is equal have the same input, for as long as the shorter lasts.
    const void* lastLeg() const { return m_leg.get(); }
    /// The memory of the legs that are not yet in `counted`, to which they are added.
    std::size_t byteSize(std::unordered_set<const void*>& counted) const;

private:
    struct Leg;

    std::shared_ptr<const Leg> m_leg;
    std::int64_t m_ticks = 0;
};

} // namespace dabble::playtest
