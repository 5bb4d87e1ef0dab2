#pragma once

namespace dabble {

/// Waits for every `JobLane` and calls what is to be done after its work, in the order in which the
/// work was asked for, until none has any. What follows then does not depend on timing.
void finishAllJobs();

} // namespace dabble
