#include "editor/document/storage/editor_locks.h"

#include "editor/document/storage/real_paths.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QUuid>

namespace dabble {

QDir dataFolder() {
    return {qEnvironmentVariable(
        "DABBLE_DATA", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))};
}

QString uniqueToken() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

std::unique_ptr<QLockFile> takeLock(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0); // A lock is stale only when its process has ended, never by age.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

OpenProjectLock::OpenProjectLock(const QString& folder)
    : m_prefix(QCryptographicHash::hash(fileIdentity(folder).toUtf8(), QCryptographicHash::Sha1)
                   .toHex()),
      m_path(dataFolder().absoluteFilePath("open/" + m_prefix + "-" + uniqueToken() + ".lock")),
      m_lock(takeLock(m_path)) {}

bool OpenProjectLock::isOpenElsewhere() const {
    const QFileInfo own(m_path);
    const QFileInfoList marks = own.dir().entryInfoList({m_prefix + "-*.lock"}, QDir::Files);
    // Taking a stale lock removes its file.
    return std::count_if(marks.begin(), marks.end(), [&](const QFileInfo& mark) {
               return mark != own && mark.size() > 0 && !takeLock(mark.filePath());
           }) > 0;
}

} // namespace dabble
