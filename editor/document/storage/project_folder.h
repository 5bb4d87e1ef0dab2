#pragma once

// A project on disk. A save writes its files into `.dabble-staging`, commits them by renaming that
// to `.dabble-commit`, and only then moves them into place. Readers ignore the first folder and
// prefer the second, so a save that is cut short anywhere leaves the old project or the new one.
// Nothing is written or removed through a link that leads out of the project.

#include "core/model/assets/project.h"

#include <QString>
#include <QStringList>

namespace dabble {

struct FolderState;

/// The project's folder, whether `path` names the folder or the `project.dabble` in it.
QString projectFolderOf(const QString& path);

/// Whether a new project there would mix with files that are there already.
bool holdsProjectFiles(const QString& folder);

/// The folders and files to watch for changes to the project.
QStringList pathsOfProject(const QString& folder);

/// Whether a save is committed, but not yet all in place.
bool hasUnfinishedSave(const QString& folder);

/// What `folder` holds now, however much of it is broken or missing. See `readState`.
FolderState readFolder(const QString& folder, const FolderState& previous);

/// The functions below throw `Error`.

Project loadProject(const QString& folder);

/// As `loadProject`, but of all the files only `project.dabble` must be readable.
FolderState openFolder(const QString& folder);

/// `path` is a project or a bundle.
Project loadProjectOrBundle(const QString& path);

/// Writes only the files that differ from `onDisk`, or every file if `onDisk` is null.
void saveProject(const QString& folder, const Project& project, const Project* onDisk);

/// The first half of `saveProject`: up to and including the rename that commits the save.
void commitSave(const QString& folder, const Project& project, const Project* onDisk);
/// Like `commitSave`, for any of a project's files, by path. An empty file stands for a removal.
void commitFiles(const QString& folder, const std::map<std::string, std::string>& changes);
/// The second half of `saveProject`: moves the files into place. Safe to repeat if interrupted.
void finishSave(const QString& folder);

/// Throws if one of `changes` would replace a file that has changed on disk since `known` was read.
void requireUnchanged(const QString& folder, const std::map<std::string, std::string>& changes,
                      const FolderState& known);

} // namespace dabble
