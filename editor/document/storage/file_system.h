#pragma once

#include <QFileInfo>

namespace dabble {

// The calls on files that differ by system. `file_system_posix.cpp` and `file_system_windows.cpp`
// each define them all. Those that return nothing throw `Error`, naming the file.

/// Replaces `to` atomically, unlike `QFile::rename`.
void moveOver(const QString& from, const QString& to);

/// A file that is not there is no failure.
void removeFile(const QString& path);

/// Makes the folders above it too. One that is there is no failure.
void makeFolder(const QString& path);

/// Swaps two folders atomically. Returns false, with nothing changed, if the system cannot.
bool swapFolders(const QString& a, const QString& b);

/// Throws if no file can be moved to `path`. Windows refuses some names, read-only files, and files
/// that another program has open. A program that only glances at the file is waited for.
void requireReplaceable(const QString& path);

/// Waits a moment while another program keeps readers out. Returns whether one did, and has let go.
bool waitForAccess(const QString& path);

bool isWritableFolder(const QString& path);

/// Waits until the file's bytes are on the disk. A file system that cannot sync is no failure.
void syncFile(QFileDevice& file);

/// Waits until the folder's entries are on the disk, so that a rename survives a power cut.
void syncFolder(const QString& path);

/// True for a symbolic link or a junction. A Windows shortcut is a plain file.
bool isLink(const QFileInfo& file);

/// The path that a link holds, which may be relative. Empty for anything but a link.
QString linkTarget(const QString& path);

/// The one true path of a file or folder, which must be absolute. Empty if nothing is there.
QString resolvedPath(const QString& path);

} // namespace dabble
