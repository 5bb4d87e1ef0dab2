#pragma once

#include "editor/document/document.h"

#include <QLabel>
#include <QPushButton>

namespace dabble {

/// The export dialog's row for the formats that ship a player. It offers to build one that is
/// missing, and plays a web page in a browser.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    explicit PlayerBar(const Document& document);

    /// The bar is hidden if it has nothing to offer for `preset`.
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
