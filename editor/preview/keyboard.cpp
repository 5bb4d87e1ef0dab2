#include "editor/preview/keyboard.h"

#include "core/devices/keyboard_layout.h"
#include "core/host/key_names.h"
#include "editor/jobs/clock.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace dabble {
namespace {

std::optional<KeyLabels> knownLabels;
std::int64_t labelsReadAt = 0;

bool hasLayout() {
    return QGuiApplication::platformName() != "offscreen";
}

std::string placeOf(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    return placeOfScanCode(static_cast<int>(event.nativeScanCode()));
#elif defined(Q_OS_MACOS)
    return event.spontaneous() ? placeOfMacKey(static_cast<int>(event.nativeVirtualKey())) : "";
#else
    constexpr int xkbOffset = 8; // X11 and Wayland add this to Linux's event code.
    return placeOfScanCode(static_cast<int>(event.nativeScanCode()) - xkbOffset);
#endif
}

QString labelOf(const QKeyEvent& event) {
    static const QHash<int, QString> modifiers = {{Qt::Key_Shift, "Shift"},
                                                  {Qt::Key_Control, "Ctrl"},
                                                  {Qt::Key_Alt, "Alt"},
                                                  {Qt::Key_Meta, "Meta"}};
    return modifiers.value(event.key(), QKeySequence(event.key()).toString());
}

KeyPress pressOf(const QKeyEvent& event) {
    return {.place = placeOf(event),
            .label = labelOf(event).toStdString(),
            .ctrl = event.modifiers().testFlag(Qt::ControlModifier),
            .alt = event.modifiers().testFlag(Qt::AltModifier),
            .meta = event.modifiers().testFlag(Qt::MetaModifier)};
}

} // namespace

QString keyName(const QKeyEvent& event) {
    const std::string place = placeOf(event);
    if (place.empty())
        return labelOf(event);
    // Qt does not tell of a change of layout on every system, but a letter in a new place does.
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z &&
        event.modifiers() == Qt::NoModifier &&
        localKeyLabels().of(place) != labelOf(event).toStdString()) {
        knownLabels.reset();
        localKeyLabels();
        knownLabels->set(place, labelOf(event).toStdString());
    }
    return QString::fromStdString(place);
}

const KeyLabels& localKeyLabels() {
    if (!knownLabels) {
        knownLabels = hasLayout() ? readKeyboardLayout() : KeyLabels();
        labelsReadAt = clockNanoseconds();
    }
    return *knownLabels;
}

void refreshKeyLabels() {
    if (hasLayout() && clockNanoseconds() - labelsReadAt > 1'000'000'000)
        knownLabels.reset();
}

bool Keyboard::isGameKey(const QKeyEvent& event) const {
    return m_strokes.awaitsKey() || m_strokes.actionsOf(pressOf(event)) != Input();
}

bool Keyboard::handle(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return isGameKey(event);
    const QString name = keyName(event);
    const bool isDown = event.type() != QEvent::KeyRelease;
    if (isDown && m_strokes.offer(pressOf(event)))
        return true;
    if (isDown ? !isGameKey(event) : !m_down.remove(name))
        return false;
    if (isDown)
        m_down += name;
    m_strokes.hold(name.toStdString(), isDown ? m_strokes.actionsOf(pressOf(event)) : Input(),
                   timeOf(event));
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
    m_strokes.releaseAll();
}

} // namespace dabble
