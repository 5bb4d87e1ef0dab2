#pragma once

#include "editor/panels/export/exporter.h"
#include "editor/preview/playback.h"

namespace dabble {

/// The export and bake dialogs, and exporting after each save.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Document& document, Playback& playback, QWidget* window);

    void showExportDialog();
    void showBakeDialog();

signals:
    void reported(const QString& news);

private:
    void exportOnSave();

    Document& m_document;
    Playback& m_playback;
    QWidget* m_window;
    Exporter m_exporter;
};

} // namespace dabble
