#pragma once

#include "editor/panels/export/exporter.h"
#include "editor/panels/export/preset_form.h"

#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace dabble {

class PlayerBar;

/// Every way out of Dabble for a whole project, as presets that the project keeps.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, QWidget* parent);

    /// While an export runs, this only cancels that.
    void reject() override;

private:
    QLayout* makePresetList();
    QLayout* makeButtons();
    void refresh();
    void showButtons();
    void say(const QString& text);
    void duplicate();
    void remove();
    void run(std::vector<ExportPreset> presets);

    Document& m_document;
    Exporter m_exporter;
    ExportPreset m_current;
    std::string m_wanted; ///< The name of the one to show.
    QListWidget* m_list;
    PresetForm* m_form;
    PlayerBar* m_player;
    QPlainTextEdit* m_log;
    QProgressBar* m_progress;
    QToolButton* m_remove = nullptr;
    QPushButton* m_export = nullptr;
    QPushButton* m_exportAll = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace dabble
