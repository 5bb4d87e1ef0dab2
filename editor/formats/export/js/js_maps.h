#pragma once

#include "core/model/assets/project.h"
#include "editor/formats/export/js/js_piece.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Adds the script's `levels` and `tiles`. Throws `Error` for a layer whose tiles lie too far
/// apart.
void addJsMaps(JsAssets& assets, const Project& project, const JobProgress& progress);

} // namespace dabble
