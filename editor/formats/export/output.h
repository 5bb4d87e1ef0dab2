#pragma once

#include "core/model/io/project_files.h"
#include "editor/formats/export/export_guard.h"

#include <functional>

namespace dabble {

/// A finished export that is not yet on the disk.
struct Output {
    QString folder;
    Files files{}; ///< By path relative to `folder`.
    /// The export is the whole folder, so files that only the previous export wrote are removed.
    bool isFolder = false;
    std::vector<std::string> notes{}; ///< Messages for the user about the export.
    /// Exports of one kind replace each other's files, which the folder's listing records.
    std::string kind{};
    /// The file in `files` that the user named, which is overwritten whatever it holds.
    std::string named{};
    /// For a single file with no `kind`: whether the existing file's bytes are an earlier export.
    std::function<bool(std::string_view)> isEarlierOutput{};
    /// Even a single file that the user named goes into the folder's listing, for a preset to
    /// replace.
    bool isListed = false;
    /// Files that become the user's own. They are written only if `starterFolder` shows no file.
    QString starterFolder{};
    Files starter{};

    /// An output of one file whose path the user chose.
    static Output oneFile(const QString& path, std::string bytes);
    std::size_t byteSize() const;
};

/// Writes nothing if a file that is not this export's own is in the way. No old file is touched
/// until all new files are on the disk. A single file is then replaced atomically, and so is a
/// folder that holds nothing else, where the system can swap folders. Otherwise the files move into
/// place one by one. Throws `Error`.
void writeExport(const Output& output, const ExportGuard& guard);

} // namespace dabble
