#include "editor/panels/playtest/jump_windows.h"

namespace dabble {

JumpWindows::JumpWindows(Playback& playback, const Trails& trails)
    : m_playback(playback), m_trails(trails) {
    connect(&trails, &Trails::changed, this, &JumpWindows::refresh);
    connect(&playback, &Playback::playingChanged, this, &JumpWindows::refresh);
    connect(&playback, &Playback::loaded, this, [this] { m_request.reset(); });
}

void JumpWindows::setEnabled(bool enabled) {
    m_enabled = enabled;
    refresh();
    emit changed();
}

void JumpWindows::refresh() {
    if (!m_enabled || !m_trails.areShown() || m_trails.current().trails.empty()) {
        m_jobs.cancel();
        m_request.reset();
        if (!std::exchange(m_windows, {}).empty())
            emit changed();
        return;
    }
    const std::tuple request(m_playback.history().version(), m_playback.stretch(),
                             m_playback.game().cast().levelName());
    if (std::exchange(m_request, request) == request)
        return;
    m_jobs.run(
        [history = m_playback.history(), request](const CancelToken& cancelToken) {
            return jumpWindowsOf(history, std::get<TickRange>(request),
                                 std::get<std::string>(request), cancelToken);
        },
        [this](std::vector<JumpWindow> windows) {
            m_windows = std::move(windows);
            emit changed();
        });
}

} // namespace dabble
