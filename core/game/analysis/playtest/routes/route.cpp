#include "core/game/analysis/playtest/routes/route.h"

namespace dabble::playtest {

struct Route::Leg {
    Leg(Route start, std::vector<ControlChange> own)
        : before(std::move(start)), changes(std::move(own)) {}
    Leg(const Leg&) = delete;
    Leg& operator=(const Leg&) = delete;
    /// Frees a long chain in a loop, since recursion would overflow a thread's stack.
    ~Leg() {
        std::shared_ptr<const Leg> next = std::move(before.m_leg);
        while (next.use_count() == 1)
            next = std::shared_ptr<const Leg>(next->before.m_leg);
    }

    Route before;
    std::vector<ControlChange> changes;
};

void stepWith(Sim& sim, const Controls& controls) {
    const Controls before = controlsOf(sim.state());
    Taps taps;
    const std::uint64_t pressed = controls.input.bits & ~before.input.bits;
    for (int action = 0; pressed >> action != 0; ++action)
        if ((pressed >> action & 1) != 0)
            taps.presses.push_back({static_cast<Action>(action)});
    if (controls.pointer != before.pointer)
        taps.pointer = controls.pointer;
    if (controls.pointer.button == PointerButton::Down &&
        before.pointer.button != PointerButton::Down)
        taps.clicks.push_back(controls.pointer.position);
    sim.step(controls.input, taps);
}

Route::Route(const History& history, std::int64_t ticks) {
    std::vector<ControlChange> changes;
    PointerState pointer;
    Controls last;
    for (std::int64_t tick = 0; tick < ticks; ++tick) {
        pointer.follow(history.tapsAt(tick));
        Controls controls{history.inputAt(tick), pointer.now};
        if (pointer.pressed)
            controls.pointer.button = PointerButton::Down;
        if (std::exchange(last, controls) != controls)
            changes.push_back({tick, controls});
    }
    *this = followedBy(std::move(changes), ticks);
}

Route Route::upTo(std::int64_t tick) const {
    const Route* part = this;
    while (part->m_leg && part->m_leg->before.m_ticks >= tick)
        part = &part->m_leg->before;
    Route shorter = *part;
    shorter.m_ticks = std::min(tick, m_ticks);
    return shorter;
}

Route Route::followedBy(std::vector<ControlChange> changes, std::int64_t end) const {
    if (end == m_ticks)
        return *this;
    changes.shrink_to_fit();
    Route longer;
    longer.m_leg = std::make_shared<const Leg>(*this, std::move(changes));
    longer.m_ticks = end;
    return longer;
}

std::vector<ControlChange> Route::changesFrom(std::int64_t tick) const {
    std::vector<ControlChange> found;
    for (const Route* part = this; part->m_leg && part->m_ticks > tick; part = &part->m_leg->before)
        std::copy_if(part->m_leg->changes.rbegin(), part->m_leg->changes.rend(),
                     std::back_inserter(found), [&](const ControlChange& change) {
                         return change.tick >= tick && change.tick < part->m_ticks;
                     });
    std::reverse(found.begin(), found.end());
    return found;
}

Replay Route::asReplay(Replay origin, const std::vector<InputAction>& bindings) const {
    History history;
    PointerInput pointer;
    for (const auto& [tick, controls] : changesFrom(0)) {
        history.setInput(tick, controls.input);
        if (controls.pointer.button == PointerButton::Down && pointer.button != PointerButton::Down)
            history.addClick(tick, controls.pointer.position);
        if (std::exchange(pointer, controls.pointer) != controls.pointer)
            history.setPointer(tick, pointer);
    }
    origin.inputs = *history.inputsBefore(m_ticks, bindings);
    origin.ticks = static_cast<int>(std::max<std::int64_t>(1, m_ticks));
    return origin;
}

std::size_t Route::byteSize(std::unordered_set<const void*>& counted) const {
    constexpr std::size_t allocationOverhead = 48;
    std::size_t bytes = 0;
    for (const Leg* leg = m_leg.get(); leg && counted.insert(leg).second;
         leg = leg->before.m_leg.get())
        bytes += sizeof(Leg) + allocationOverhead + leg->changes.size() * sizeof(ControlChange);
    return bytes;
}

} // namespace dabble::playtest
