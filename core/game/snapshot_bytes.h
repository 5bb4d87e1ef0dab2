#pragma once

// Estimates of the memory that it takes to keep snapshots of a project.

#include "core/model/project.h"

namespace dabble {

/// Snapshots share their assets, so this is the maps that name them.
std::size_t snapshotBytes(const Project& project);
/// The same, and what `now` holds that `old` does not share.
std::size_t changeBytes(const Project& now, const Project& old);

} // namespace dabble
