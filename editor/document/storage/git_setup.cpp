#include "editor/document/storage/git_setup.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace dabble {

void setUpGitMerging(const QString& projectFolder, const QString& program) {
    // Git hands the driver's line to a shell, after filling in each %.
    const QString quoted = "'" + QString(program).replace("'", "'\\''").replace("%", "%%") + "'";
    QProcess git;
    // Given a bare name, Windows would look in the current folder first, which may be a project.
    git.start(QStandardPaths::findExecutable("git"),
              {"-C", projectFolder, "config", "--local", "merge.dabble.driver",
               quoted + " merge %O %A %B"});
    if (!git.waitForFinished() || git.exitCode() != 0)
        throw Error(projectFolder.toStdString(), "git",
                    git.error() == QProcess::FailedToStart
                        ? std::string(translate("files", "it is not installed, or not on the PATH"))
                        : git.readAllStandardError().trimmed().toStdString());

    const QString path = QDir(projectFolder).filePath(".gitattributes");
    requireNoLinkOut(path, projectFolder);
    std::string attributes = QFile::exists(path) ? readWholeFile(path) : "";
    const auto add = [&](const std::string& pattern) {
        const std::string line = pattern + " merge=dabble";
        if (attributes.find(line) == std::string::npos)
            attributes +=
                (attributes.empty() || attributes.ends_with('\n') ? "" : "\n") + line + "\n";
    };
    add(settingsFile);
    forEachAssetKind([&](const AssetKind& kind, auto) {
        if (kind.refers != Refers::Script) // Git merges lines of code itself.
            add(assetFile(kind, "*"));
    });
    writeWholeFile(path, attributes);
}

} // namespace dabble
