#include "editor/document/storage/project_folder.h"

#include "core/bundle/bundle.h"
#include "core/model/io/project_files.h"
#include "editor/document/lua_definitions.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"

#include <QDir>
#include <set>

namespace dabble {
namespace {

const QString stagingFolder = QStringLiteral(".dabble-staging");
const QString commitFolder = QStringLiteral(".dabble-commit");

/// The path of each project file in `folder`, by the name that the core uses for the file.
std::map<std::string, QString> listProjectFiles(const QDir& folder) {
    std::map<std::string, QString> found;
    // Name filters ignore letter case.
    for (const QFileInfo& file : visibleEntries(folder, QDir::Files, {settingsFile}))
        found[settingsFile] = file.filePath();
    forEachAssetKind([&](const AssetKind& kind, auto) {
        const QDir assets(folder.filePath(kind.folder));
        for (const QFileInfo& file :
             visibleEntries(assets, QDir::Files, {QString("*") + kind.extension}))
            found[assetFile(kind, file.completeBaseName().toStdString())] = file.filePath();
    });
    return found;
}

/// The files of a committed save. Links are ignored, since Dabble never puts a link there.
std::map<std::string, QString> listCommittedFiles(const QString& folder) {
    const QString committed = QDir(folder).filePath(commitFolder);
    if (isLink(QFileInfo(committed)))
        return {};
    auto files = listProjectFiles(QDir(committed));
    std::erase_if(files, [](const auto& entry) {
        const QFileInfo file(entry.second);
        return isLink(file) || isLink(QFileInfo(file.path()));
    });
    return files;
}

/// The project's current files. A committed save's files take precedence over the folder's own.
std::map<std::string, QString> listCurrentFiles(const QString& folder) {
    std::map<std::string, QString> found = listProjectFiles(QDir(folder));
    for (const auto& [name, path] : listCommittedFiles(folder))
        if (QFileInfo(path).size() == 0)
            found.erase(name);
        else
            found[name] = path;
    return found;
}

/// `root`, and the folders under it that hold one of `files`.
template <class Map> std::set<QString> foldersOf(const QDir& root, const Map& files) {
    std::set<QString> folders = {root.path()};
    for (const auto& entry : files)
        folders.insert(QFileInfo(root.filePath(qt(entry.first))).path());
    return folders;
}

void requireFolder(const QString& folder) {
    if (!QFileInfo(folder).isDir())
        throw Error(folder.toStdString(), "",
                    translate("files", "there is no such project folder"));
}

/// Finds, before the commit, anything that could stop the files from being moved into place.
void prepareFolder(const QString& folder) {
    makeFolder(folder);
    if (!isWritableFolder(folder))
        throw Error("", "",
                    translate("files", "the folder %1 is read-only").arg(folder.toStdString()));
}

} // namespace

QString projectFolderOf(const QString& path) {
    const QFileInfo file(path);
    const bool namesSettings = file.fileName().compare(settingsFile, Qt::CaseInsensitive) == 0;
    return namesSettings ? file.path() : QDir::cleanPath(path);
}

bool holdsProjectFiles(const QString& folder) {
    return !listProjectFiles(QDir(folder)).empty() || hasUnfinishedSave(folder);
}

QStringList pathsOfProject(const QString& folder) {
    const QDir root(folder);
    QStringList paths = {folder};
    forEachAssetKind([&](const AssetKind& kind, auto) { paths += root.filePath(kind.folder); });
    for (const auto& [name, path] : listProjectFiles(root))
        paths += path;
    return paths;
}

bool hasUnfinishedSave(const QString& folder) {
    return !listCommittedFiles(folder).empty();
}

FolderState readFolder(const QString& folder, const FolderState& previous) {
    Files files;
    std::map<std::string, Problem> unread;
    for (const auto& [name, path] : listCurrentFiles(folder)) {
        std::string& bytes = files[name];
        try {
            bytes = readWholeFile(path);
        } catch (const Error& error) {
            unread[name] = {name, "", error.problem().cause};
        }
    }
    FolderState state = readState(std::move(files), previous, std::move(unread));
    // Save As copies broken files unchanged, so a link must not bring in a private file.
    for (const auto& entry : state.broken)
        if (!leadsInside(QDir(folder).filePath(qt(entry.first)), folder))
            state.files[entry.first].clear();
    return state;
}

FolderState openFolder(const QString& folder) {
    requireFolder(folder);
    FolderState state = readFolder(folder, {});
    if (!state.files.contains(settingsFile))
        state.broken[settingsFile] = {settingsFile, "",
                                      translate("core", "is missing, so this is not a project")};
    if (state.broken.contains(settingsFile))
        throw Error(state.broken[settingsFile]).within(folder.toStdString());
    return state;
}

Project loadProject(const QString& folder) {
    requireFolder(folder);
    Files files;
    for (const auto& [name, path] : listCurrentFiles(folder))
        files[name] = readWholeFile(path);
    try {
        return readProject(files);
    } catch (const Error& error) {
        throw error.within(folder.toStdString());
    }
}

Project loadProjectOrBundle(const QString& path) {
    const QString place = projectFolderOf(path);
    if (!QFileInfo(place).isFile())
        return loadProject(place);
    const std::string bytes = readWholeFile(place);
    try {
        return readBundle(bytes);
    } catch (const Error& error) {
        throw error.within(place.toStdString());
    }
}

void requireUnchanged(const QString& folder, const Files& changes, const FolderState& known) {
    const auto current = listCurrentFiles(folder);
    for (const auto& [name, bytes] : changes) {
        if (!current.contains(name))
            continue;
        const std::string found = readWholeFile(current.at(name));
        if (found != bytes && (!known.files.contains(name) || found != known.files.at(name)))
            throw Error(current.at(name).toStdString(), "",
                        translate("files", "another program has changed it, so nothing was saved"));
    }
}

void commitFiles(const QString& folder, const Files& changes) {
    finishSave(folder);
    if (changes.empty())
        return;
    const QDir root(folder);
    const QDir staging(root.filePath(stagingFolder));
    removeTree(staging.path());
    try {
        for (const QString& target : foldersOf(root, changes)) {
            requireNoLinkOut(target, folder);
            prepareFolder(target);
        }
        for (const auto& entry : changes)
            requireReplaceable(root.filePath(qt(entry.first)));
        // The staging folder may hold a link that resisted removal.
        for (const auto& entry : changes)
            requireNoLinkOut(staging.filePath(qt(entry.first)), folder);
        for (const QString& staged : foldersOf(staging, changes))
            prepareFolder(staged);
        for (const auto& [name, bytes] : changes)
            writeWholeFile(staging.filePath(qt(name)), bytes);
        for (const QString& staged : foldersOf(staging, changes))
            syncFolder(staged);
        moveOver(staging.path(), root.filePath(commitFolder));
    } catch (const Error& error) {
        removeTree(staging.path());
        throw Error(folder.toStdString(), "",
                    translate("files", "nothing was saved: %1").arg(error.problem().cause));
    }
}

void finishSave(const QString& folder) {
    const QDir root(folder);
    const QFileInfo committed(root.filePath(commitFolder));
    if (!committed.exists() && !isLink(committed))
        return;
    const auto staged = listCommittedFiles(folder);
    for (const QString& target : foldersOf(root, staged))
        requireNoLinkOut(target, folder);
    // The commit must reach the disk before its files move, and the moves before it is removed.
    syncFolder(folder);
    auto existing = listProjectFiles(root);
    // Removals go first: where case is ignored, a renamed asset's old and new file are one.
    for (const bool removals : {true, false}) {
        for (const auto& [name, path] : staged) {
            if (!QFile::exists(path) || (QFileInfo(path).size() == 0) != removals)
                continue;
            const QString target =
                existing.contains(name) ? existing[name] : root.filePath(qt(name));
            if (removals) {
                removeFile(target);
                removeFile(path);
            } else {
                QDir().mkpath(QFileInfo(target).path());
                moveOver(path, target);
            }
        }
    }
    for (const QString& target : foldersOf(root, staged))
        syncFolder(target);
    removeTree(committed.filePath());
}

void commitSave(const QString& folder, const Project& project, const Project* onDisk) {
    commitFiles(folder, changedFiles(project, onDisk));
}

void saveProject(const QString& folder, const Project& project, const Project* onDisk) {
    commitSave(folder, project, onDisk);
    finishSave(folder);
    writeLuaDefinitions(folder, project);
}

} // namespace dabble
