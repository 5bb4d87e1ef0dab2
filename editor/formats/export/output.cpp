#include "editor/formats/export/output.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/export/export_listing.h"

#include <QDirIterator>
#include <QSet>

namespace dabble {

namespace {

[[noreturn]] void refuseForeign(const QString& path) {
    throw Error(QDir::cleanPath(path).toStdString(), "",
                translate("formats", "this file is not as this export left it, so nothing was "
                                     "exported; move it away, or choose another place"));
}

void requireHarmless(const Output& output, const ExportGuard& guard) {
    for (const auto& entry : output.files) {
        const QFileInfo file(QDir::cleanPath(QDir(output.folder).filePath(qt(entry.first))));
        const std::string path = file.filePath().toStdString();
        if (file.isDir())
            throw Error(path, "", translate("formats", "this is a folder; name a file"));
        guard.require(file.filePath());
        if ((output.files.size() > 1 && !staysInside(qt(entry.first))) ||
            !leadsInside(file.path(), output.folder))
            throw Error(path, "", translate("formats", "this lies outside the export's folder"));
    }
}

/// What an export of several files does to its folder.
class FolderPlan {
public:
    /// Throws `Error` if a file that is not the export's own is in the way.
    FolderPlan(const Output& output, const QDir& target, const ExportGuard& guard)
        : m_target(target), m_kind(qt(output.kind).simplified()), m_old(readExportListing(target)) {
        QSet<QString> own;
        for (const ListedFile& file : m_old) {
            const bool isWritten = output.files.contains(file.name.toStdString());
            const bool isRival = output.isFolder && file.isOfFolder;
            if (!isWritten && !isRival && !isGone(file.name))
                kept.push_back(file);
            if ((!isWritten && !isRival) || isGone(file.name))
                continue;
            const bool isIntact = file.digest.isEmpty() || digestAt(file.name) == file.digest;
            if (isRival && isIntact && file.kind != m_kind && !guard.replaces)
                throw Error(m_target.filePath(file.name).toStdString(), "",
                            translate("formats", "this file belongs to another export, so nothing "
                                                 "was exported; give each a folder of its own"));
            if (isIntact && (file.digest.isEmpty() || file.kind == m_kind))
                own += file.name;
            if (!isWritten && isIntact && guard.allows(m_target.filePath(file.name)) &&
                leadsInside(m_target.filePath(file.name), m_target.path()))
                stale += file.name;
        }
        for (const auto& [path, bytes] : output.files) {
            const QString name = qt(path);
            written.push_back({name, exportDigest(bytes), m_kind, output.isFolder});
            if (!guard.replaces && path != output.named && !own.contains(name) && !isGone(name) &&
                digestAt(name) != written.back().digest)
                refuseForeign(m_target.filePath(name));
        }
    }

    /// The listing to use while files move one by one, which accepts both old and new versions.
    std::string listingMeanwhile() const {
        return exportListingText(m_old) + exportListingText(written);
    }
    std::string listingAfterwards() const {
        return exportListingText(kept) + exportListingText(written);
    }

    std::vector<ListedFile> written;
    std::vector<ListedFile> kept; ///< The files of other exports in the folder.
    QStringList stale;            ///< Written by the last export and not by this one.

private:
    bool isGone(const QString& name) const {
        const QFileInfo file(m_target.filePath(name));
        return !file.exists() && !isLink(file);
    }

    QString digestAt(const QString& name) const {
        const QFileInfo file(m_target.filePath(name));
        return file.isFile() && !isLink(file) ? exportDigest(readWholeFile(file.filePath()))
                                              : QString();
    }

