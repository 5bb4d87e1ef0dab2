#pragma once

#include "core/model/components/wiggle.h"

namespace dabble {

/// The furthest that a free part of the body bends at that speed.
inline double wiggleReach(const Wiggle& wiggle, double speed) {
    const double reach = wiggle.amplitude * speed;
    return wiggle.maxBend > 0 ? std::min(reach, wiggle.maxBend) : reach;
}

/// The fraction of `wiggleReach` that the stiffness curve allows, `share` of the way from nose to
/// tail.
inline double flexibilityAt(const Wiggle& wiggle, double share) {
    const std::vector<double>& curve = wiggle.stiffness;
    if (curve.empty())
        return 1;
    const double at = std::clamp(share, 0.0, 1.0) * static_cast<double>(curve.size() - 1);
    const auto before = static_cast<std::size_t>(at);
    const double after = curve[std::min(before + 1, curve.size() - 1)];
    return 1 - curve[before] - (after - curve[before]) * (at - static_cast<double>(before));
}

/// The body's leftward offset at `along` units from its centre towards its nose. The wave stays
/// still in the water, so on the body it runs tailward.
inline double wiggleOffset(const Wiggle& wiggle, double distance, double speed, double along,
                           double bodyLength = 1) {
    return portable::sin((distance + along) * wiggle.period) * wiggleReach(wiggle, speed) *
           flexibilityAt(wiggle, 0.5 - along / bodyLength);
}

/// The unit vector from centre to nose, on an entity that is neither turned nor mirrored.
inline Vec2 noseOf(const Wiggle& wiggle) {
    return std::array{Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0),
                      Vec2(0, -1)}[static_cast<std::size_t>(wiggle.axis)];
}

/// The length from nose to tail, on an entity of that size.
inline double bodyLengthOf(const Wiggle& wiggle, Vec2 size) {
    return std::abs(dot(noseOf(wiggle), size));
}

} // namespace dabble
