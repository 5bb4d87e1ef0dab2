#pragma once

// Where things lie in the game's picture, in pixels right and down. The sim needs that to know what
// the pointer is over, and the renderer draws by it.

#include "core/sim/cast.h"

namespace dabble {

/// How far across and down the picture an anchor is, from 0 to 1. The middle for one in the world.
Vec2 sharesOf(Anchor anchor);

/// The top left of something of `size` that is fixed to the screen.
Vec2 cornerOnScreen(const Settings& settings, Anchor anchor, Vec2 margin, Vec2 size);

/// The same for a part of an entity, with any anchor. In the world it is from the entity's centre.
/// `padding` is the room for a panel round it.
Vec2 cornerOf(const Cast& cast, std::size_t index, Anchor anchor, Vec2 margin, Vec2 size,
              Vec2 padding);

/// The room that the entity's panel takes round its menu, or else its text, or else its gauge.
inline Vec2 paddingOf(const Entity& entity) {
    return entity.panel && entity.panel->fits ? entity.panel->padding : Vec2();
}

/// The pixel that shows a place in the world. Unless `isZoomed`, as if the camera had no zoom.
Vec2 pixelOf(const Cast& cast, const SimState& state, Vec2 world, bool isZoomed);

/// Where the pointer is, or where it went down if it did so in this step.
Vec2 pointerPixelOf(const Cast& cast, const SimState& state, bool isZoomed);

/// Notes where the pointer is in the picture, and returns whether it has moved there.
bool followPointer(const Cast& cast, SimState& state);

/// Whether the pointer went down in this step. A designer's click that selects does not count.
inline bool isClicked(const SimState& state) {
    return state.pointer.pressed && (state.input.bits & Input::staying) == 0;
}

} // namespace dabble
