#include "editor/preview/keyboard.h"

#include "editor/jobs/clock.h"

#include <QKeyEvent>

namespace dabble {

QString keyName(int key) {
    static const QHash<int, QString> modifiers = {
        {Qt::Key_Shift, "Shift"}, {Qt::Key_Control, "Ctrl"}, {Qt::Key_Alt, "Alt"}};
    return modifiers.value(key, QKeySequence(key).toString());
}

void Keyboard::bind(const std::vector<InputAction>& bindings) {
    m_actions.clear();
    for (const InputAction& binding : bindings)
        if (const auto action = actionNamed(binding.name, bindings))
            for (const std::string& key : binding.keys)
                m_actions.insert(QString::fromStdString(key).toLower(), *action);
}

bool Keyboard::isGameKey(const QKeyEvent& event) const {
    // A key with a modifier that the game does not use is one of the editor's shortcuts.
    const auto isForeign = [&](Qt::KeyboardModifier modifier, const char* name) {
        return event.modifiers().testFlag(modifier) && !m_actions.contains(name);
    };
    return m_actions.contains(keyName(event.key()).toLower()) &&
           !isForeign(Qt::ControlModifier, "ctrl") && !isForeign(Qt::AltModifier, "alt") &&
           !isForeign(Qt::MetaModifier, "meta");
}

bool Keyboard::handle(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return isGameKey(event);
    const bool isDown = event.type() != QEvent::KeyRelease;
    if (isDown ? !isGameKey(event) : !m_down.remove(event.key()))
        return false;
    if (isDown)
        m_down += event.key();
    m_strokes.push_back({event.key(), isDown, timeOf(event)});
    return true;
}

/// When the key moved, by `clockNanoseconds`. An event may wait behind a slow frame, so its own
/// timestamp is used. The least delayed event so far gives the offset between the two clocks.
std::int64_t Keyboard::timeOf(const QKeyEvent& event) {
    constexpr std::int64_t longestWait = 2'000'000'000;
    constexpr std::int64_t creep = 20'000; // Lets the offset follow a clock that is slow.
    const std::int64_t now = clockNanoseconds();
    if (event.timestamp() == 0)
        return now;
    const std::int64_t timestamp = static_cast<std::int64_t>(event.timestamp()) * 1'000'000;
    m_timestampOffset = m_timestampOffset && now - timestamp - *m_timestampOffset < longestWait
                            ? std::min(*m_timestampOffset + creep, now - timestamp)
                            : now - timestamp;
    return timestamp + *m_timestampOffset;
}

void Keyboard::releaseAll() {
    m_down.clear();
    m_strokes.clear();
    m_held.clear();
}

Input Keyboard::take() {
    return takeBetween(0, INT64_MAX).input;
}

Keyboard::Timed Keyboard::takeBetween(std::int64_t from, std::int64_t to) {
    Timed taken;
    const auto actionsOf = [this](int key) { return m_actions.values(keyName(key).toLower()); };
    for (; !m_strokes.empty() && m_strokes.front().time < to; m_strokes.pop_front()) {
        const auto [key, isDown, time] = m_strokes.front();
        if (!isDown) {
            m_held.remove(key);
            continue;
        }
        m_held += key;
        const double at = static_cast<double>(time - from) / static_cast<double>(to - from);
        for (const Action action : actionsOf(key)) {
            // Thousandths of a tick are fine enough, and short in a replay.
            taken.presses.push_back(
                {action, std::round(std::max<double>(at, -ticksPerSecond) * 1000) / 1000});
            taken.input.hold(action);
        }
    }
    for (const int key : std::as_const(m_held))
        for (const Action action : actionsOf(key))
            taken.input.hold(action);
    return taken;
}

} // namespace dabble
