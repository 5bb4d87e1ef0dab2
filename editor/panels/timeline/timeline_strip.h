#pragma once

#include "editor/panels/timeline/sheet_layout.h"
#include "editor/panels/timeline/timeline_session.h"

#include <QPixmap>
#include <QWidget>

class QScrollBar;

namespace dabble {

/// The open sequence as a sheet, to scrub, mark, reorder, retime and zoom with the mouse.
class TimelineStrip : public QWidget {
    Q_OBJECT

public:
    explicit TimelineStrip(TimelineSession& session);

    /// A sequence must be open.
    SheetLayout sheet() const;
    QRect stepRect(std::size_t step) const { return sheet().markRect({Mark::steps, step}); }
    /// Zooms about the x position `anchor`, or about the middle. With `steps` 0, zooms to fit.
    void zoomBy(double steps, std::optional<int> anchor = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, Reorder, Retime, Shift, Band, Pan };

    void fit();
    void grab(Mark mark, Qt::KeyboardModifiers modifiers);
    void markRow(int row);
    double timeFor(double seconds, Qt::KeyboardModifiers modifiers) const;
    Marks dragged(Sequence& sequence, const QMouseEvent& event) const;
    void endDrag();

    TimelineSession& m_session;
    QScrollBar* m_across;
    QScrollBar* m_down;
    QPixmap m_picture; ///< The cached painting of the sheet. Null when out of date.
    SequenceId m_shown;
    double m_pointsPerSecond = 400;
    bool m_zoomed = false;
    std::optional<int> m_playheadX;

    Drag m_drag = Drag::None;
    QPoint m_pressedAt;
    Mark m_grabbed;
    Marks m_marksAtPress;
    QRect m_band;
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
