// The input of a run, and its form in a replay.

#include "core/game/history.h"

#include <set>

namespace dabble {

void History::setInput(std::int64_t tick, Input input) {
    ++m_inputVersion;
    ++m_version;
    m_lastTick = std::max(m_knownTick, std::min(m_lastTick, tick));
    m_inputs.erase(m_inputs.lower_bound(tick), m_inputs.end());
    m_taps.erase(m_taps.upper_bound(tick), m_taps.end());
    if (inputAt(tick) != input)
        m_inputs[tick] = input;
}

Input History::inputAt(std::int64_t tick) const {
    const auto after = m_inputs.upper_bound(tick);
    return after == m_inputs.begin() ? Input() : std::prev(after)->second;
}

Taps& History::tapsFor(std::int64_t tick) {
    ++m_inputVersion;
    ++m_version;
    return m_taps[tick];
}

void History::forgetPresses(std::int64_t tick) {
    if (!m_taps.contains(tick))
        return;
    tapsFor(tick).presses.clear();
    tapsFor(tick).key.clear();
}

const Taps& History::tapsAt(std::int64_t tick) const {
    static const Taps none;
    const auto found = m_taps.find(tick);
    return found == m_taps.end() ? none : found->second;
}

void History::setInputs(std::int64_t tick, const Replay& replay,
                        const std::vector<InputAction>& bindings) {
    std::vector<InputChange> changes = replay.inputs;
    std::stable_sort(changes.begin(), changes.end(),
                     [](const InputChange& a, const InputChange& b) { return a.tick < b.tick; });
    forgetAfter(tick);
    setInput(tick, {});
    forgetPresses(tick);
    for (const InputChange& change : changes) {
        if (change.hold) {
            Input held;
            for (const std::string& name : *change.hold)
                if (const auto action = actionNamed(name, bindings))
                    held.hold(*action);
            setInput(std::max<std::int64_t>(change.tick, tick), held);
        }
        if (change.click && change.tick >= tick)
            addClick(change.tick, *change.click);
        if (!change.key.empty() && change.tick >= tick)
            setKey(change.tick, change.key);
        if (change.pointer)
            setPointer(std::max<std::int64_t>(change.tick, tick), {*change.pointer, change.button});
    }
    for (const auto& [at, press] : pressesIn(replay, bindings))
        if (at >= tick)
            addPress(at, press);
}

std::optional<std::vector<InputChange>>
History::inputsBefore(std::int64_t end, const std::vector<InputAction>& bindings) const {
    if (!m_hasAllInput)
        return std::nullopt;
    std::set<std::int64_t> ticks;
    for (const auto& entry : m_inputs)
        ticks.insert(entry.first);
    for (const auto& entry : m_taps)
        ticks.insert(entry.first);
    ticks.erase(ticks.lower_bound(end), ticks.end());

    const std::vector<std::string> names = actionNamesWith(bindings);
    std::vector<InputChange> changes;
    Input written;
    const auto write = [&](std::int64_t tick, Input input, double at) {
        input.bits &= ~Input::staying;
        if (std::exchange(written, input) == input)
            return;
        std::vector<std::string> held;
        for (std::size_t i = 0; i < names.size(); ++i)
            if (input.holds(static_cast<Action>(i)))
                held.push_back(names[i]);
        changes.push_back({.tick = static_cast<int>(tick), .hold = std::move(held), .at = at});
    };
    for (const std::int64_t tick : ticks) {
        // A replay's press is an action that is newly held, so each needs a change of its own.
        for (const Press& press : tapsAt(tick).presses) {
            write(tick, {written.bits & ~Input().hold(press.action).bits}, 0);
            write(tick, Input(written).hold(press.action), press.at);
        }
        write(tick, inputAt(tick), 0);
        for (const Vec2 click : clicksAt(tick))
            changes.push_back({.tick = static_cast<int>(tick), .click = click});
        if (const std::string& key = tapsAt(tick).key; !key.empty())
            changes.push_back({.tick = static_cast<int>(tick), .key = key});
        if (const std::optional<PointerInput>& pointer = tapsAt(tick).pointer)
            changes.push_back({.tick = static_cast<int>(tick),
                               .pointer = pointer->position,
                               .button = pointer->button});
    }
    return changes;
}

} // namespace dabble
