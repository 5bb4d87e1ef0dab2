#include "editor/document/storage/file_system.h"

#ifdef Q_OS_WIN

#include "core/model/io/file_names.h"
#include "core/model/schema/problem.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <io.h>
#include <qt_windows.h>

namespace dabble {
namespace {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
const QString longPrefix = QStringLiteral(R"(\\?\)");
const QString longNetworkPrefix = QStringLiteral(R"(\\?\UNC\)");

bool isOnNetwork(const QString& path) {
    return QDir::fromNativeSeparators(path).startsWith("//");
}

/// The path in the form that is not limited to 260 characters.
std::wstring systemPath(const QString& path) {
    const QString whole =
        QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (isOnNetwork(whole) ? longNetworkPrefix + whole.mid(2) : longPrefix + whole)
        .toStdWString();
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null on failure, of which `GetLastError` tells.
Handle openHandle(const QString& path, DWORD access, DWORD sharing) {
    HANDLE handle = CreateFileW(systemPath(path).c_str(), access, sharing, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

DWORD errorOfOpening(const QString& path, DWORD access, DWORD sharing) {
    return openHandle(path, access, sharing) ? ERROR_SUCCESS : GetLastError();
}

bool isMissing(DWORD error) {
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

/// Repeats `attempt`, which returns an error code, for up to a second while the file seems to be in
/// use. Virus scanners and the search indexer open every new file for a moment.
template <class Attempt> DWORD retryWhileInUse(Attempt attempt) {
    const QDeadlineTimer deadline(1000);
    DWORD error = attempt();
    while ((error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) &&
           !deadline.hasExpired()) {
        QThread::msleep(20);
        error = attempt();
    }
    return error;
}

void requireSuccess(DWORD error, const QString& path) {
    if (error == ERROR_SHARING_VIOLATION)
        throw Error(path.toStdString(), "",
                    translate("files", "another program has %1 open")
                        .arg(QFileInfo(path).fileName().toStdString()));
    if (error != ERROR_SUCCESS)
        throw Error(path.toStdString(), "", qt_error_string(static_cast<int>(error)).toStdString());
}

} // namespace

void moveOver(const QString& from, const QString& to) {
    requireReplaceable(to);
    const DWORD replacing =
        QFileInfo(from).isDir() ? 0 : MOVEFILE_REPLACE_EXISTING; // Not for folders.
    requireSuccess(retryWhileInUse([&]() -> DWORD {
                       return MoveFileExW(systemPath(from).c_str(), systemPath(to).c_str(),
                                          replacing | MOVEFILE_WRITE_THROUGH)
                                  ? ERROR_SUCCESS
                                  : GetLastError();
                   }),
                   to);
}

void removeFile(const QString& path) {
    const DWORD error = retryWhileInUse([&]() -> DWORD {
        return DeleteFileW(systemPath(path).c_str()) ? ERROR_SUCCESS : GetLastError();
    });
    if (!isMissing(error))
        requireSuccess(error, path);
}

void makeFolder(const QString& path) {
    requireReplaceable(path);
    // Qt does not say why it failed, and a second attempt does.
    if (!QDir().mkpath(path) && !CreateDirectoryW(systemPath(path).c_str(), nullptr))
        requireSuccess(GetLastError(), path);
}

bool swapFolders(const QString& /*a*/, const QString& /*b*/) {
    return false;
}

void requireReplaceable(const QString& path) {
    // Qt would drop a name's last dots before we saw them, so the path is split as text.
    const QStringList steps = QDir::fromNativeSeparators(path).split('/', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const bool isDrive = i == 0 && steps[i].size() == 2 && steps[i].endsWith(':');
        if (!isDrive && steps[i] != "." && steps[i] != ".." &&
            !isPortableFileName(steps[i].toStdString()))
            throw Error(path.toStdString(), "",
                        translate("files", "Windows does not allow the name \"%1\"")
                            .arg(steps[i].toStdString()));
    }
    const DWORD attributes = GetFileAttributesW(systemPath(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return;
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        throw Error(path.toStdString(), "",
                    translate("files", "%1 is read-only").arg(steps.back().toStdString()));
    // Any open handle stops a replacement, whatever it shares.
    if (const DWORD error = retryWhileInUse([&] { return errorOfOpening(path, DELETE, 0); });
        !isMissing(error))
        requireSuccess(error, path);
}

bool waitForAccess(const QString& path) {
    const auto attempt = [&] { return errorOfOpening(path, GENERIC_READ, shareAll); };
    const DWORD error = attempt();
    return (error == ERROR_SHARING_VIOLATION ? retryWhileInUse(attempt) : error) == ERROR_SUCCESS;
}

bool isWritableFolder(const QString& path) {
    // Qt goes by the read-only attribute, which on a folder only means that it has its own icon.
    return errorOfOpening(path, FILE_ADD_FILE, shareAll) != ERROR_ACCESS_DENIED ||
           QFileInfo(path).isWritable();
}

void syncFile(QFileDevice& file) {
    if (FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))))
        return;
    if (const DWORD error = GetLastError();
        error != ERROR_INVALID_FUNCTION && error != ERROR_NOT_SUPPORTED)
        requireSuccess(error, file.fileName());
}

void syncFolder(const QString& /*path*/) {} // `moveOver` writes through.

bool isLink(const QFileInfo& file) {
    return file.isSymbolicLink() || file.isJunction();
}

QString linkTarget(const QString& path) {
    const QFileInfo file(path);
    if (isOnNetwork(path) || !isLink(file))
        return {};
    return file.isJunction() ? file.junctionTarget() : file.symLinkTarget();
}

QString resolvedPath(const QString& path) {
    // Merely looking at a share sends the user's credentials to its server, which somebody else's
    // project may have named. By default Windows follows no link that lies on a share.
    if (isOnNetwork(path))
        return QDir::cleanPath(path);

    // Unlike Qt, this resolves junctions, substituted drives and short names such as GIT~1.
    const Handle handle = openHandle(path, 0, shareAll);
    if (!handle)
        return {};
    std::wstring wide(GetFinalPathNameByHandleW(handle.get(), nullptr, 0, 0), L'\0');
    wide.resize(
        GetFinalPathNameByHandleW(handle.get(), wide.data(), static_cast<DWORD>(wide.size()), 0));
    const QString real = QString::fromStdWString(wide);
    // A mapped drive keeps its letter, and some virtual drives give no answer.
    if (!real.startsWith(longPrefix) || real.startsWith(longNetworkPrefix))
        return QFileInfo(path).canonicalFilePath();
    return QDir::cleanPath(QDir::fromNativeSeparators(real.mid(longPrefix.size())));
}

} // namespace dabble

#endif
