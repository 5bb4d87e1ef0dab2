#include "editor/document/storage/trust.h"

#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/real_paths.h"

#include <QCryptographicHash>

namespace dabble {

namespace {

/// One file for each trusted path, so that editors and commands that run at once need no lock.
QString noteFileFor(const QString& path, Access access) {
    const QByteArray hash =
        QCryptographicHash::hash(fileIdentity(path).toUtf8(), QCryptographicHash::Sha256).toHex();
    return dataFolder().absoluteFilePath(
        (access == Access::Read ? "trusted/read/" : "trusted/write/") + QString(hash));
}

} // namespace

void rememberPath(const QString& path, Access access) {
    QFile note(noteFileFor(path, access));
    if (!note.exists() && QDir().mkpath(QFileInfo(note).path()) && note.open(QIODevice::WriteOnly))
        note.write(realPath(path).toUtf8() + '\n');
}

bool isRemembered(const QString& path, Access access) {
    return QFile::exists(noteFileFor(path, access));
}

bool Trust::isOutside(const QString& path) const {
    return folder.isEmpty() || !leadsInside(path, folder);
}

bool Trust::allows(const QString& path, Access access) const {
    return allowsAll || folder.isEmpty() || !isOutside(path) || isRemembered(path, access);
}

void Trust::noteChoice(const QString& path, Access access) const {
    if (isOutside(path))
        rememberPath(path, access);
}

void Trust::noteChosenSources(const QStringList& files) const {
    for (const QString& file : files)
        noteChoice(file, Access::Read);
}

} // namespace dabble
