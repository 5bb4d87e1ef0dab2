#pragma once

#include "editor/document/document.h"
#include "editor/jobs/clock.h"
#include "editor/jobs/latest_job_runner.h"

namespace dabble {

/// Runs exports off the interface's thread, one batch at a time.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(const Document& document);

    /// Exports the project's current state. Replaces any batch that is still running.
    void start(std::vector<ExportPreset> presets);
    bool isRunning() const { return m_jobs.isBusy(); }
    void cancel();
    /// Blocks until the batch has ended and its signal has been emitted.
    void wait();

signals:
    void progressed(double fraction);
    /// `notes` list what the export formats could not represent.
    void finished(const QString& summary, const QStringList& notes);
    void failed(const QString& cause);

private:
    struct Written {
        QStringList paths;
        qint64 bytes = 0;
        QStringList notes;
    };
    void report(const Written& written);

    const Document& m_document;
    LatestJobRunner m_jobs;
    Timer m_timer;
};

} // namespace dabble
