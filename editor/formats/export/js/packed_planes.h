#pragma once

#include "editor/formats/export/js/plane.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Codes each plane as a string of its own, with the bits per value that deflate best.
CodedPlanes packPlanes(const std::vector<Plane>& planes, bool asBase64,
                       const JobProgress& progress);

} // namespace dabble
