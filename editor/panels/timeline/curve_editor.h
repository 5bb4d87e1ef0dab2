#pragma once

#include "editor/panels/timeline/timeline_session.h"

#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;

namespace dabble {

/// The current track as a curve for each channel. Dragging a key changes its time and value, a
/// double click adds one, and dragging anywhere else scrubs.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    explicit CurveEditor(TimelineSession& session);

    /// The widget that receives mouse events. `pointOf` is in this widget's coordinates.
    QWidget* canvas() const;
    QPoint pointOf(double seconds, double value) const;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        std::size_t key = 0;
        std::size_t channel = 0;
        QPoint pressedAt;
    };

    void refresh();
    void showPlayhead();
    std::optional<Grip> gripAt(QPoint point) const;
    double secondsAt(QPoint point) const;
    void press(QMouseEvent* event);
    void drag(QMouseEvent* event);
    void release();

    TimelineSession& m_session;
    QCustomPlot* m_plot;
    QCPItemStraightLine* m_playhead;
    double m_toShown = 1; ///< The factor from stored to displayed values: angles show in degrees.
    std::optional<Grip> m_grip;
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
