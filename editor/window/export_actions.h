#pragma once

#include "editor/formats/exports/output.h"
#include "editor/panels/export/exporter.h"
#include "editor/preview/playback.h"

class QDir;

namespace dabble {

/// The dialogs that export, and exporting after each save. Each reports its own errors.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Document& document, Playback& playback, QWidget* window);

    void showExportDialog();
    void showBakeDialog();
    /// These ask for a file, and start from the place that they are given.
    void exportBundle(const QString& suggestion);
    void exportMap(const QDir& folder);
    /// The selected one.
    void exportPalette();
    /// A sound or a song.
    void exportSound(const AssetId& asset);

signals:
    void reported(const QString& news);

private:
    /// Writes what `make` gives for the `path` that the user chose, if they chose one.
    bool exportAs(const QString& failure, const QString& path, const std::function<Output()>& make);
    void exportOnSave();

    Document& m_document;
    Playback& m_playback;
    QWidget* m_window;
    Exporter m_exporter;
};

} // namespace dabble
