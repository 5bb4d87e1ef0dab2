#include "core/host/strokes.h"

#include "core/host/key_names.h"
#include "core/host/tick_clock.h"
#include "core/sim/screens/player_data.h"

namespace dabble {

void Strokes::bind(const std::vector<InputAction>& bindings) {
    m_keys.clear();
    m_buttons.clear();
    for (const InputAction& binding : bindings) {
        const auto action = actionNamed(binding.name, bindings);
        if (!action)
            continue;
        for (const std::string& key : binding.keys)
            if (!key.empty())
                m_keys[canonicalKey(key)].hold(*action);
        for (const PadButton button : binding.buttons)
            m_buttons.emplace_back(button, *action);
    }
}

void Strokes::follow(const Cast& cast, const SimState& state) {
    bind(presentBindingsOf(cast, state));
    m_awaitsKey = dabble::awaitsKey(state);
}

bool Strokes::offer(const KeyPress& key) {
    if (m_awaitsKey && m_key.empty())
        m_key = key.place.empty() ? key.label : key.place;
    return m_awaitsKey;
}

Input Strokes::boundTo(std::string_view key) const {
    const auto found = m_keys.find(canonicalKey(key));
    return found == m_keys.end() ? Input() : found->second;
}

Input Strokes::actionsOf(const KeyPress& key) const {
    const auto isUnused = [this](const char* modifier) { return boundTo(modifier) == Input(); };
    if ((key.ctrl && isUnused("Ctrl")) || (key.alt && isUnused("Alt")) ||
        (key.meta && isUnused("Meta")))
        return {};
    // A character that is no place's name, such as É or +, is wherever the layout has it.
    const bool labelCounts = key.place.empty() || !isPlace(key.label);
    return {boundTo(key.place).bits | (labelCounts ? boundTo(key.label).bits : 0)};
}

Input Strokes::actionsOf(PadButtons buttons) const {
    Input input;
    for (const auto& [button, action] : m_buttons)
        if ((buttons >> static_cast<int>(button) & 1) != 0)
            input.hold(action);
    return input;
}

void Strokes::hold(std::string source, Input actions, std::int64_t time) {
    if (actions != Input())
        m_device = source.starts_with("finger") ? InputDevice::Touch : InputDevice::Keyboard;
    m_waiting.push_back({std::move(source), actions, time});
}

void Strokes::releaseAll() {
    m_waiting.clear();
    m_held.clear();
}

Strokes::Taken Strokes::take(std::int64_t end, bool isTimed, PadButtons buttons) {
    Taken taken{actionsOf(buttons), {}, std::exchange(m_key, {})};
    if (taken.input != Input())
        m_device = InputDevice::Gamepad;
    for (; !m_waiting.empty() && (!isTimed || m_waiting.front().time < end);
         m_waiting.pop_front()) {
        const Stroke& stroke = m_waiting.front();
        const Input pressed{stroke.actions.bits & ~m_held[stroke.source].bits};
        m_held[stroke.source] = stroke.actions;
        taken.input.bits |= pressed.bits;
        // Thousandths of a tick are fine enough, and short in a replay.
        const double ticks = 1 + static_cast<double>(stroke.time - end) / tickNanoseconds;
        const double at = std::round(std::max<double>(ticks, -ticksPerSecond) * 1000) / 1000;
        for (std::size_t i = 0; isTimed && i < maxActions; ++i)
            if (pressed.holds(static_cast<Action>(i)))
                taken.presses.push_back({static_cast<Action>(i), at});
    }
    std::erase_if(m_held, [](const auto& entry) { return entry.second == Input(); });
    for (const auto& entry : m_held)
        taken.input.bits |= entry.second.bits;
    return taken;
}

} // namespace dabble
