#include "editor/document/storage/file_io.h"

#include "core/bundle/bundle.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/file_system.h"

#include <QDir>
#include <QSaveFile>

namespace dabble {
namespace {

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
    if (!file.open(QIODevice::ReadOnly) && !(waitForAccess(path) && file.open(QIODevice::ReadOnly)))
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
    requireReplaceable(path);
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
    syncFile(file);
    require(file.commit());
}

QFileInfoList visibleEntries(const QDir& folder, QDir::Filters kinds, const QStringList& patterns) {
    QFileInfoList entries =
        folder.entryInfoList(patterns, kinds | QDir::Hidden, QDir::Name | QDir::IgnoreCase);
    entries.removeIf([](const QFileInfo& entry) { return entry.fileName().startsWith('.'); });
    return entries;
}

} // namespace dabble
