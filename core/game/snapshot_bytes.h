#pragma once

// Estimates of the memory that it takes to keep snapshots of a project.

#include "core/model/assets/project.h"

namespace dabble {

/// The cost of one snapshot. Assets are shared, so only their maps and the settings count.
std::size_t snapshotBytes(const Project& project);
/// `snapshotBytes`, plus the data that `now` does not share with `old`.
std::size_t changeBytes(const Project& now, const Project& old);

} // namespace dabble
