#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The project without what only the editor needs: replays, export presets and the paths of
/// sources.
Project shippedPartOf(Project project);

/// A zip archive of the files of `shippedPartOf`, with a manifest and with pixels packed into
/// atlases. The same project always gives the same bytes. Throws the first error that
/// `checkProject` finds.
std::string writeBundle(const Project& project);

} // namespace dabble
