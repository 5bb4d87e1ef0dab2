#pragma once

#include "editor/panels/rewind/trails.h"

#include <QWidget>

class QCPItemStraightLine;
class QCustomPlot;
class QLabel;

namespace dabble {

class ChoiceBox;

/// Plots one quantity of one entity against time, under the pinned values (A) and the current
/// values (B). Dragging in the plot moves the playhead.
class RunPlot : public QWidget {
    Q_OBJECT

public:
    RunPlot(Playback& playback, Trails& trails);

    /// The plotted points. Line 0 is A (pinned) and line 1 is B (current).
    QList<QPointF> points(int line) const;
    /// No trace is computed for the plot while it is hidden.
    void setInSight(bool inSight);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listEntities(bool followSelection);
    void choose();
    void plot();
    void showPlayhead();
    std::optional<double> valueAt(const Trace& trace, std::int64_t tick) const;

    Playback& m_playback;
    Trails& m_trails;
    ChoiceBox* m_entity;
    ChoiceBox* m_quantity;
    QLabel* m_reading;
    QCustomPlot* m_plot;
    QCPItemStraightLine* m_playhead;
    bool m_dragging = false;
    bool m_inSight = false;
};

} // namespace dabble
