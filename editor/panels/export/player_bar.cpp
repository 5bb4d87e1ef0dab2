#include "editor/panels/export/player_bar.h"

#include "editor/document/text.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/export/games/web_export.h"
#include "editor/formats/export/output.h"
#include "editor/formats/export/unused_assets.h"
#include "editor/panels/export/player_build_dialog.h"
#include "editor/widgets/progress_dialog.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace dabble {

namespace {

/// The path of the `dev` script, assuming that this program is in a checkout's `build/bin`.
QString devScript() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../dev");
}

} // namespace

PlayerBar::PlayerBar(const Document& document)
    : m_document(document), m_note(new QLabel), m_build(new QPushButton(tr("&Build Player"))),
      m_play(new QPushButton(iconNamed("play"), tr("&Play in Browser"))) {
    m_note->setWordWrap(true);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_build->setObjectName("build player");
    m_play->setObjectName("play in browser");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QPushButton* button : {m_build, m_play}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addWidget(m_note, 1);
    connect(m_build, &QPushButton::clicked, this, &PlayerBar::build);
    connect(m_play, &QPushButton::clicked, this, &PlayerBar::play);
}

void PlayerBar::showPreset(const ExportPreset& preset) {
    m_preset = preset;
    const bool isWeb = preset.format == ExportFormat::Web;
    const bool isBuilt = missingPlayersOf(preset.format).isEmpty();
    const bool canBuild = !isBuilt && QFileInfo(devScript()).isFile();
    setVisible(isWeb || !isBuilt);
    m_play->setEnabled(isBuilt);
    m_play->setVisible(isWeb && !canBuild);
    m_build->setVisible(canBuild);
    if (isBuilt)
        m_note->setText(tr("Plays the project as it is now, without exporting it."));
    else if (canBuild)
        m_note->setText(tr("This export ships a player, which is not built yet."));
    else
        m_note->setText(tr("This copy of Dabble lacks the player that this export ships."));
}

void PlayerBar::build() {
    if (PlayerBuildDialog(devScript(), missingPlayersOf(m_preset.format), this).exec() ==
        QDialog::Accepted)
        emit messageReported(tr("The player is built."));
    showPreset(m_preset);
}

void PlayerBar::play() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/web";
    try {
        m_document.requireNoBrokenFiles();
        auto files = runWithProgress(
            this, tr("Preparing the page…"),
            [project = m_document.project(), drops = m_preset.dropUnused](const JobProgress&) {
                return webFiles(project,
                                writeBundle(drops ? withoutUnusedAssets(project) : project));
            });
        if (!files)
            return;
        ExportGuard guard;
        guard.replaces = true; // The folder is Dabble's own.
        writeExport({folder, std::move(*files)}, guard);
    } catch (const Error& error) {
        emit messageReported(tr("The game cannot be played.") + '\n' + qt(error.what()));
        return;
    }
    const QString page = folder + "/index.html";
    emit messageReported((QDesktopServices::openUrl(QUrl::fromLocalFile(page))
                              ? tr("Opened %1 in your browser.")
                              : tr("No browser could be started. Open %1 in one."))
                             .arg(QDir::toNativeSeparators(page)));
}

} // namespace dabble
