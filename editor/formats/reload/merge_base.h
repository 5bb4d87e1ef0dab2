#pragma once

#include "core/model/assets/project.h"
#include "editor/document/storage/record_merge.h"

namespace dabble {

/// `T` is a `Level`, a `Tileset` or a `Sound`.
template <class T> MergeBase packBase(T asset);
/// None if the data is missing or damaged. The merge then goes on as for an asset with no base.
template <class T> std::optional<T> unpackBase(const MergeBase& base);

/// A short digest of a part of an asset.
std::string shortDigest(std::string_view bytes);

/// A line for each place where both the editor and the source changed the asset in `file`. The
/// cells of one layer share a line.
std::vector<std::string> describeClashes(const std::string& file,
                                         const std::vector<Conflict>& conflicts);

} // namespace dabble
