#pragma once

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"
#include "editor/document/draft.h"

namespace dabble {

/// A project's files and what could be read from them. Sources are relative, as they are on disk.
struct FolderState {
    Files files;
    /// An asset whose file is broken keeps its last readable version here, if it had one.
    Project project;
    /// The problem with each unreadable file, by path.
    std::map<std::string, Problem> broken;
};

/// Parses as many of `files` as possible, reusing the assets of `previous` whose files are
/// unchanged. `broken` lists the files whose bytes could not be read.
FolderState readState(Files files, const FolderState& previous,
                      std::map<std::string, Problem> broken = {});

/// The asset that is stored at `path`. A path that is no asset's gives the project's settings.
AssetId assetOfFile(const std::string& path);

/// Whether `after` has an asset that was missing from `before` because its file was broken.
bool repairsAnAsset(const FolderState& before, const FolderState& after);

/// The problems that `checkProject` finds, plus broken files and assets whose names differ only in
/// letter case or Unicode form.
std::vector<Problem> checkWithFiles(const Project& project, const FolderState& state);

/// The files among `written` that would overwrite a broken file, with letter case ignored.
std::vector<std::string> blockedFiles(const Files& written, const FolderState& state);

/// `files` with `changes` laid over them. An empty file stands for a removal.
Files overlaid(Files files, const Files& changes);

/// The files that `writeProject` writes, plus an empty file for each removal.
Files changedFiles(const Project& project, const Project* before);

} // namespace dabble
