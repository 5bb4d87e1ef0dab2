#pragma once

// The record, in an export's folder, of the files that Dabble wrote there. A later export replaces
// or removes a file only if the file still matches this record.

#include <QDir>
#include <string>
#include <vector>

namespace dabble {

inline constexpr const char* exportListingFile = ".dabble-export";

/// One file that an export wrote.
struct ListedFile {
    QString name;   ///< Relative to the export's folder.
    QString digest; ///< Empty if the line has only a name. Any export may replace such a file.
    QString kind;   ///< See `Output`.
    bool isOfFolder = false; ///< The export was the folder as a whole.
};

/// Empty if the folder has no listing. A name that leads out of the folder is left out.
std::vector<ListedFile> readExportListing(const QDir& folder);
std::string exportListingText(const std::vector<ListedFile>& files);

/// A hash of the bytes that ignores line endings, since git may convert them.
QString exportDigest(std::string_view bytes);

/// Whether a relative path stays inside its folder. Links are not resolved.
bool staysInside(const QString& name);

} // namespace dabble
