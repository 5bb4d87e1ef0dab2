#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Where an entity's sprite lies in the world.
struct PicturePose {
    Box box;
    bool mirrored = false; ///< The frame is drawn from right to left.

    /// `body` is the entity's own box.
    PicturePose(const Appearance& look, const Sprite& sprite, const Frame& frame, const Box& body,
                bool facesLeft, double pixelsPerUnit)
        : box(body) {
        // Art for several directions shows the heading itself.
        const bool turns = sprite.directions == Directions::One;
        facesLeft = turns && facesLeft;
        mirrored = facesLeft != look.flip;
        box.rotation = turns ? box.rotation : 0;
        if (look.fit == Fit::Natural)
            box.size = Vec2(frame.width, frame.height) / pixelsPerUnit;
        box.size = {box.size.x * look.scale.x, box.size.y * look.scale.y};
        Vec2 offset = look.offset;
        if (frame.pivot && look.fit != Fit::Tile && look.fit != Fit::NineSlice)
            offset += Vec2((0.5 - frame.pivot->x / frame.width) * (look.flip ? -1 : 1) * box.size.x,
                           (frame.pivot->y / frame.height - 0.5) * box.size.y);
        box.centre = box.toWorld(mirroredIf(facesLeft, offset));
    }

    /// Where a box or a point of the frame lies.
    Box placeOf(const Frame& frame, const FrameBox& part) const {
        const Vec2 pixel(box.size.x / frame.width, box.size.y / frame.height);
        const Vec2 middle = part.position + (part.size - Vec2(frame.width, frame.height)) / 2;
        return {box.toWorld(mirroredIf(mirrored, {middle.x * pixel.x, -middle.y * pixel.y})),
                {part.size.x * pixel.x, part.size.y * pixel.y},
                box.rotation};
    }
};

} // namespace dabble
