#pragma once

#include "core/model/assets/image.h"
#include "core/model/schema/record.h"

namespace dabble {

/// A named place in one frame, such as a hitbox or a hand. A box of no size is a point.
struct FrameBox {
    DABBLE_RECORD(FrameBox);
    DABBLE_PROPERTY(std::string, name, {}, "The same in each frame that has it.", .required = true);
    DABBLE_PROPERTY(Vec2, position, {}, "Its top left, right and down from the frame's.",
                    .unit = Unit::Pixels, .min = -maxImageSide, .max = maxImageSide, .step = 0.5,
                    .required = true);
    DABBLE_PROPERTY(Vec2, size, {}, "Its width and height. A point has none.", .unit = Unit::Pixels,
                    .min = 0, .max = maxImageSide, .step = 0.5);

    bool isPoint() const { return size.x == 0 || size.y == 0; }
};

/// A rectangle of a sprite's image.
struct Frame {
    DABBLE_RECORD(Frame);
    DABBLE_PROPERTY(int, x, 0, "From the left.", .unit = Unit::Pixels, .min = 0,
                    .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, y, 0, "From the top.", .unit = Unit::Pixels, .min = 0, .max = maxImageSide,
                    .required = true);
    DABBLE_PROPERTY(int, width, 1, "Its width.", .unit = Unit::Pixels, .min = 1,
                    .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(int, height, 1, "Its height.", .unit = Unit::Pixels, .min = 1,
                    .max = maxImageSide, .required = true);
    DABBLE_PROPERTY(std::optional<Vec2>, pivot, {},
                    "The point that lies on the entity's centre, right and down from the frame's "
                    "top left. Without one, its middle.",
                    .unit = Unit::Pixels, .min = -maxImageSide, .max = maxImageSide, .step = 0.5);
    DABBLE_PROPERTY(std::vector<FrameBox>, boxes, {}, "Its named boxes and points.");

    /// Null if this frame has no box or point of that name.
    const FrameBox* findBox(std::string_view name) const {
        for (const FrameBox& box : boxes)
            if (box.name == name)
                return &box;
        return nullptr;
    }
};

} // namespace dabble
