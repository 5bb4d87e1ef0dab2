#include "editor/document/storage/recovery_copy.h"

#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSet>

namespace dabble {

namespace {

const QString recoveryIndex = QStringLiteral("index.json");

QDir recoveryRoot() {
    return {dataFolder().absoluteFilePath("recovery")};
}

QString hashName(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QJsonObject readIndex(const QDir& copy) {
    const QString path = copy.filePath(recoveryIndex);
    QJsonObject index =
        QJsonDocument::fromJson(QByteArray::fromStdString(readWholeFile(path))).object();
    if (index["format"] != 1)
        throw Error(path.toStdString(), "", translate("files", "the recovery copy is damaged"));
    return index;
}

/// `side` is "saved" or "unsaved". An empty file stands for none.
Files readSide(const QDir& copy, const QJsonObject& entries, const char* side) {
    Files files;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QString hash = entry->toObject().value(side).toString();
        std::string& bytes = files[entry.key().toStdString()];
        if (hash.isEmpty())
            continue;
        bytes = readWholeFile(copy.filePath(hash));
        if (hashName(bytes) != hash)
            throw Error(copy.filePath(hash).toStdString(), "",
                        translate("files", "the recovery copy is damaged"));
    }
    return files;
}

void removeCopyFolder(QDir copy) {
    copy.remove(recoveryIndex); // First, so that half a copy is never offered.
    copy.removeRecursively();
}

} // namespace

RecoveryCopy::RecoveryCopy() : m_folder(recoveryRoot().filePath(uniqueToken())) {}

QString RecoveryCopy::store(const std::string& bytes) const {
    if (bytes.empty())
        return {};
    QString hash = hashName(bytes);
    if (!m_folder.exists(hash))
        writeWholeFile(m_folder.filePath(hash), bytes);
    return hash;
}

void RecoveryCopy::write(const UnsavedWork& work) {
    if (!m_lock)
        m_lock = takeLock(m_folder.path() + ".lock");
    if (!m_lock)
        throw Error(recoveryRoot().path().toStdString(), "",
                    translate("files", "the disk is full or the folder is read-only"));
    UnsavedWork now = work;
    if (!now.folder.isEmpty())
        now.project = withRelativeSources(std::move(now.project), now.folder);
    const FolderState& saved = *now.onDisk;
    const bool continues = m_last && m_last->onDisk == now.onDisk && m_folder.exists(recoveryIndex);
    QJsonObject files = continues ? m_files : QJsonObject();
    for (const auto& [path, bytes] :
         changedFiles(now.project, continues ? &m_last->project : &saved.project)) {
        QJsonObject entry = files.value(qt(path)).toObject();
        if (entry.isEmpty() && saved.files.contains(path))
            entry["saved"] = store(saved.files.at(path));
        entry["unsaved"] = store(bytes);
        files[qt(path)] = entry;
    }
    const QJsonObject index = {{"format", 1},
                               {"name", qt(now.project.settings.name)},
                               {"folder", now.folder},
                               {"files", files}};
    syncFolder(m_folder.path());
    writeWholeFile(m_folder.filePath(recoveryIndex), QJsonDocument(index).toJson().toStdString());
    m_last = std::move(now);
    m_files = files;
    syncFolder(m_folder.path());

    QSet<QString> used = {recoveryIndex};
    for (const auto& entry : std::as_const(files))
        for (const char* state : {"saved", "unsaved"})
            used << entry.toObject().value(state).toString();
    for (const QString& name : QDir(m_folder.path()).entryList(QDir::Files))
        if (!used.contains(name))
            m_folder.remove(name);
}

void RecoveryCopy::remove() {
    if (m_lock)
        removeCopyFolder(m_folder);
    m_last.reset();
    m_lock.reset();
}

std::vector<OrphanedCopy> orphanedCopies() {
    std::vector<OrphanedCopy> copies;
    for (const QFileInfo& entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto lock = takeLock(entry.filePath() + ".lock");
        const QDir copy(entry.filePath());
        const QFileInfo file(copy.filePath(recoveryIndex));
        if (!lock)
            continue;
        if (!file.exists()) {
            removeCopyFolder(copy);
            continue;
        }
        OrphanedCopy& left =
            copies.emplace_back(OrphanedCopy{copy.path(), {}, {}, file.lastModified()});
        try {
            const QJsonObject index = readIndex(copy);
            left.name = index["name"].toString();
            left.folder = index["folder"].toString();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): restoring it says what is wrong
        }
    }
    std::sort(copies.begin(), copies.end(),
              [](const OrphanedCopy& a, const OrphanedCopy& b) { return a.time > b.time; });
    return copies;
}

void restoreCopy(Document& document, const OrphanedCopy& copy) {
    const QJsonObject entries = readIndex(copy.path).value("files").toObject();
    const Files saved = readSide(copy.path, entries, "saved");
    const Files unsaved = readSide(copy.path, entries, "unsaved");
    const QString text = qt(std::string(translate("files", "Recover Unsaved Work")));
    const bool hasFolder = !copy.folder.isEmpty() && holdsProjectFiles(copy.folder);

    const FolderState now = hasFolder ? openFolder(copy.folder) : FolderState();
    FolderState base = hasFolder ? readState(overlaid(now.files, saved), now) : FolderState();
    const FolderState ours = readState(overlaid(base.files, unsaved), base);
    for (const auto& [path, problem] : ours.broken)
        if (unsaved.contains(path))
            throw Error(problem).within(copy.path.toStdString());
    const Project project = withAbsoluteSources(ours.project, copy.folder);
    if (hasFolder)
        document.open(copy.folder);
    else
        document.reset(project);
    document.reload(text, std::move(base), project);
}

void discardCopy(const OrphanedCopy& copy) {
    removeCopyFolder(copy.path);
}

} // namespace dabble
