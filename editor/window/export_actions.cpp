#include "editor/window/export_actions.h"

#include "editor/document/text.h"
#include "editor/formats/exports/export.h"
#include "editor/panels/export/bake_dialog.h"
#include "editor/panels/export/export_dialog.h"

#include <QApplication>

namespace dabble {

ExportActions::ExportActions(Document& document, Playback& playback, QWidget* window)
    : QObject(window), m_document(document), m_playback(playback), m_window(window),
      m_exporter(document) {
    connect(&document, &Document::saved, this, &ExportActions::exportOnSave);
    connect(&m_exporter, &Exporter::finished, this, &ExportActions::reported);
    connect(&m_exporter, &Exporter::failed, this, [this](const QString& cause) {
        emit reported(tr("Saved, but not exported: %1").arg(cause));
    });
    // Saving may be the last thing that the user does.
    connect(qApp, &QCoreApplication::aboutToQuit, &m_exporter, &Exporter::wait);
}

void ExportActions::showExportDialog() {
    ExportDialog(m_document, m_window).exec();
}

void ExportActions::showBakeDialog() {
    constexpr std::int64_t usualTicks = std::int64_t{5} * ticksPerSecond;
    m_playback.endRehearsal();
    const std::int64_t now = m_playback.game().tick();
    const Stretch range =
        m_playback.loop().value_or(Stretch{std::max<std::int64_t>(0, now - usualTicks), now});
    BakeDialog(m_document, bakeOffers(m_document, m_playback.recording(), range), m_window).exec();
}

void ExportActions::exportOnSave() {
    std::vector<ExportPreset> due;
    for (const ExportPreset& preset : m_document.project().settings.exports) {
        if (!preset.onSave)
            continue;
        const QString path = exportPathOf(m_document.project(), preset, m_document.folder());
        const bool isOwn = preset.path.empty() || Exporter::hasWrittenTo(path);
        if (isOwn)
            due.push_back(preset);
        else // After the news of the save itself.
            QTimer::singleShot(0, this, [this, name = qt(preset.name)] {
                emit reported(
                    tr("Saved. Export \"%1\" once yourself, and it will follow each save.")
                        .arg(name));
            });
    }
    if (!due.empty())
        m_exporter.start(std::move(due));
}

} // namespace dabble
