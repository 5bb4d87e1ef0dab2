#include "editor/panels/export/exporter.h"

#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/formats/reload/sources.h"

#include <QDir>
#include <mutex>

namespace dabble {

Exporter::Exporter(const Document& document) : m_document(document) {
    m_timer.setInterval(30);
    connect(&m_timer, &Timer::timeout, this, [this] { emit progressed(m_jobs.fraction()); });
}

void Exporter::start(std::vector<ExportPreset> presets) {
    cancel();
    try {
        m_document.requireNoBrokenFiles();
    } catch (const Error& error) {
        emit failed(qt(error.what()));
        return;
    }
    m_jobs.run(
        [project = m_document.project(), trust = Trust{m_document.folder()},
         batch = std::move(presets)](const JobProgress& progress) {
            static std::mutex disk; // A batch that was cancelled may still be writing.
            Written written;
            for (const ExportPreset& preset : batch) {
                const Output output = makePresetExport(project, preset, trust, progress);
                const std::lock_guard guard(disk);
                progress.report(1, 1);
                writeExport(output, ExportGuard(project, trust));
                written.paths += exportPathOf(project, preset, trust.folder);
                written.bytes += static_cast<qint64>(output.byteSize());
                for (const std::string& note : output.notes)
                    written.notes += qt(note);
            }
            for (const Problem& problem : checkSources(project, trust, progress))
                written.notes += qt(problem.text());
            return written;
        },
        [this](const Written& written) { report(written); }, onError([this](const Error& error) {
            m_timer.stop();
            emit failed(qt(error.what()));
        }));
    m_timer.start();
    emit progressed(0);
}

void Exporter::cancel() {
    m_timer.stop();
    m_jobs.cancel();
}

void Exporter::wait() {
    m_jobs.finish();
}

void Exporter::report(const Written& written) {
    m_timer.stop();
    emit finished(tr("Exported %L1 bytes to %2")
                      .arg(written.bytes)
                      .arg(QDir::toNativeSeparators(written.paths.join(", "))),
                  written.notes);
}

} // namespace dabble
