#pragma once

#include "core/game/run.h"

namespace dabble::playtest {

/// Whether the test expects something to happen, which a new route could then lead to.
bool hasEndToReach(const Replay& test);

/// `test` with new input that meets all of its expectations. None if the playtester finishes, or is
/// cancelled, before it finds any.
std::optional<Replay> findNewRoute(const Project& project, const Replay& test, int threads,
                                   const CancelToken& cancelToken = {});

} // namespace dabble::playtest
