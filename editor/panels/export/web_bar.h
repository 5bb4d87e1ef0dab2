#pragma once

#include "editor/document/document.h"

#include <QLabel>
#include <QPushButton>

namespace dabble {

/// The export dialog's row for the web: it plays the game in a browser, or offers to build the
/// player that this needs.
class WebBar : public QWidget {
    Q_OBJECT

public:
    explicit WebBar(const Document& document);

    /// It hides for other formats.
    void showPreset(const ExportPreset& preset);

signals:
    void said(const QString& text);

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
