#pragma once

namespace dabble {

/// Trails, seeking and solving in a ten-minute run.
void benchRewind();

/// The memory that every sample's history takes in a run that has reached its budget.
void benchHistory();

} // namespace dabble
