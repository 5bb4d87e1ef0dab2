#include "editor/document/storage/file_system.h"

#ifndef Q_OS_WIN

#include "core/model/schema/problem.h"

#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace dabble {
namespace {

std::filesystem::path systemPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

void requireSuccess(const std::error_code& error, const QString& path) {
    if (error)
        throw Error(path.toStdString(), "", error.message());
}

std::error_code syncHandle(int handle) {
    const bool hasFailed = fsync(handle) != 0 && errno != EINVAL && errno != ENOTSUP;
    return {hasFailed ? errno : 0, std::generic_category()};
}

} // namespace

void moveOver(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(systemPath(from), systemPath(to), error);
    requireSuccess(error, to);
}

void removeFile(const QString& path) {
    std::error_code error;
    std::filesystem::remove(systemPath(path), error);
    requireSuccess(error, path);
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(systemPath(path), error);
    requireSuccess(error, path);
}

bool swapFolders([[maybe_unused]] const QString& a, [[maybe_unused]] const QString& b) {
#if defined(Q_OS_LINUX)
    return renameat2(AT_FDCWD, systemPath(a).c_str(), AT_FDCWD, systemPath(b).c_str(),
                     RENAME_EXCHANGE) == 0;
#elif defined(Q_OS_MACOS)
    return renamex_np(systemPath(a).c_str(), systemPath(b).c_str(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

void requireReplaceable(const QString& /*path*/) {}

bool waitForAccess(const QString& /*path*/) {
    return false;
}

bool isWritableFolder(const QString& path) {
    return QFileInfo(path).isWritable();
}

void syncFile(QFileDevice& file) {
    requireSuccess(syncHandle(file.handle()), file.fileName());
}

void syncFolder(const QString& path) {
    const int handle = open(systemPath(path).c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) // The folder may be writable but not readable.
        return;
    const std::error_code error = syncHandle(handle);
    close(handle);
    requireSuccess(error, path);
}

bool isLink(const QFileInfo& file) {
    return file.isSymbolicLink();
}

QString linkTarget(const QString& path) {
    std::error_code error;
    return QFile::decodeName(std::filesystem::read_symlink(systemPath(path), error).c_str());
}

QString resolvedPath(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

} // namespace dabble

#endif
