#pragma once

#include "core/model/project_files.h"
#include "editor/formats/exports/export_guard.h"

#include <functional>

namespace dabble {

/// A finished export that is not yet on the disk.
struct Output {
    QString folder;
    Files files{}; ///< By their paths from there.
    /// The folder is the export, so what the last one wrote there and this one does not is removed.
    bool isFolder = false;
    std::vector<std::string> notes{}; ///< What the user should know about it.
    /// Exports of one kind replace each other's files, which the folder's listing records.
    std::string kind{};
    /// The one of `files` that the user named, which is replaced whatever it holds.
    std::string named{};
    /// For a single file that has no `kind`: whether these bytes are an earlier export like it.
    std::function<bool(std::string_view)> isEarlierOutput{};

    /// The user has named it.
    static Output oneFile(const QString& path, std::string bytes);
    std::size_t byteSize() const;
};

/// Writes nothing if a file that is not this export's own is in the way. Nothing old is touched
/// until all that is new is on the disk. One file is then replaced in one step, and so is a folder
/// that holds nothing else, where the system can swap folders. Otherwise the files move into place
/// one by one. Throws `Error`.
void writeExport(const Output& output, const ExportGuard& guard);

} // namespace dabble
