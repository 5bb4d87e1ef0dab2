#include "editor/panels/export/exporter.h"

#include "editor/document/text.h"
#include "editor/formats/exports/export.h"

#include <QDir>
#include <QSettings>
#include <mutex>

namespace dabble {

namespace {

constexpr const char* exportedPathsKey = "export/paths";

} // namespace

Exporter::Exporter(const Document& document) : m_document(document) {
    m_timer.setInterval(30);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_job->isDoneWithin(0))
            collect();
        else
            emit progressed(m_job->progress().fraction());
    });
}

bool Exporter::hasWrittenTo(const QString& path) {
    return QSettings().value(exportedPathsKey).toStringList().contains(path);
}

void Exporter::start(std::vector<ExportPreset> presets) {
    cancel();
    try {
        m_document.requireWhole();
    } catch (const Error& error) {
        emit failed(qt(error.what()));
        return;
    }
    for (ExportPreset& preset : presets)
        preset.path = exportPathOf(m_document.project(), preset, m_document.folder()).toStdString();
    m_job = std::make_unique<Job<Written>>(
        [project = m_document.project(), presets](const Progress& progress) {
            static std::mutex disk; // A batch that was cancelled may still be writing.
            Written written;
            for (const ExportPreset& preset : presets) {
                const Output output = makeExport(project, preset, progress);
                const std::lock_guard guard(disk);
                progress.report(1, 1);
                writeExport(output);
                written.paths += qt(preset.path);
                written.bytes += static_cast<qint64>(output.byteSize());
                for (const std::string& note : output.notes)
                    written.notes += qt(note);
            }
            return written;
        });
    m_timer.start();
    emit progressed(0);
}

void Exporter::cancel() {
    m_timer.stop();
    m_job.reset();
}

void Exporter::wait() {
    if (m_job)
        collect();
}

void Exporter::collect() {
    m_timer.stop();
    Written written;
    try {
        written = std::exchange(m_job, nullptr)->take();
    } catch (const Error& error) {
        emit failed(qt(error.what()));
        return;
    }
    QSettings settings;
    QStringList known = written.paths + settings.value(exportedPathsKey).toStringList();
    known.removeDuplicates();
    settings.setValue(exportedPathsKey, known.mid(0, 500));
    emit finished(tr("Exported %L1 bytes to %2")
                      .arg(written.bytes)
                      .arg(QDir::toNativeSeparators(written.paths.join(", "))),
                  written.notes);
}

} // namespace dabble
