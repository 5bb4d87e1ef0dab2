#include "editor/window/file_actions.h"

#include "core/model/io/file_names.h"
#include "core/model/io/project_files.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/git_setup.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "editor/window/folder_guard.h"
#include "editor/window/messages.h"
#include "editor/window/notice_bar.h"
#include "editor/window/recovery_offers.h"
#include "editor/window/welcome/new_project_dialog.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace dabble {
namespace {

constexpr const char* recentKey = "recent";
constexpr int mostRecent = 10;

} // namespace

FileActions::FileActions(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_notices(new NoticeBar(window)),
      m_imports(document, window, *m_notices),
      m_guard(std::make_unique<FolderGuard>(document, window, *m_notices)),
      m_recovery(std::make_unique<RecoveryOffers>(document, window, *m_notices,
                                                  [this] { return mayClose(); })) {
    connect(m_guard.get(), &FolderGuard::reported, this, &FileActions::reported);
    connect(m_recovery.get(), &RecoveryOffers::recovered, m_guard.get(),
            &FolderGuard::reloadOutsideChanges);
    connect(&m_imports, &ImportActions::reported, this, &FileActions::reported);
    connect(&document, &Document::replaced, this, &FileActions::remember);
}

FileActions::~FileActions() = default;

QWidget* FileActions::notices() const {
    return m_notices;
}

bool FileActions::mayClose() {
    if (!m_document.isModified() && !m_document.hasGesture()) // A gesture: text being typed.
        return true;
    const auto answer = QMessageBox::question(
        m_window, tr("Unsaved Changes"), tr("Save your changes to this project first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::newProject() {
    if (NewProjectDialog dialog(m_window); dialog.exec() == QDialog::Accepted && mayClose())
        m_document.reset(newProjectFrom(dialog.chosen(), tr("Untitled").toStdString()));
}

void FileActions::openSample(const QString& name) {
    if (mayClose())
        m_document.reset(withNewId(loadSample(name)));
}

void FileActions::askToOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open Project"),
                                                      QFileInfo(suggestedPath({})).path(),
                                                      tr("Dabble projects (%1)").arg(settingsFile));
    if (!path.isEmpty())
        open(path);
}

void FileActions::open(const QString& path) {
    if (mayClose())
        runOrShowError(m_window, tr("The project could not be opened."),
                       [&] { m_document.open(path); });
}

bool FileActions::save() {
    return m_document.folder().isEmpty() ? saveAs() : saveTo(m_document.folder());
}

bool FileActions::saveAs() {
    const QString folder = QFileDialog::getSaveFileName(
        m_window, tr("Name a Folder for the Project"), suggestedPath({}), {}, nullptr,
        QFileDialog::DontConfirmOverwrite);
    if (folder.isEmpty())
        return false;
    // Exports are named after the project, so an untitled project is given a name.
    const std::string oldName = m_document.project().settings.name;
    if (m_document.folder().isEmpty() && qt(oldName) == tr("Untitled"))
        m_document.edit(tr("Rename"), [&](Draft& draft) {
            draft.project.settings.name = QDir(projectFolderOf(folder)).dirName().toStdString();
        });
    if (saveTo(folder))
        return true;
    if (m_document.folder().isEmpty() && m_document.project().settings.name != oldName)
        m_document.undo();
    return false;
}

bool FileActions::saveTo(const QString& folder) {
    // Save As to another folder must stay open as a way out of any conflict.
    const bool again = m_document.isFolder(folder);
    if ((again && !m_guard->reloadOutsideChanges()) || !m_guard->offerToRenameBlockedAssets())
        return false;
    if (!runOrShowError(m_window, tr("The project could not be saved."),
                        [&] { m_document.saveTo(folder); }))
        return false;
    remember();
    emit reported(tr("Saved to %1").arg(QDir::toNativeSeparators(m_document.folder())));
    return true;
}

QString FileActions::suggestedPath(const QString& suffix) const {
    if (!m_document.folder().isEmpty())
        return m_document.folder() + suffix;
    const QString recent = QSettings().value(recentKey).toStringList().value(0);
    const QDir parent = recent.isEmpty() ? QDir::home() : QFileInfo(recent).dir();
    return parent.filePath(qt(safeAssetName(m_document.project().settings.name)) + suffix);
}

void FileActions::handleDrop(const QList<QUrl>& files, std::optional<Vec2> place) {
    QStringList paths;
    for (const QUrl& url : files)
        if (url.isLocalFile())
            paths += url.toLocalFile();
    // Queued, so that the program that the drop came from is not kept waiting on a dialog.
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            if (paths.size() == 1 && QFileInfo(projectFolderOf(paths.front())).isDir())
                open(paths.front());
            else
                m_imports.import(paths, place);
        },
        Qt::QueuedConnection);
}

void FileActions::offerGitMerging() {
    if (m_document.folder().isEmpty() && !save())
        return;
    const auto answer = QMessageBox::question(
        m_window, tr("Set Up Git Merging"),
        tr("With Dabble as its merge driver, git can combine changes to different cells, entities "
           "and properties of one level.\n\nAdd it to this project's .gitattributes and to the "
           "repository's settings? Each clone needs this once."));
    if (answer == QMessageBox::Yes &&
        runOrShowError(m_window, tr("Git merging could not be set up."), [this] {
            setUpGitMerging(m_document.folder(), QCoreApplication::applicationFilePath());
        }))
        emit reported(tr("Git now merges this project through Dabble."));
}

void FileActions::remember() {
    if (m_document.folder().isEmpty())
        return;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(m_document.folder());
    recent.prepend(m_document.folder());
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& folder : QSettings().value(recentKey).toStringList())
        menu.addAction(menuText(QDir::toNativeSeparators(folder)),
                       [this, folder] { open(folder); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent projects"))->setEnabled(false);
}

} // namespace dabble