    QDir m_target;
    QString m_kind;
    std::vector<ListedFile> m_old;
};

bool holdsOnly(const QDir& folder, const QSet<QString>& names) {
    QDirIterator entries(folder.path(),
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        if (const QFileInfo entry(entries.next());
            isLink(entry) ||
            (!entry.isDir() && !names.contains(folder.relativeFilePath(entry.filePath()))))
            return false;
    return true;
}

void moveIntoPlace(const QString& from, const QString& to) {
    QDir().mkpath(QFileInfo(to).path());
    moveOver(from, to);
}

/// A hidden folder that is empty at first and gone afterwards.
class Staging {
public:
    explicit Staging(const QString& path) : m_folder(path) { removeTree(m_folder.path()); }
    ~Staging() { removeTree(m_folder.path()); }
    Q_DISABLE_COPY_MOVE(Staging)

    const QDir& folder() const { return m_folder; }

private:
    QDir m_folder;
};

void writeSeveralFiles(const Output& output, const ExportGuard& guard) {
    const QFileInfo place(realPath(output.folder));
    const QDir target(place.filePath());
    const FolderPlan plan(output, target, guard);
    QStringList names;
    for (const ListedFile& file : plan.written)
        names += file.name;

    // Do not swap the current directory: a shell in it would be left in the old folder.
    const QStringList ours = names + plan.stale + QStringList(exportListingFile);
    const bool isWhole =
        output.isFolder &&
        (!place.exists() || (target != QDir::current() && QFileInfo(place.path()).isWritable() &&
                             holdsOnly(target, {ours.begin(), ours.end()})));
    const Staging staging(isWhole ? place.dir().filePath("." + place.fileName() + ".dabble-new")
                                  : target.filePath(".dabble-new"));
    try {
        if (QFileInfo::exists(staging.folder().path())) // The staging folder could not be removed.
            throw Error("", "", translate("files", "the disk is full or the folder is read-only"));
        for (const QString& name : ours)
            requireReplaceable(target.filePath(name));
        for (const auto& [name, bytes] : output.files)
            writeWholeFile(staging.folder().filePath(qt(name)), bytes);
        writeWholeFile(staging.folder().filePath(exportListingFile), plan.listingAfterwards());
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
    const QString meanwhile = staging.folder().filePath(QString(exportListingFile) + "-meanwhile");
    writeWholeFile(meanwhile, plan.listingMeanwhile());
    moveIntoPlace(meanwhile, target.filePath(exportListingFile));
    for (const QString& name : std::as_const(names))
        moveIntoPlace(staging.folder().filePath(name), target.filePath(name));
    for (const QString& name : plan.stale)
        QFile::remove(target.filePath(name));
    moveIntoPlace(staging.folder().filePath(exportListingFile), target.filePath(exportListingFile));
}

void writeOneFile(const Output& output, const ExportGuard& guard) {
    const auto& [name, bytes] = *output.files.begin();
    const QString path = QDir::cleanPath(QDir(output.folder).filePath(qt(name)));
    if (const QFileInfo old(path);
        old.exists() && !guard.replaces && name != output.named &&
        !(old.isFile() && output.isEarlierOutput && output.isEarlierOutput(readWholeFile(path))))
        refuseForeign(path);
    writeWholeFile(path, bytes);
}

/// Hidden files, such as git's, leave a folder empty, but none of them is replaced.
std::vector<Output> starterFilesOf(const Output& output) {
    std::vector<Output> files;
    const QDir folder(output.starterFolder);
    if (visibleEntries(folder).isEmpty())
        for (const auto& [name, bytes] : output.starter)
            if (const QFileInfo file(folder.filePath(qt(name))); !file.exists() && !isLink(file))
                files.push_back(Output::oneFile(file.filePath(), bytes));
    return files;
}

} // namespace

Output Output::oneFile(const QString& path, std::string bytes) {
    const QFileInfo file(path);
    Output output{file.path()};
    output.named = file.fileName().toStdString();
    output.files[output.named] = std::move(bytes);
    return output;
}

std::size_t Output::byteSize() const {
    std::size_t bytes = 0;
    for (const auto& entry : files)
        bytes += entry.second.size();
    return bytes;
}

void writeExport(const Output& output, const ExportGuard& guard) {
    requireHarmless(output, guard);
    const std::vector<Output> starters = starterFilesOf(output);
    for (const Output& starter : starters)
        requireHarmless(starter, guard);
    const bool isOneFile = !output.isFolder && !output.isListed && output.files.size() == 1 &&
                           (output.kind.empty() || output.files.contains(output.named));
    if (isOneFile)
        writeOneFile(output, guard);
    else
        writeSeveralFiles(output, guard);
    for (const Output& starter : starters)
        writeOneFile(starter, guard);
}

} // namespace dabble
