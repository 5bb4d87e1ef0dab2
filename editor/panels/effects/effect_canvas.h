#pragma once

#include "core/game/game.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace dabble {

class Playback;

/// Covers its parent with the selected prefab or entity alone, which loops and can be dragged
/// about. It opens on `Document::canvasRequested`, and follows the selection until that has no
/// entity.
class EffectCanvas : public QWidget {
    Q_OBJECT

public:
    EffectCanvas(Document& document, const Playback& playback, QWidget* parent);

    /// Null while it is closed.
    const Game* game() const { return m_game.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void open();
    void leave();
    void restart();
    /// Gives the game the subject as it is now, where it has been dragged to.
    void refresh();
    void advance();
    void stepBy(int ticks);
    Vec2 worldAt(QPointF point) const;

    Document& m_document;
    QLabel* m_title;
    QToolButton* m_pause;
    Timer m_timer;
    std::unique_ptr<Game> m_game;
    Canvas m_canvas;
    Selection m_subject;
    std::int64_t m_started = 0;  ///< The clock's time at tick 0.
    std::optional<Vec2> m_place; ///< Set once the subject has been dragged.
    std::optional<Vec2> m_grip;  ///< From the pointer to the subject, during a drag.
    int m_zoom = 1;              ///< In the screen's pixels.
    int m_wheel = 0;
};

} // namespace dabble
