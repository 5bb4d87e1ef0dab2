#pragma once

#include "core/model/problem.h"
#include "core/model/project_files.h"
#include "editor/document/draft.h"

namespace dabble {

/// A project's files and what could be read from them. Sources are relative, as they are on disk.
struct FolderState {
    Files files;
    /// An asset whose file is broken is here as it was last read, if it ever was.
    Project project;
    /// Why each file that could not be read could not, by its path.
    std::map<std::string, Problem> broken;
};

/// Reads what it can of `files`, and takes from `previous` whatever is the same there. `broken`
/// names those of them whose bytes could not be had.
FolderState readState(Files files, const FolderState& previous,
                      std::map<std::string, Problem> broken = {});

/// The settings, for a path that is no asset's.
AssetId assetOfFile(const std::string& path);

/// Whether `after` could read an asset that `before` had to do without.
bool mendsAnAsset(const FolderState& before, const FolderState& after);

/// The files that are broken, `checkProject`, and the assets whose names differ only in letter case
/// or Unicode form.
std::vector<Problem> checkWithFiles(const Project& project, const FolderState& state);

/// The files among `written` that would replace a broken one, if only where case is ignored.
std::vector<std::string> blockedFiles(const Files& written, const FolderState& state);

/// `files` with `changes` laid over them. An empty file stands for a removal.
Files overlaid(Files files, const Files& changes);

/// `writeProject`, with an empty file for each removal.
Files changedFiles(const Project& project, const Project* before);

} // namespace dabble
