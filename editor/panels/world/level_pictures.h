#pragma once

#include "core/model/assets/project.h"
#include "editor/jobs/latest_job_runner.h"

#include <QImage>

namespace dabble {

/// Small pictures of a project's levels as they start. They are drawn in the background, a few at a
/// time.
class LevelPictures : public QObject {
    Q_OBJECT

public:
    /// Draws those that `project` has made stale.
    void follow(const Project& project);
    /// It covers the level's area. Null until it is first drawn.
    QImage of(const std::string& level) const;
    bool isBusy() const { return m_jobs.isBusy(); }

signals:
    void changed();

private:
    struct Picture {
        Shared<Level> level;
        QImage image;
        bool isStale = false;
    };

    void drawSome();

    Project m_project;
    std::map<std::string, Picture> m_pictures;
    LatestJobRunner m_jobs;
};

} // namespace dabble
