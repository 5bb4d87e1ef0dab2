#include "editor/document/storage/file_io.h"

#include "core/bundle/bundle.h"
#include "core/model/schema/problem.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <system_error>
#include <unistd.h>
#endif

namespace dabble {
namespace {

/// Returns the system's error number, or 0. A file system that cannot sync is not a failure.
int syncHandle([[maybe_unused]] int handle) {
#ifdef Q_OS_UNIX
    if (fsync(handle) != 0 && errno != EINVAL && errno != ENOTSUP)
        return errno;
#endif
    return 0;
}

void requireSynced(int error, const QString& path) {
    if (error != 0)
        throw Error(path.toStdString(), "", std::generic_category().message(error));
}

thread_local ReadLog* innermostLog = nullptr;

} // namespace

ReadLog::ReadLog(std::function<bool(const QString&)> allows)
    : m_outer(std::exchange(innermostLog, this)), m_allows(std::move(allows)) {}

ReadLog::~ReadLog() {
    innermostLog = m_outer;
}

void openForReading(QFile& file) {
    const QString path = file.fileName();
    for (ReadLog* log = innermostLog; log; log = log->m_outer) {
        if (!log->m_seen.contains(path)) {
            log->m_seen += path;
            (!log->m_allows || log->m_allows(path) ? log->m_files : log->m_refused) += path;
        }
        if (log->m_refused.contains(path))
            throw Error(path.toStdString(), "", translate("files", "it lies outside the project"));
    }
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path.toStdString(), "", file.errorString().toStdString());
}

std::string readWholeFile(const QString& path) {
    QFile file(path);
    openForReading(file);
    if (static_cast<std::size_t>(file.size()) > maxBundleBytes)
        throw Error(path.toStdString(), "",
                    translate("files", "is larger than %1 bytes").count(maxBundleBytes));
    return file.readAll().toStdString();
}

void writeWholeFile(const QString& path, std::string_view bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Error(path.toStdString(), "", file.errorString().toStdString());
    };
    // `commit` flushes and syncs too, but goes on to replace the file when either fails.
    require(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size &&
            file.flush());
    requireSynced(syncHandle(file.handle()), path);
    require(file.commit());
}

void syncFolder([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) // The folder may be writable but not readable.
        return;
    const int error = syncHandle(handle);
    close(handle);
    requireSynced(error, path);
#endif
}

} // namespace dabble
