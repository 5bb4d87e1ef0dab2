#pragma once

#include "editor/tools/tool.h"

#include <QString>
#include <functional>

namespace dabble {

/// A point of a selected entity that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Resize, Rotate, Point, Insert, Area, Arrow };

    Kind kind = Kind::Point;
    Vec2 position;
    /// Changes the entity so that the handle goes to the pointer, on multiples of `snap`.
    std::function<void(Entity& entity, const Pointer& pointer, double snap)> drag;
    std::vector<Vec2> guide{}; ///< A line to draw with it.
    QString caption{};
};

/// `box` is where the entity is now. Later handles lie over earlier ones.
std::vector<Handle> handlesOf(const Entity& entity, const Box& box, bool mirrored,
                              double unitsPerPoint, bool topDown = false);

} // namespace dabble
