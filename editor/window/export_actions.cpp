#include "editor/window/export_actions.h"

#include "core/audio/song_player.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/palettes/palette_export.h"
#include "editor/formats/sounds/wav_export.h"
#include "editor/formats/sounds/zzfx_export.h"
#include "editor/panels/export/bake_dialog.h"
#include "editor/panels/export/export_dialog.h"
#include "editor/window/import_actions.h"
#include "editor/window/messages.h"

#include <QApplication>
#include <QFileDialog>

namespace dabble {

ExportActions::ExportActions(Document& document, Playback& playback, QWidget* window)
    : QObject(window), m_document(document), m_playback(playback), m_window(window),
      m_exporter(document) {
    connect(&document, &Document::saved, this, &ExportActions::exportOnSave);
    connect(&m_exporter, &Exporter::finished, this, &ExportActions::reported);
    connect(&m_exporter, &Exporter::failed, this, [this](const QString& cause) {
        emit reported(tr("Saved, but not exported: %1").arg(cause));
    });
    // The user may quit right after saving, so wait for the export to finish.
    connect(qApp, &QCoreApplication::aboutToQuit, &m_exporter, &Exporter::wait);
}

void ExportActions::showExportDialog() {
    ExportDialog(m_document, m_window).exec();
}

void ExportActions::showBakeDialog() {
    constexpr std::int64_t usualTicks = std::int64_t{5} * ticksPerSecond;
    m_playback.endRehearsal();
    const std::int64_t now = m_playback.game().tick();
    const TickRange range =
        m_playback.loop().value_or(TickRange{std::max<std::int64_t>(0, now - usualTicks), now});
    BakeDialog(m_document, bakeOffers(m_document, m_playback.recording(), range), m_window).exec();
}

bool ExportActions::exportAs(const QString& failure, const QString& path,
                             const std::function<Output()>& make) {
    Output output;
    const Project& project = m_document.project();
    const Trust trust{m_document.folder()};
    if (path.isEmpty() || !runOrShowError(m_window, failure, [&] {
            output = make();
            writeExport(output, ExportGuard(project, trust));
        }))
        return false;
    emit reported(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    showNoteList(m_window, tr("Exported"), tr("The file's format has no place for all of it:"),
                 output.notes);
    return true;
}

void ExportActions::exportBundle(const QString& suggestion) {
    const QString failure = tr("The bundle could not be exported.");
    std::string bytes;
    if (!runOrShowError(m_window, failure, [&] {
            m_document.requireNoBrokenFiles();
            bytes = writeBundle(m_document.project());
        }))
        return;
    const QString path = QFileDialog::getSaveFileName(m_window, tr("Export Bundle"), suggestion,
                                                      tr("Bundles (*.zip)"));
    if (exportAs(failure, path, [&] { return Output::oneFile(path, bytes); }))
        emit reported(tr("Exported %L1 bytes. Play them with: dabble-player %2")
                          .arg(bytes.size())
                          .arg(QDir::toNativeSeparators(path)));
}

void ExportActions::exportMap(const QDir& folder) {
    const std::string level = m_document.selection().level;
    QString path = QFileDialog::getSaveFileName(m_window, tr("Export Level for Tiled"),
                                                folder.filePath(qt(level) + ".tmx"),
                                                tr("Tiled maps (*.tmx *.tmj *.json)"));
    if (!path.isEmpty() &&
        !QStringList{"tmx", "tmj", "json"}.contains(QFileInfo(path).suffix().toLower()))
        path += ".tmx";
    exportAs(tr("The level could not be exported."), path, [&] {
        m_document.requireNoBrokenFiles();
        return makeExport(m_document.project(),
                          {.format = ExportFormat::Tiled, .path = path.toStdString()}, {}, level);
    });
}

void ExportActions::exportSound(const AssetId& asset) {
    const Project project = m_document.project();
    const bool isSong = asset.kind == Refers::Song;
    const bool isRecording = !isSong && project.sounds.at(asset.name)->recording;
    const QStringList suffixes = {isSong ? "js" : "zzfx", "wav"};
    const QStringList filters = {isSong ? tr("ZzFXM song (*.js *.zzfxm)")
                                        : tr("ZzFX sound (*.zzfx *.js)"),
                                 tr("WAV audio (*.wav)")};
    QFileDialog dialog(m_window, isSong ? tr("Export Song") : tr("Export Sound"),
                       ImportActions::lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters.mid(isRecording ? 1 : 0));
    dialog.setDefaultSuffix(suffixes[isRecording ? 1 : 0]);
    dialog.selectFile(qt(asset.name));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    exportAs(tr("It could not be exported."), path, [&] {
        SongExport made;
        if (isRecording || path.endsWith(".wav", Qt::CaseInsensitive)) {
            const Audio audio = isSong ? renderSong(project.songs.at(asset.name))
                                       : renderSound(project.sounds.at(asset.name));
            made.text = writeWav(audio.samples, audio.channels);
        } else if (isSong) {
            made = writeZzfxm(project.songs.at(asset.name));
        } else {
            made.text = writeZzfx(*project.sounds.at(asset.name), asset.name) + "\n";
        }
        Output output = Output::oneFile(path, std::move(made.text));
        output.notes = std::move(made.notes);
        return output;
    });
}

void ExportActions::exportPalette() {
    const std::string name = selectedPalette(m_document.project(), m_document.selection());
    QStringList suffixes;
    QStringList filters;
    for (const PaletteFormat& format : paletteFormats()) {
        suffixes << format.suffix;
        filters << qt(format.fileFilter);
    }
    QFileDialog dialog(m_window, tr("Export Palette"), ImportActions::lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(qt(name));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    exportAs(tr("The palette could not be exported."), path, [&] {
        return Output::oneFile(path, encodePalette(path, *m_document.project().palettes.at(name)));
    });
}

void ExportActions::exportOnSave() {
    std::vector<ExportPreset> due;
    for (const ExportPreset& preset : m_document.project().settings.exports) {
        if (!preset.onSave)
            continue;
        if (const auto skipped =
                whyPresetIsSkipped(m_document.project(), preset, {m_document.folder()}))
            QMetaObject::invokeMethod(
                this,
                [this, cause = qt(skipped->cause)] { // After the save's own message.
                    emit reported(tr("Saved, but not exported: %1").arg(cause));
                },
                Qt::QueuedConnection);
        else
            due.push_back(preset);
    }
    if (!due.empty())
        m_exporter.start(std::move(due));
}

} // namespace dabble
