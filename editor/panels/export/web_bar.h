#pragma once

#include "editor/document/document.h"

#include <QLabel>
#include <QPushButton>

namespace dabble {

/// The export dialog's row for the web. Plays the game in a browser, or offers to build the web
/// player if that is missing.
class WebBar : public QWidget {
    Q_OBJECT

public:
    explicit WebBar(const Document& document);

    /// The bar is hidden unless `preset` is a web export.
    void showPreset(const ExportPreset& preset);

signals:
    void messageReported(const QString& text);

private:
    void build();
    void play();

    const Document& m_document;
    ExportPreset m_preset;
    QLabel* m_note;
    QPushButton* m_build;
    QPushButton* m_play;
};

} // namespace dabble
