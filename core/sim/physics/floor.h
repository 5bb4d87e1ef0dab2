#pragma once

#include "core/model/components/surface.h"

namespace dabble {

/// What a `Surface` does at one place.
struct Floor {
    double slide = 0;  ///< How far a player at foot speed slides. 0 on firm ground.
    Vec2 belt{};       ///< A conveyor's velocity.
    double spring = 0; ///< How high it throws.

    bool operator==(const Floor&) const = default;

    /// `right` is where the surface's own right points.
    static Floor of(const Surface& surface, Vec2 right) {
        if (surface.kind == SurfaceKind::Conveyor)
            return {.belt = right * surface.speed};
        return surface.kind == SurfaceKind::Ice ? Floor{.slide = surface.slideDistance}
                                                : Floor{.spring = surface.height};
    }

    /// The belt's speed along a face with this normal, to the right as seen from above that face.
    double beltSpeed(Vec2 normal) const {
        const double along = cross(belt, normal);
        return std::abs(along) < 0.1 * length(belt) ? 0 : std::copysign(length(belt), along);
    }
};

} // namespace dabble
