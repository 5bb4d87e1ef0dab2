#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Its level `cove` has four full layers, of which two are opaque and two partly clear. Every
/// entity is a solid sprite, and one in a hundred falls.
Project largeProject(int side, int entities);

/// Opens, saves, pans and paints that level.
void benchLevel(int side, int entities);

} // namespace dabble
