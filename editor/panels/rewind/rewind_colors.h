#pragma once

// The colours and words that the scrub bar, the trails and the plots share.

#include "core/sim/events.h"
#include "editor/widgets/style.h"

namespace dabble {

/// From violet for a sweep's first value, through green, to orange for its last.
inline QColor sweepColor(std::size_t index, std::size_t count) {
    const auto share =
        static_cast<float>(index) / static_cast<float>(std::max<std::size_t>(count, 2) - 1);
    return QColor::fromHsvF(0.76F - 0.7F * share, 0.62F, 1);
}

inline double secondsIn(std::int64_t ticks) {
    return static_cast<double>(ticks) * secondsPerTick;
}

} // namespace dabble
