#pragma once

#include "core/model/assets/timeline.h"

namespace dabble {

/// Lays what the artist changed between `last` and `fresh` over `ours`. `frameNumbers` gives each
/// old frame's new number, or -1 if it is gone.
std::vector<Sequence> mergeSequences(std::vector<Sequence> ours, std::vector<Sequence> last,
                                     const std::vector<Sequence>& fresh,
                                     const std::vector<int>& frameNumbers);

} // namespace dabble
