#pragma once

// The record, in an export's folder, of the files that Dabble wrote there. A later export replaces
// or removes a file only while it is as this record says.

#include <QDir>
#include <string>
#include <vector>

namespace dabble {

inline constexpr const char* exportListingFile = ".dabble-export";

/// One file that an export wrote.
struct ListedFile {
    QString name;   ///< Its path from the folder.
    QString digest; ///< Empty in a line that has only a name, which any export may replace.
    QString kind;   ///< See `Output`.
    bool isOfFolder = false; ///< The export was the folder as a whole.
};

/// Empty if the folder has no listing. A name that leads out of the folder is left out.
std::vector<ListedFile> readExportListing(const QDir& folder);
std::string exportListingText(const std::vector<ListedFile>& files);

/// Line endings do not count, since git may convert them.
QString exportDigest(std::string_view bytes);

/// Whether a path from a folder stays in it, links aside.
bool staysInside(const QString& name);

} // namespace dabble
