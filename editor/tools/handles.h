#pragma once

#include "editor/document/draft.h"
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
    std::vector<Vec2> guide{}; ///< A guide line to draw. Its first piece ends at the handle.
    QString caption{};
};

/// The handles of `entity`, whose current place in the game is `box`. Later handles lie on top.
std::vector<Handle> handlesOf(const Entity& entity, const Box& box, bool mirrored,
                              double unitsPerPoint, bool topDown = false,
                              const ChosenItems& chosen = {});

} // namespace dabble
