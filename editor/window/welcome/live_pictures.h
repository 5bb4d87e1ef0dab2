#pragma once

#include "editor/jobs/clock.h"
#include "editor/jobs/latest_job_runner.h"

#include <QImage>

namespace dabble {

/// Loads and plays projects silently on a background thread, to draw their animated thumbnails.
class LivePictures : public QObject {
    Q_OBJECT

public:
    LivePictures();

    /// Replaces the projects that are being played. Each picture fills `size`, in pixels.
    void show(const QStringList& folders, QSize size);
    /// While paused, drawing continues only until every project has had one picture.
    void setPaused(bool paused);

signals:
    /// For a project that cannot be opened, this is emitted once with a null `picture`.
    void drawn(qsizetype index, const QImage& picture);

private:
    struct ThumbnailGames;

    void advance();

    std::shared_ptr<ThumbnailGames>
        m_thumbnailGames; ///< Only the background job may touch this while it runs.
    bool m_isDrawing = false;
    bool m_paused = false;
    Timer m_timer;
    LatestJobRunner m_jobs;
};

} // namespace dabble
