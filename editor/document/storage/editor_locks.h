#pragma once

#include <QDir>
#include <QLockFile>
#include <memory>

namespace dabble {

/// The folder for editor data that belongs to no project: `DABBLE_DATA`, or the system's default.
QDir dataFolder();

/// A name that no other editor will choose.
QString uniqueToken();

/// Null if a running program holds the lock. A stale lock left by a crash is taken over.
std::unique_ptr<QLockFile> takeLock(const QString& path);

/// A lock file that tells other editors that a project is open, for as long as this object lives.
class OpenProjectLock {
public:
    explicit OpenProjectLock(const QString& folder);

    bool isOpenElsewhere() const;

private:
    QString m_prefix; ///< Starts the name of every editor's lock file for this project.
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace dabble
