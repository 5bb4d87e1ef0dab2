#pragma once

#include "core/model/assets/timeline.h"

namespace dabble {

/// Events and keys belong to their frames. This moves those of `after` that are as they were in
/// `before`, so that each stays at its share of its step. Where that step is gone, it goes to the
/// start of the next one.
void followSteps(const Sequence& before, Sequence& after);

} // namespace dabble
