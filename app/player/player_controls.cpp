#include "app/player/player_controls.h"

#include "core/host/key_names.h"

namespace dabble {

PlayerControls::PlayerControls(PlaySession& session, State state)
    : m_session(session), m_state(state) {}

bool PlayerControls::pauses(Input actions) const {
    return actions.holds(Action::Pause) && (!m_session.gameHandlesPause() || m_state.isPaused);
}

std::optional<PlayerControls::Command> PlayerControls::commandOf(const KeyPress& key) const {
    // Shortcuts go by what is printed on a key. On a keyboard for another script, that is also the
    // US letter.
    const std::string name =
        canonicalKey(key.place.empty() ? key.label : m_session.keyLabels().of(key.place));
    if (key.ctrl || key.alt || key.meta) {
        if (key.alt && name == "RETURN")
            return FullScreen;
        return key.ctrl && name == "Q" ? std::optional(Quit) : std::nullopt;
    }
    if (name == "ESC" || name == "PAUSE")
        return Pause;
    if (name == "F11")
        return FullScreen;
    if (name == "M")
        return Mute;
    if (name == "+" || name == "=")
        return Louder;
    // A French keyboard's minus is on the 6, and SDL reports only the digit.
    if (name == "-" || (key.place == "6" && m_session.keyLabels().of("Q") == "A"))
        return Quieter;
    return std::nullopt;
}

void PlayerControls::keyDown(const std::string& source, const KeyPress& key, bool isRepeat,
                             std::int64_t time) {
    if (!m_state.isPaused && m_session.strokes().awaitsKey() &&
        (isRepeat || m_session.strokes().offer(key)))
        return;
    const Input actions = m_session.strokes().actionsOf(key);
    const std::optional<Command> command = pauses(actions) ? Pause : commandOf(key);
    const std::string name = canonicalKey(key.label);
    if (!m_state.isPaused && actions != Input() && !pauses(actions)) {
        if (!isRepeat)
            m_session.strokes().hold(source, actions, time);
    } else if (command) {
        if (!isRepeat || command == Louder || command == Quieter)
            run(*command);
    } else if (!m_state.isPaused) {
        return;
    } else if (name == "UP" || actions.holds(Action::Up)) {
        moveChoice(-1);
    } else if (name == "DOWN" || actions.holds(Action::Down)) {
        moveChoice(1);
    } else if (!isRepeat && (name == "RETURN" || name == "SPACE")) {
        runChosen();
    }
}

void PlayerControls::keyUp(const std::string& source, std::int64_t time) {
    if (!m_state.isPaused)
        m_session.strokes().hold(source, {}, time);
}

PadButtons PlayerControls::filter(PadButtons down) {
    const PadButtons pressed = down & ~std::exchange(m_down, down);
    const auto has = [=](PadButton button) {
        return (pressed >> static_cast<int>(button) & 1) != 0;
    };
    const Input actions = m_session.strokes().actionsOf(pressed);
    const bool wasPaused = m_state.isPaused;
    // A game with its own pause level takes Start, so Back leads a gamepad to Quit.
    if (pauses(actions) || (has(PadButton::Back) && actions == Input()) ||
        (wasPaused && has(PadButton::East)))
        run(Pause);
    else if (wasPaused && has(PadButton::South))
        runChosen();
    else if (wasPaused && (has(PadButton::Up) || has(PadButton::Down)))
        moveChoice(has(PadButton::Up) ? -1 : 1);
    m_withheld = (m_withheld | (wasPaused || m_state.isPaused ? pressed : 0)) & down;
    return down & ~m_withheld;
}

void PlayerControls::setPaused(bool paused) {
    m_state.isPaused = paused;
    m_chosen = Pause;
    m_session.strokes().releaseAll();
}

void PlayerControls::moveChoice(int lines) {
    m_chosen = static_cast<std::size_t>((static_cast<int>(m_chosen) + lines + CommandCount) %
                                        CommandCount);
}

void PlayerControls::run(Command command) {
    constexpr int volumeStep = 10;
    if (command == Pause) {
        setPaused(!m_state.isPaused);
    } else if (command == FullScreen) {
        m_state.isFullScreen = !m_state.isFullScreen;
    } else if (command == Quit) {
        m_state.quits = true;
    } else {
        m_state.isMuted = command == Mute && !m_state.isMuted;
        if (command != Mute)
            m_state.volume =
                std::clamp(m_state.volume + (command == Louder ? volumeStep : -volumeStep), 0, 100);
        m_notice = m_state.isMuted ? translate("game", "Muted")
                                   : translate("game", "Volume %1%").arg(m_state.volume);
    }
}

std::vector<MenuLine> PlayerControls::menu() const {
    if (!m_state.isPaused)
        return {};
    // A key that the game uses is no shortcut.
    const auto ifFree = [this](const char* key) {
        return m_session.strokes().actionsOf({.place = {}, .label = key}) == Input() ? key : "";
    };
    return {
        {translate("game", "Resume"), ifFree("Esc")},
        {m_state.isFullScreen ? translate("game", "Window") : translate("game", "Full screen"),
         ifFree("F11")},
        {translate("game", "Louder"), ifFree("+")},
        {translate("game", "Quieter"), ifFree("-")},
        {m_state.isMuted ? translate("game", "Unmute") : translate("game", "Mute"), ifFree("M")},
        {translate("game", "Quit"), translate("game", "Ctrl+Q")}};
}

} // namespace dabble
