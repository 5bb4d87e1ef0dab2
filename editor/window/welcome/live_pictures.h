#pragma once

#include "editor/jobs/clock.h"
#include "editor/jobs/latest_job_runner.h"

#include <QImage>

namespace dabble {

/// Loads and plays some projects on a thread of its own, silently, for their thumbnails.
class LivePictures : public QObject {
    Q_OBJECT

public:
    LivePictures();

    /// Drops what it was playing. Each picture fills `size`, in pixels.
    void show(const QStringList& folders, QSize size);
    /// While paused, it only goes on until every project has had one picture.
    void setPaused(bool paused);

signals:
    /// Null, and only once, for a project that cannot be opened.
    void drawn(qsizetype index, const QImage& picture);

private:
    struct Reel;

    void advance();

    std::shared_ptr<Reel> m_reel; ///< The lane's while that is busy.
    bool m_isDrawing = false;
    bool m_paused = false;
    Timer m_timer;
    LatestJobRunner m_jobs;
};

} // namespace dabble
