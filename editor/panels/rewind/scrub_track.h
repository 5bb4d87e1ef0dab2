#pragma once

#include "editor/preview/playback.h"

#include <QWidget>

namespace dabble {

/// The run's time axis: a thin overview of the whole run, above a zoomed view with its markers.
class ScrubTrack : public QWidget {
    Q_OBJECT

public:
    explicit ScrubTrack(Playback& playback);

    /// The position of `tick` in the zoomed view.
    QPoint pointAt(std::int64_t tick) const;
    QSize sizeHint() const override { return {200, 38}; }
    QSize minimumSizeHint() const override { return {60, 38}; }

signals:
    /// Emitted when a loop range is marked, or one of its ends is moved.
    void loopMarked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Playhead, Overview, Loop };

    void follow();
    TickRange wholeRun() const;
    double xOf(std::int64_t tick, TickRange view) const;
    std::int64_t tickAt(double x, TickRange view) const;
    std::optional<Marker> markAt(QPointF point) const;
    /// If `point` is on one end of the loop, the tick of the other end.
    std::optional<std::int64_t> loopEndFacing(QPointF point) const;
    void dragTo(QPointF point);
    void paintRuler(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintOverview(QPainter& painter) const;

    Playback& m_playback;
    TickRange m_view{0, std::int64_t{20} * ticksPerSecond};
    Drag m_drag = Drag::None;
    std::int64_t m_loopAnchor = 0;
    int m_paintedX = -1; ///< The playhead's x when it was last painted.
};

} // namespace dabble
