#pragma once

#include "core/model/assets/timeline.h"

namespace dabble {

/// For each of a merge's three sides, its frames' numbers in the result. One that is gone has -1.
struct FrameNumbering {
    std::vector<int> ours;
    std::vector<int> last;
    std::vector<int> fresh;
};

/// Lays what the artist changed between `last` and `fresh` over `ours`.
std::vector<Sequence> mergeSequences(std::vector<Sequence> ours, std::vector<Sequence> last,
                                     std::vector<Sequence> fresh, const FrameNumbering& numbers);

} // namespace dabble
