#pragma once

#include "editor/formats/export/js/plane.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Whether a browser would decode the planes' arithmetic code within a few seconds.
bool decodesQuickly(const std::vector<Plane>& planes);

/// All planes as one arithmetic code, under a model that is fitted to them.
CodedPlanes modelPlanes(const std::vector<Plane>& planes, const JobProgress& progress);

} // namespace dabble
