#include "editor/panels/export/web_bar.h"

#include "editor/document/text.h"
#include "editor/formats/export/bundle_export.h"
#include "editor/formats/export/output.h"
#include "editor/formats/export/unused_assets.h"
#include "editor/formats/export/web_export.h"
#include "editor/panels/export/web_build_dialog.h"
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

WebBar::WebBar(const Document& document)
    : m_document(document), m_note(new QLabel), m_build(new QPushButton(tr("&Build Web Player"))),
      m_play(new QPushButton(iconNamed("play"), tr("&Play in Browser"))) {
    m_note->setWordWrap(true);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_build->setObjectName("build web player");
    m_play->setObjectName("play in browser");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QPushButton* button : {m_build, m_play}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addWidget(m_note, 1);
    connect(m_build, &QPushButton::clicked, this, &WebBar::build);
    connect(m_play, &QPushButton::clicked, this, &WebBar::play);
}

void WebBar::showPreset(const ExportPreset& preset) {
    m_preset = preset;
    setVisible(preset.format == ExportFormat::Web);
    const bool isBuilt = hasWebPlayer();
    const bool canBuild = !isBuilt && QFileInfo(devScript()).isFile();
    m_play->setEnabled(isBuilt);
    m_play->setVisible(!canBuild);
    m_build->setVisible(canBuild);
    if (isBuilt)
        m_note->setText(tr("Plays the project as it is now, without exporting it."));
    else if (canBuild)
        m_note->setText(tr("Web pages need the web player, which is not built yet."));
    else
        m_note->setText(tr("This copy of Dabble has no web player."));
}

void WebBar::build() {
    if (WebBuildDialog(devScript(), this).exec() == QDialog::Accepted)
        emit messageReported(tr("The web player is built."));
    showPreset(m_preset);
}

void WebBar::play() {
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
