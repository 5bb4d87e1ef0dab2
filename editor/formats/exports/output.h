#pragma once

#include "core/model/project_files.h"

#include <QString>

namespace dabble {

/// A finished export that is not yet on the disk.
struct Output {
    QString folder;
    Files files{}; ///< By their paths from there.
    /// The folder is the export, so what the last one wrote there and this one does not is removed.
    bool isFolder = false;
    std::vector<std::string> notes{}; ///< What the user should know about it.

    static Output oneFile(const QString& path, std::string bytes);
    std::size_t byteSize() const;
};

/// Nothing old is touched until all that is new is on the disk. One file is then replaced in one
/// step, and so is a folder that holds nothing else, where the system can swap folders. Otherwise
/// the files move into place one by one. Throws `Error`.
void writeExport(const Output& output);

} // namespace dabble
