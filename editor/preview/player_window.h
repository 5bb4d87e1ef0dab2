#pragma once

#include "editor/preview/game_widget.h"

#include <QMenu>

namespace dabble {

/// The standalone player's window, which adds full screen, pause and volume controls. The controls
/// are in the context menu and on keys; the game's own key bindings take priority.
class PlayerWindow : public GameWidget {
    Q_OBJECT

public:
    /// Starts the game, at its title level if it has one.
    PlayerWindow(Playback& playback, Project project, const Variables& progress);

    /// From 0 to 100.
    void setVolume(int percent);
    int volume() const { return m_volume; }

signals:
    void volumeChanged(int percent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QAction* addControl(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    bool isPauseKey(const QKeyEvent& event) const;
    void setPaused(bool paused);
    void changeVolume(int percent, bool muted);
    void applyVolume();

    Playback& m_playing;
    Project m_project;
    bool m_gameHandlesPause = false;
    int m_volume = 100;
    bool m_muted = false;
    QMenu m_menu;
    std::vector<std::pair<QAction*, QList<QKeySequence>>> m_controls;
    Timer m_volumeShown;
};

} // namespace dabble
