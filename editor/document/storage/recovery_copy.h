#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QJsonObject>
#include <QLockFile>

namespace dabble {

/// Unsaved work, at one moment.
struct UnsavedWork {
    Project project;
    QString folder; ///< Empty if the project was never saved.
    std::shared_ptr<const FolderState> onDisk;
};

/// One editor's recovery copy: a folder of files named after their hashes, and an index that maps
/// project files to them. Each file that differs from the saved project is stored in both its saved
/// and its unsaved version. The copy changes atomically, when the index is replaced.
class RecoveryCopy {
public:
    RecoveryCopy();

    /// Writes only what has changed since the last call. Throws `Error`, leaving the old copy
    /// valid.
    void write(const UnsavedWork& work);
    void remove();

private:
    QString store(const std::string& bytes) const;

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<UnsavedWork> m_last;
    QJsonObject m_files;
};

/// A recovery copy left by an editor that is no longer running.
struct OrphanedCopy {
    QString path;
    QString name;
    QString folder; ///< The project's folder. Empty if the project was never saved.
    QDateTime time;
};

/// The recovery copies of editors that are no longer running, newest first.
std::vector<OrphanedCopy> orphanedCopies();

/// Opens the recovered project as unsaved work. Later changes to its folder then show up as an
/// `OutsideChange`. Throws `Error`, and then nothing has changed.
void restoreCopy(Document& document, const OrphanedCopy& copy);

void discardCopy(const OrphanedCopy& copy);

} // namespace dabble
