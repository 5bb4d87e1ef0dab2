#pragma once

namespace dabble {

/// Through the C interface: a rollback's saves and restores, and the live link in a large level.
void benchHost();

} // namespace dabble
