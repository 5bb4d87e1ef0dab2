#include "editor/panels/sprite/external_editor.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/trust.h"
#include "editor/document/text.h"
#include "editor/formats/image/artwork.h"
#include "editor/formats/image/sprite_link.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QProcess>
#include <QSettings>
#include <QUrl>

namespace dabble {
namespace {

constexpr const char* editorSetting = "external_sprite_editor";

struct ExternalEditor {
    Q_DECLARE_TR_FUNCTIONS(dabble::ExternalEditor)
};

/// The picture behind a source: for a sheet's JSON, its image. Empty if it is no file of art, which
/// the system might run in place of opening it.
QString pictureFileOf(const SpriteSource& source) {
    static const QStringList suffixes = {"png", "apng", "gif", "jpg",     "jpeg",
                                         "bmp", "webp", "ase", "aseprite"};
    for (const QString& file : artworkFiles(qt(source.file), source.numbered))
        if (const QFileInfo real(QFileInfo(file).canonicalFilePath());
            real.isFile() && suffixes.contains(real.suffix().toLower()))
            return real.filePath();
    return {};
}

} // namespace

void openInExternalEditor(Document& document, const std::string& sprite, QWidget* parent) {
    if (!document.project().sprites.at(sprite)->source &&
        !askToSaveAsSource(document, sprite, parent))
        return;
    const SpriteSource& source = *document.project().sprites.at(sprite)->source;
    const QString name = QDir::toNativeSeparators(qt(source.file));
    if (!Trust{document.folder()}.allows(qt(source.file), Access::Read)) {
        emit document.trustReviewRequested();
        return emit document.explained(
            ExternalEditor::tr("%1 lies outside the project, and is not allowed yet.").arg(name));
    }
    QString file;
    try {
        file = pictureFileOf(source);
    } catch (const Error& error) {
        return emit document.explained(qt(error.what()));
    }
    const QString program = QSettings().value(editorSetting).toString();
    if (file.isEmpty())
        emit document.explained(
            ExternalEditor::tr("%1 is missing, or is not a picture.").arg(name));
    else if (program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                               : QProcess::startDetached(program, {QDir::toNativeSeparators(file)}))
        emit document.explained(
            ExternalEditor::tr("Opened %1. Save it there, and it is reloaded here.").arg(name));
    else
        emit document.explained(
            ExternalEditor::tr("No program opened %1. Pick one with Choose External Editor.")
                .arg(name));
}

void askForExternalEditor(QWidget* parent) {
    const QString program =
        QFileDialog::getOpenFileName(parent, ExternalEditor::tr("Choose External Editor"),
                                     QSettings().value(editorSetting).toString());
    if (!program.isEmpty())
        QSettings().setValue(editorSetting, program);
}

bool askToSaveAsSource(Document& document, const std::string& sprite, QWidget* parent) {
    QFileDialog dialog(parent, ExternalEditor::tr("Save as a New Source"),
                       QDir(document.folder()).filePath(qt(sprite) + ".png"),
                       ExternalEditor::tr("PNG image (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted || !document.project().sprites.contains(sprite))
        return false;
    const QString path = dialog.selectedFiles().front();
    Project project = document.project();
    try {
        linkToNewPng(project, sprite, path);
    } catch (const Error& error) {
        emit document.explained(qt(error.what()));
        return false;
    }
    Trust{document.folder()}.noteChoice(path, Access::Read);
    document.replaceProject(dialog.windowTitle(), std::move(project));
    return true;
}

} // namespace dabble
