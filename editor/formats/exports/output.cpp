#include "editor/formats/exports/output.h"

#include "editor/document/file_io.h"
#include "editor/document/text.h"

#include <QDirIterator>
#include <QSet>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>

namespace dabble {

namespace {

namespace fs = std::filesystem;

/// The files that an export wrote into its folder, one a line.
constexpr const char* exportListing = ".dabble-export";

fs::path nativePath(const QString& path) {
    return path.toStdU16String();
}

bool staysInside(const QString& name) {
    const QStringList parts = name.split('/');
    return !name.contains('\\') && !QDir::isAbsolutePath(name) && !parts.contains("..") &&
           !parts.contains("");
}

bool isProjectFile(const QFileInfo& file) {
    bool found = file.fileName().compare(settingsFile, Qt::CaseInsensitive) == 0;
    const QFileInfo folder(file.absolutePath());
    forEachAssetKind([&](const AssetKind& kind, auto /*member*/) {
        found = found || (folder.fileName() == kind.folder && file.suffix().toLower() == "json" &&
                          folder.dir().exists(settingsFile));
    });
    return found;
}

void requireHarmless(const Output& output) {
    for (const auto& entry : output.files) {
        const QFileInfo file(QDir(output.folder).filePath(qt(entry.first)));
        const std::string path = QDir::cleanPath(file.filePath()).toStdString();
        if (file.isDir())
            throw Error(path, "", translate("formats", "this is a folder; name a file"));
        if (output.files.size() > 1 && !staysInside(qt(entry.first)))
            throw Error(path, "", translate("formats", "this lies outside the export's folder"));
        if (isProjectFile(file))
            throw Error(path, "", translate("formats", "this place is for a project's own files"));
    }
}

QStringList lastExportIn(const QDir& folder) {
    if (!folder.exists(exportListing))
        return {};
    QStringList names = qt(readWholeFile(folder.filePath(exportListing))).split('\n');
    names.removeIf([](const QString& name) { return !staysInside(name); });
    return names;
}

bool holdsOnly(const QDir& folder, const QSet<QString>& names) {
    QDirIterator entries(folder.path(),
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        if (const QFileInfo entry(entries.next());
            entry.isSymLink() ||
            (!entry.isDir() && !names.contains(folder.relativeFilePath(entry.filePath()))))
            return false;
    return true;
}

/// False, with nothing changed, where the system cannot do it in one step.
bool swapFolders([[maybe_unused]] const QString& a, [[maybe_unused]] const QString& b) {
#if defined(Q_OS_LINUX)
    return renameat2(AT_FDCWD, nativePath(a).c_str(), AT_FDCWD, nativePath(b).c_str(),
                     RENAME_EXCHANGE) == 0;
#elif defined(Q_OS_MACOS)
    return renamex_np(nativePath(a).c_str(), nativePath(b).c_str(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

void moveIntoPlace(const QString& from, const QString& to) {
    QDir().mkpath(QFileInfo(to).path());
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    if (error)
        throw Error(to.toStdString(), "", error.message());
}

/// A hidden folder that is empty at first and gone afterwards.
class Staging {
public:
    explicit Staging(const QString& path) : m_folder(path) { m_folder.removeRecursively(); }
    ~Staging() { m_folder.removeRecursively(); }
    Q_DISABLE_COPY_MOVE(Staging)

    const QDir& folder() const { return m_folder; }

private:
    QDir m_folder;
};

void writeSeveralFiles(const Output& output) {
    const QFileInfo given(QDir(output.folder).absolutePath());
    const QFileInfo place(given.exists() ? given.canonicalFilePath() : given.filePath());
    const QDir target(place.filePath());
    const QStringList old = output.isFolder ? lastExportIn(target) : QStringList();
    QStringList names;
    for (const auto& entry : output.files)
        names += qt(entry.first);
    const std::string listing = (names.join('\n') + '\n').toStdString();
    if (output.isFolder)
        names += exportListing;

    // A shell that stands in the folder would be left in the old one.
    const QStringList ours = names + old;
    const bool isWhole =
        output.isFolder &&
        (!place.exists() || (target != QDir::current() && QFileInfo(place.path()).isWritable() &&
                             holdsOnly(target, {ours.begin(), ours.end()})));
    const Staging staging(isWhole ? place.dir().filePath("." + place.fileName() + ".dabble-new")
                                  : target.filePath(".dabble-new"));
    try {
        for (const auto& [name, bytes] : output.files)
            writeWholeFile(staging.folder().filePath(qt(name)), bytes);
        if (output.isFolder)
            writeWholeFile(staging.folder().filePath(exportListing), listing);
    } catch (const Error& error) {
        throw Error(output.folder.toStdString(), "",
                    translate("formats", "nothing was exported: %1").arg(error.problem().cause));
    }
    QDirIterator subfolders(staging.folder().path(), QDir::Dirs | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
    while (subfolders.hasNext())
        syncFolder(subfolders.next());
    syncFolder(staging.folder().path());
    if (isWhole && !QFileInfo::exists(target.path()))
        return moveIntoPlace(staging.folder().path(), target.path());
    if (isWhole && swapFolders(staging.folder().path(), target.path()))
        return;
    for (const QString& name : std::as_const(names))
        moveIntoPlace(staging.folder().filePath(name), target.filePath(name));
    const QSet<QString> written(names.begin(), names.end());
    for (const QString& name : old)
        if (const QFileInfo stale(target.filePath(name));
            !written.contains(name) && !isProjectFile(stale) &&
            stale.canonicalFilePath().startsWith(target.path() + '/'))
            QFile::remove(stale.filePath());
}

} // namespace

Output Output::oneFile(const QString& path, std::string bytes) {
    const QFileInfo file(path);
    Output output{file.path()};
    output.files[file.fileName().toStdString()] = std::move(bytes);
    return output;
}

std::size_t Output::byteSize() const {
    std::size_t bytes = 0;
    for (const auto& entry : files)
        bytes += entry.second.size();
    return bytes;
}

void writeExport(const Output& output) {
    requireHarmless(output);
    if (output.isFolder || output.files.size() != 1)
        return writeSeveralFiles(output);
    const auto& [name, bytes] = *output.files.begin();
    writeWholeFile(output.folder == "." ? qt(name) : QDir(output.folder).filePath(qt(name)), bytes);
}

} // namespace dabble
