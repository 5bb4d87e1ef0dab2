#pragma once

// The text, gauges, menus and panels that entities fix to the screen.

#include "core/sim/cast.h"

namespace dabble {

struct ScreenPart {
    std::size_t entity = 0;
    Box box; ///< Where in the world the viewport draws it.
};

/// From back to front. The menu of the entity `previewed` counts even while it is closed.
std::vector<ScreenPart> screenPartsOf(const Cast& cast, const SimState& state,
                                      const std::string& previewed);

/// Whether all that shows of the entity is fixed to the screen.
bool isOnlyOnScreen(const Entity& entity);

/// Whether the entity's size means anything, so that it needs handles.
inline bool hasOwnBox(const Entity& entity) {
    return !isOnlyOnScreen(entity) || !entity.rules.empty() ||
           (entity.text && entity.text->wraps) ||
           (entity.panel && isOnScreen(entity.panel->anchor));
}

/// Changes the margins, so that the parts move by `pixels`, right and up.
void moveOnScreen(Entity& entity, Vec2 pixels);

} // namespace dabble
