#pragma once

#include "editor/document/document.h"
#include "editor/panels/import/job.h"

#include <QTimer>

namespace dabble {

/// Runs exports off the interface's thread, one batch at a time.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(const Document& document);

    /// Of the project as it is now. It takes the place of a batch that is still running.
    void start(std::vector<ExportPreset> presets);
    bool isRunning() const { return m_job != nullptr; }
    void cancel();
    /// Until the batch has ended, and has signalled.
    void wait();

signals:
    void progressed(double fraction);
    /// `notes` say what could not be carried over.
    void finished(const QString& summary, const QStringList& notes);
    void failed(const QString& cause);

private:
    struct Written {
        QStringList paths;
        qint64 bytes = 0;
        QStringList notes;
    };
    void collect();

    const Document& m_document;
    std::unique_ptr<Job<Written>> m_job;
    QTimer m_timer;
};

} // namespace dabble
