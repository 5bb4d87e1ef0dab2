#pragma once

#include "core/model/schema/problem.h"

namespace dabble {

struct MergeInput {
    std::string name; ///< For errors.
    std::string text;
};

struct MergeResult {
    std::string text;              ///< The merged file. Conflicts take our value.
    std::vector<Problem> problems; ///< Conflicts as errors, and renames as warnings.
};

/// A three-way merge of one project file, property by property and cell by cell. Git names its
/// copies at random, so the kind of file is detected from its keys. Throws `Error` if an input is
/// unreadable.
MergeResult mergeFile(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs);

/// Merges text by its lines. If the two sides have changed the same part, both versions of that
/// part are kept, theirs as comments of Lua.
MergeResult mergeLines(const std::string& base, const std::string& ours, const std::string& theirs);

} // namespace dabble
