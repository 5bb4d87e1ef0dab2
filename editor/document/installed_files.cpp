#include "editor/document/installed_files.h"

#include <QCoreApplication>
#include <QDir>

namespace dabble {

QString installedPath(const QString& name) {
#ifdef Q_OS_WIN
    const QString root = QCoreApplication::applicationDirPath();
#else
    const QString root = QCoreApplication::applicationDirPath() + "/..";
#endif
    return QDir::cleanPath(root + "/share/dabble/" + name);
}

} // namespace dabble
