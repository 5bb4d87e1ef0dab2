#pragma once

#include "core/sim/cast.h"

namespace dabble {

struct GaugeState {
    static constexpr std::string_view component = "gauge";

    double value = 0; ///< What its expression gave in the last step.

    bool operator==(const GaugeState&) const = default;
};

struct GaugeReading {
    double value = 0;
    double most = 1; ///< The value at which it is full. For a row of icons, their number.
};

/// None if it shows the health or breath of nobody, in a level that has players.
std::optional<GaugeReading> readingOf(const Cast& cast, const SimState& state, std::size_t index);

} // namespace dabble
