#pragma once

#include "editor/formats/export/output.h"
#include "editor/panels/export/exporter.h"
#include "editor/preview/playback.h"

class QDir;

namespace dabble {

/// Shows the export dialogs, and exports after each save. Each action reports its own errors.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Document& document, Playback& playback, QWidget* window);

    void showExportDialog();
    void showBakeDialog();
    /// Asks for a file name, starting at `suggestion`, and writes the bundle there.
    void exportBundle(const QString& suggestion);
    /// Asks for a file name, starting in `folder`, and writes the level as a map.
    void exportMap(const QDir& folder);
    /// Exports the selected palette.
    void exportPalette();
    /// `asset` is a sound or a song.
    void exportSound(const AssetId& asset);

signals:
    void reported(const QString& news);

private:
    /// Writes the output of `make` to `path`. Does nothing if the user chose no path.
    bool exportAs(const QString& failure, const QString& path, const std::function<Output()>& make);
    void exportOnSave();

    Document& m_document;
    Playback& m_playback;
    QWidget* m_window;
    Exporter m_exporter;
};

} // namespace dabble
