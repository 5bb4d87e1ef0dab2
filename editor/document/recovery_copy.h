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
    QString folder; ///< Empty if it is untitled.
    std::shared_ptr<const FolderState> onDisk;
};

/// One editor's recovery copy: a folder of files named after their hashes, and an index that says
/// which project files they are. It has those that differ from the saved project, both as they are
/// and as they were saved. Replacing the index is the one step that changes the copy.
class RecoveryCopy {
public:
    RecoveryCopy();

    /// Writes only what has changed since the last call. Throws `Error`, and the old copy stands.
    void write(const UnsavedWork& work);
    void remove();

private:
    QString store(const std::string& bytes) const;

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<UnsavedWork> m_last;
    QJsonObject m_files;
};

/// The copy of an editor that is no longer running.
struct LeftCopy {
    QString path;
    QString name;
    QString folder; ///< The project's; empty if it was untitled.
    QDateTime time;
};

/// The newest first.
std::vector<LeftCopy> leftCopies();

/// Opens the project as it was, unsaved. What has changed in its folder since is then an
/// `OutsideChange`. Throws `Error`, and nothing has changed.
void restoreCopy(Document& document, const LeftCopy& copy);

void discardCopy(const LeftCopy& copy);

} // namespace dabble
