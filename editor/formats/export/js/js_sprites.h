#pragma once

#include "core/model/assets/project.h"
#include "editor/formats/export/js/js_piece.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Adds the script's `palettes` and `sprites`.
void addJsSprites(JsAssets& assets, const Project& project, const JobProgress& progress);

/// `[x,y,width,height]`, and then the pivot if it has one.
std::string jsFrame(const Frame& frame);

std::string jsColor(Color color);

} // namespace dabble
