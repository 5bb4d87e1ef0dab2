#pragma once

#include "core/model/project.h"

namespace dabble {

/// Without what only the editor needs: replays, export presets and the paths of sources.
Project shippedPartOf(Project project);

/// A zip archive of that part's files, with a manifest and with pixels packed into atlases. The
/// same project always gives the same bytes. Throws the first error that `checkProject` finds.
std::string writeBundle(const Project& project);

} // namespace dabble
