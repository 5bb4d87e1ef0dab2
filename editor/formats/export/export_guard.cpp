#include "editor/formats/export/export_guard.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/text.h"
#include "editor/formats/image/artwork.h"

#include <QDir>

namespace dabble {

namespace {

bool isNamed(const QFileInfo& file, const char* name) {
    return file.fileName().compare(name, Qt::CaseInsensitive) == 0;
}

/// Whether `path` is a file of any project, whether or not the file exists.
bool isProjectFile(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder(file.absolutePath());
    bool found = isNamed(file, settingsFile);
    forEachAssetKind([&](const AssetKind& kind, auto /*member*/) {
        found = found || (isNamed(folder, kind.folder) && file.suffix().toLower() == "json" &&
                          folder.dir().exists(settingsFile));
    });
    const QStringList steps = file.absoluteFilePath().toLower().split('/');
    return found || steps.contains(".git") || steps.contains(".dabble-commit");
}

} // namespace

ExportGuard::ExportGuard(const Project& project, const Trust& trust) : m_folder(trust.folder) {
    for (const QString& path : sourcePaths(project))
        protect(path);
    // A sheet's images and the rest of a numbered series can be found only from the disk.
    for (const auto& [name, sprite] : project.sprites) {
        const QString path = sprite->source ? qt(sprite->source->file) : QString();
        if (path.isEmpty() || !trust.allows(path, Access::Read) || !QFileInfo(path).isFile())
            continue;
        try {
            for (const QString& file : artworkFiles(path, sprite->source->numbered))
                protect(file);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the check of sources reports it
        }
    }
}

void ExportGuard::protect(const QString& path) {
    m_inputs += fileIdentity(path);
}

void ExportGuard::require(const QString& path) const {
    const std::string file = QDir::cleanPath(path).toStdString();
    if (!m_folder.isEmpty())
        requireNoLinkOut(path, m_folder);
    if (isProjectFile(path) || isProjectFile(realPath(path)))
        throw Error(file, "", translate("formats", "this place is for a project's own files"));
    if (m_inputs.contains(fileIdentity(path)))
        throw Error(file, "",
                    translate("formats", "this is one of the project's sources, so nothing was "
                                         "exported; choose another place"));
}

bool ExportGuard::allows(const QString& path) const {
    try {
        require(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace dabble
