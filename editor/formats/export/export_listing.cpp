#include "editor/formats/export/export_listing.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/text.h"

#include <QCryptographicHash>

namespace dabble {

bool staysInside(const QString& name) {
    const QStringList parts = name.split('/');
    return !name.contains('\\') && !QDir::isAbsolutePath(name) && !parts.contains("..") &&
           !parts.contains("");
}

std::vector<ListedFile> readExportListing(const QDir& folder) {
    const QFileInfo listing(folder.filePath(exportListingFile));
    if (!listing.isFile() || isLink(listing))
        return {};
    std::vector<ListedFile> files;
    for (const QString& line : qt(readWholeFile(listing.filePath())).remove('\r').split('\n')) {
        const QStringList fields = line.split('\t');
        if (staysInside(fields.front()))
            files.push_back(
                {fields.front(), fields.value(1), fields.value(2), fields.value(3) == "folder"});
    }
    return files;
}

std::string exportListingText(const std::vector<ListedFile>& files) {
    QString text;
    for (const ListedFile& file : files)
        text += QStringList{file.name, file.digest, file.kind, file.isOfFolder ? "folder" : "file"}
                    .join('\t') +
                '\n';
    return text.toStdString();
}

QString exportDigest(std::string_view bytes) {
    const QByteArray text = QByteArrayView(bytes).toByteArray().replace("\r\n", "\n");
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

} // namespace dabble
