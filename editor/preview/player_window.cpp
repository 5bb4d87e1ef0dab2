#include "editor/preview/player_window.h"

#include "core/model/rules/rule_types.h"

#include <QKeyEvent>
#include <QPainter>

namespace dabble {

namespace {

constexpr int volumeStep = 10;

bool answersPause(const std::vector<Shared<Entity>>& entities) {
    for (const Shared<Entity>& entity : entities)
        for (const Rule& rule : entity->rules)
            if (uses(rule.when, "action") && rule.action == "pause")
                return true;
    return false;
}

bool handlesPause(const Project& project) {
    return project.levels.contains(project.settings.pauseLevel) ||
           std::any_of(project.levels.begin(), project.levels.end(),
                       [](const auto& entry) { return answersPause(entry.second->entities); }) ||
           std::any_of(project.prefabs.begin(), project.prefabs.end(),
                       [](const auto& entry) { return answersPause(entry.second->parts); });
}

} // namespace

PlayerWindow::PlayerWindow(Playback& playback, Project project, const Variables& progress)
    : GameWidget(playback), m_playing(playback), m_project(std::move(project)),
      m_gameHandlesPause(handlesPause(m_project)) {
    setWindowTitle(QString::fromStdString(m_project.settings.name).replace("[*]", "[*][*]"));
    setAccessibleName(tr("Game"));
    addControl("pause", tr("&Pause or Resume"), {Qt::Key_Escape, Qt::Key_Pause},
               [this] { setPaused(m_playing.isPlaying()); });
    addControl("full_screen", tr("&Full Screen"), {Qt::Key_F11, Qt::ALT | Qt::Key_Return},
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_menu.addSeparator();
    addControl("louder", tr("&Louder"), {Qt::Key_Plus, Qt::Key_Equal},
               [this] { changeVolume(m_volume + volumeStep, false); });
    addControl("quieter", tr("&Quieter"), {Qt::Key_Minus},
               [this] { changeVolume(m_volume - volumeStep, false); });
    addControl("mute", tr("&Mute or Unmute"), {Qt::Key_M},
               [this] { changeVolume(m_volume, !m_muted); });
    m_menu.addSeparator();
    addControl("quit", tr("Q&uit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    m_volumeShown.setSingleShot(true);
    connect(&m_volumeShown, &Timer::timeout, this, qOverload<>(&QWidget::update));

    playback.load(m_project, m_project.settings.titleLevel, progress);
    playback.setControlled(true);
    playback.setPlaying(true);
}

QAction* PlayerWindow::addControl(const char* name, const QString& text,
                                  const QList<QKeySequence>& keys,
                                  const std::function<void()>& run) {
    // Not a shortcut, which would take the key from a game that uses it.
    QAction* action =
        m_menu.addAction(text + '\t' + keys.front().toString(QKeySequence::NativeText), run);
    action->setObjectName(name);
    m_controls.emplace_back(action, keys);
    return action;
}

void PlayerWindow::setVolume(int percent) {
    m_volume = std::clamp(percent, 0, 100);
    applyVolume();
}

void PlayerWindow::changeVolume(int percent, bool muted) {
    m_muted = muted;
    setVolume(percent);
    m_volumeShown.start(1200);
    update();
    emit volumeChanged(m_volume);
}

/// Applies the volume as an edit of the game's mix. Does nothing while paused, when an edit would
/// replay the past.
void PlayerWindow::applyVolume() {
    if (!m_playing.isPlaying())
        return;
    // Squaring the volume makes its steps sound about equal.
    const double gain = m_muted ? 0 : m_volume * m_volume / 1e4;
    Project heard = m_project;
    heard.settings.mix.music *= gain;
    heard.settings.mix.effects *= gain;
    m_playing.setProject(heard);
}

void PlayerWindow::setPaused(bool paused) {
    m_playing.keyboard().releaseAll();
    m_playing.setPlaying(!paused);
    applyVolume();
    update();
}

bool PlayerWindow::isPauseKey(const QKeyEvent& event) const {
    for (const InputAction& action : m_project.settings.actions)
        for (const std::string& key : action.keys)
            if (action.name == "pause" &&
                keyName(event.key()).compare(QString::fromStdString(key), Qt::CaseInsensitive) == 0)
                return true;
    return false;
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    if (isPauseKey(*event) && (!m_gameHandlesPause || !m_playing.isPlaying())) {
        if (!event->isAutoRepeat())
            setPaused(m_playing.isPlaying());
        return;
    }
    if (m_playing.isPlaying() && m_playing.keyboard().isGameKey(*event))
        return GameWidget::keyPressEvent(event);
    const QKeySequence pressed(
        QKeyCombination(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier),
                        static_cast<Qt::Key>(event->key())));
    for (const auto& [action, keys] : m_controls)
        if (keys.contains(pressed) && !event->isAutoRepeat())
            action->trigger();
}

void PlayerWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        return;
    if (m_playing.isPlaying())
        GameWidget::mousePressEvent(event);
    else
        setPaused(false);
}

void PlayerWindow::contextMenuEvent(QContextMenuEvent* event) {
    m_menu.popup(event->globalPos());
}

void PlayerWindow::paintEvent(QPaintEvent* event) {
    GameWidget::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Qt::white);
    const QColor shade(0, 0, 0, 170);
    const int line = fontMetrics().lineSpacing();
    if (!m_playing.isPlaying()) {
        painter.fillRect(rect(), shade);
        painter.drawText(rect().adjusted(line, height() / 2 + line / 2, -line, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Click to resume. F11 is full screen; + and − set the volume."));
        QFont large = font();
        large.setBold(true);
        large.setPointSizeF(large.pointSizeF() * 2.5);
        painter.setFont(large);
        painter.drawText(QRect(0, 0, width(), height() / 2), Qt::AlignHCenter | Qt::AlignBottom,
                         tr("Paused"));
        painter.setFont(font());
    }
    if (m_volumeShown.isActive()) {
        const QString text = m_muted ? tr("Muted") : tr("Volume %1%").arg(m_volume);
        const QRect box(line, line, fontMetrics().horizontalAdvance(text) + 2 * line, 2 * line);
        painter.fillRect(box, shade);
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

} // namespace dabble
