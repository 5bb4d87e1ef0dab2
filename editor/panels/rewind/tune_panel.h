#pragma once

#include "editor/panels/rewind/trails.h"

#include <QSplitter>

namespace dabble {

class RunPlot;

/// The plot of the run, beside the comparison and the sweep.
class TunePanel : public QSplitter {
    Q_OBJECT

public:
    TunePanel(Document& document, Playback& playback, Trails& trails);

    void setInSight(bool inSight);
    /// Constant whatever the panel lists, so that the viewport keeps its size.
    QSize sizeHint() const override { return {600, 160}; }

private:
    RunPlot* m_plot;
};

} // namespace dabble
