#pragma once

#include "core/render/frame_timer.h"

#include <QWidget>
#include <deque>

class QCustomPlot;
class QLabel;

namespace dabble {

class Playback;

/// The time that the last frames took, stacked by part.
class ProfilerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilerPanel(Playback& playback);

    /// Oldest first.
    const std::deque<FrameTimer::Milliseconds>& frames() const { return m_frames; }

private:
    void record();
    void refresh();

    Playback& m_playback;
    QCustomPlot* m_plot;
    QLabel* m_summary;
    std::array<QLabel*, framePartCount> m_medians{};
    std::deque<FrameTimer::Milliseconds> m_frames;
    unsigned m_recorded = 0;
};

} // namespace dabble
