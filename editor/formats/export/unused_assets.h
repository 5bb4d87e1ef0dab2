#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Every level, and the assets that they and the settings need. A name in a key, an action or a
/// custom property counts as a use, so a game's own code can keep an asset by naming it there.
Project withoutUnusedAssets(const Project& whole);

} // namespace dabble
