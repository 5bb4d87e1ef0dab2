#pragma once

#include "editor/formats/js/plane.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Each plane as a string of its own, at the number of bits a value that deflates best.
CodedPlanes packPlanes(const std::vector<Plane>& planes, bool asBase64,
                       const JobProgress& progress);

} // namespace dabble
