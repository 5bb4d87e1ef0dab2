#include "editor/document/storage/real_paths.h"

#include "core/model/schema/problem.h"
#include "editor/document/names.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/text.h"

#include <QDir>

namespace dabble {

namespace {

/// Linux's limit. A longer chain of links counts as a loop, and cannot be read or written through.
constexpr int mostLinks = 40;

QString cleanAbsolute(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString followLinks(const QString& path, int linksLeft) {
    const QFileInfo file(path);
    if (QString real = resolvedPath(path); !real.isEmpty())
        return real;
    if (file.path() == path)
        return path;
    const QDir parent(followLinks(file.path(), linksLeft));
    const QString own = parent.filePath(file.fileName());
    const QString target = linkTarget(own);
    if (target.isEmpty() || linksLeft == 0)
        return QDir::cleanPath(own);
    return followLinks(parent.absoluteFilePath(target), linksLeft - 1);
}

} // namespace

QString realPath(const QString& path) {
    return followLinks(cleanAbsolute(path), mostLinks);
}

QString withRealFolder(const QString& path) {
    const QFileInfo file(cleanAbsolute(path));
    return QDir(realPath(file.path())).filePath(file.fileName());
}

QString fileIdentity(const QString& path) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return qt(foldedName(realPath(path).toStdString()));
#else
    return realPath(path);
#endif
}

bool leadsInside(const QString& path, const QString& folder) {
    const QString root = fileIdentity(folder);
    return (fileIdentity(path) + '/').startsWith(root.endsWith('/') ? root : root + '/');
}

QString linkLeadingOut(const QString& path, const QString& folder) {
    QString found;
    for (QFileInfo step(cleanAbsolute(path)); step.path() != step.filePath();
         step = QFileInfo(step.path()))
        if (leadsInside(step.path(), folder) && isLink(step) &&
            !leadsInside(step.filePath(), folder))
            found = step.filePath();
    return found;
}

void requireNoLinkOut(const QString& path, const QString& folder) {
    if (const QString link = linkLeadingOut(path, folder); !link.isEmpty())
        throw Error(link.toStdString(), "",
                    translate("files", "%1 is a link that leads out of the project, to %2, and "
                                       "nothing is written through it")
                        .arg(QFileInfo(link).fileName().toStdString())
                        .arg(realPath(link).toStdString()));
}

void removeTree(const QString& path) {
    const QFileInfo entry(path);
    if (!entry.isDir() && !isLink(entry))
        return;
    // Qt's own removal would follow a junction.
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& inner :
         isLink(entry) ? QFileInfoList() : QDir(path).entryInfoList(everything))
        if (!QFile::remove(inner.filePath()))
            removeTree(inner.filePath());
    if (!QDir().rmdir(path))
        QFile::remove(path);
}

} // namespace dabble
