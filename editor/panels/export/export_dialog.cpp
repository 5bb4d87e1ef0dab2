#include "editor/panels/export/export_dialog.h"

#include "core/model/checks/check.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/formats/export/export_formats.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/panels/export/dialog_button.h"
#include "editor/panels/export/export_presets.h"
#include "editor/panels/export/player_bar.h"
#include "editor/panels/trust_question.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace dabble {

namespace {

constexpr const char* lastPresetKey = "export/preset";

QString problemsInTheWay(const Project& project) {
    QStringList lines;
    for (const Problem& problem : checkProject(shippedPartOf(project)))
        if (problem.isError)
            lines += qt(problem.text());
    return lines.isEmpty()
               ? QString()
               : ExportDialog::tr("Mend these before you export:") + '\n' + lines.join('\n');
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_exporter(document),
      m_wanted(QSettings().value(lastPresetKey).toString().toStdString()), m_list(new QListWidget),
      m_form(new PresetForm(document)), m_player(new PlayerBar(document)),
      m_log(new QPlainTextEdit), m_progress(new QProgressBar) {
    setWindowTitle(tr("Export"));
    m_log->setObjectName("export log");
    m_log->setAccessibleName(tr("Messages"));
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setPlaceholderText(tr("The project has no errors. What is there already is replaced "
                                 "only once the export is complete."));
    m_log->setFixedHeight(fontMetrics().lineSpacing() * 6 + 12);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);

    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addLayout(makePresetList());
    auto* options = new QVBoxLayout;
    options->addWidget(m_form, 1);
    options->addWidget(m_player);
    top->addLayout(options, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(m_log);
    layout->addLayout(makeButtons());
    resize(fontMetrics().averageCharWidth() * 115, fontMetrics().lineSpacing() * 37);

    connect(&document, &Document::projectChanged, this, &ExportDialog::refresh);
    connect(m_player, &PlayerBar::messageReported, this, &ExportDialog::say);
    connect(m_form, &PresetForm::renaming, this,
            [this](const std::string& name) { m_wanted = name; });
    connect(&m_exporter, &Exporter::progressed, this, [this](double fraction) {
        m_progress->setMaximum(fraction > 0 ? 100 : 0); // Some work cannot say how far it is.
        m_progress->setValue(static_cast<int>(100 * fraction));
    });
    connect(&m_exporter, &Exporter::finished, this,
            [this](const QString& summary, const QStringList& notes) {
                say((QStringList(summary) + notes).join('\n'));
            });
    connect(&m_exporter, &Exporter::failed, this,
            [this](const QString& cause) { say(tr("The export failed.") + '\n' + cause); });
    refresh();
    say(problemsInTheWay(document.project()));
    m_list->setFocus();
}

QLayout* ExportDialog::makePresetList() {
    m_list->setObjectName("presets");
    m_list->setAccessibleName(tr("Presets"));
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({24, 24});
    m_list->setSpacing(2);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_wanted = item ? item->data(Qt::UserRole).toString().toStdString() : "";
        refresh();
        if (!m_exporter.isRunning())
            say(problemsInTheWay(m_document.project()));
    });
    QToolButton* copy = iconButton("duplicate", tr("Duplicate this preset"));
    copy->setObjectName("duplicate preset");
    m_remove = iconButton("delete", tr("Remove this preset"));
    m_remove->setObjectName("remove preset");
    connect(copy, &QToolButton::clicked, this, &ExportDialog::duplicate);
    connect(m_remove, &QToolButton::clicked, this, &ExportDialog::remove);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(copy);
    tools->addWidget(m_remove);
    tools->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_list);
    column->addLayout(tools);
    return column;
}

QLayout* ExportDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    m_reveal = addDialogButton(*row, "reveal", tr("Open &Folder"), [this] {
        const QFileInfo path(exportPathOf(m_document.project(), m_current, m_document.folder()));
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(path.isDir() ? path.filePath() : path.path()));
    });
    row->addWidget(m_progress, 1);
    row->addStretch();
    m_exportAll = addDialogButton(*row, "export all", tr("Export &All"),
                                  [this] { run(m_document.project().settings.exports); });
    m_exportAll->setToolTip(tr("Every preset that you have changed, and so saved"));
    m_export = addDialogButton(*row, "export", tr("&Export"), [this] {
        m_list->setFocus(); // What is being typed counts.
        run({m_current});
    });
    m_export->setDefault(true);
    m_close = addDialogButton(*row, "close", {}, [this] { reject(); });
    return row;
}

void ExportDialog::refresh() {
    const std::vector<ExportPreset> presets = offeredPresets(m_document.project());
    const QSignalBlocker quiet(m_list);
    while (std::cmp_greater(m_list->count(), presets.size()))
        delete m_list->takeItem(0);
    int current = 0;
    for (int row = 0; const ExportPreset& preset : presets) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const auto format = static_cast<std::size_t>(preset.format);
        item->setText(preset.name == choicesOf(preset.format)[format]
                          ? qt(entryOf(preset.format).title)
                          : qt(preset.name));
        item->setIcon(iconNamed(entryOf(preset.format).icon));
        item->setData(Qt::UserRole, qt(preset.name));
        current = preset.name == m_wanted ? row : current;
        ++row;
    }
    m_list->setCurrentRow(current);
    m_current = presets[static_cast<std::size_t>(current)];
    m_form->showPreset(m_current);
    m_player->showPreset(m_current);
    showButtons();
}

void ExportDialog::showButtons() {
    const bool isIdle = !m_exporter.isRunning();
    const std::vector<ExportPreset>& saved = m_document.project().settings.exports;
    m_remove->setEnabled(std::find(saved.begin(), saved.end(), m_current) != saved.end());
    m_export->setEnabled(isIdle);
    m_exportAll->setEnabled(isIdle);
    m_exportAll->setVisible(saved.size() > 1);
    m_reveal->setEnabled(
        QFileInfo::exists(exportPathOf(m_document.project(), m_current, m_document.folder())));
    m_progress->setVisible(!isIdle);
    m_close->setText(isIdle ? tr("Close") : tr("Cancel"));
}

void ExportDialog::say(const QString& text) {
    m_log->setPlainText(text);
    showButtons();
}

void ExportDialog::duplicate() {
    ExportPreset copy = m_current;
    m_wanted = copy.name = freePresetName(m_document.project(), copy.name);
    m_document.edit(tr("Duplicate Export Preset"), [&, original = m_current.name](Draft& draft) {
        editPreset(draft.project, original);
        draft.project.settings.exports.push_back(copy);
    });
}

void ExportDialog::remove() {
    m_document.edit(tr("Remove Export Preset"), [gone = m_current](Draft& draft) {
        std::erase(draft.project.settings.exports, gone);
    });
}

void ExportDialog::run(std::vector<ExportPreset> presets) {
    QSettings().setValue(lastPresetKey, qt(m_current.name));
    if (const QStringList outside = untrustedExportPaths(m_document, presets);
        !outside.isEmpty() && !askToTrust(this, {{}, outside}))
        return;
    m_exporter.start(std::move(presets));
    if (m_exporter.isRunning())
        say(tr("Exporting…"));
}

void ExportDialog::reject() {
    if (!m_exporter.isRunning())
        return QDialog::reject();
    m_exporter.cancel();
    say(tr("Cancelled."));
}

} // namespace dabble
