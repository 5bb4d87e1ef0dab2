#pragma once

#include "core/model/schema/record.h"

namespace dabble {

/// Data for a game's own code. It holds exactly one value, whose key is its type.
struct CustomProperty {
    DABBLE_RECORD(CustomProperty);
    DABBLE_PROPERTY(std::string, name, {}, "What the game calls it.", .required = true);
    DABBLE_PROPERTY(std::optional<std::string>, text, {}, "Its value, if that is text.");
    DABBLE_PROPERTY(std::optional<double>, number, {}, "Its value, if that is a number.",
                    .min = -1e300, .max = 1e300);
    DABBLE_PROPERTY(std::optional<int>, whole, {}, "Its value, if that is a whole number.",
                    .min = -2147483648.0, .max = 2147483647);
    DABBLE_PROPERTY(std::optional<bool>, flag, {}, "Its value, if that is true or false.");
    DABBLE_PROPERTY(std::optional<Color>, color, {}, "Its value, if that is a colour.");
    DABBLE_PROPERTY(std::optional<Vec2>, point, {}, "Its value, if that is a place.",
                    .unit = Unit::Length);
    DABBLE_PROPERTY(std::optional<std::string>, file, {}, "Its value, if that is a file's path.");
    DABBLE_PROPERTY(std::optional<std::string>, entity, {}, "Its value, if that is an entity's id.",
                    .refers = Refers::Entity, .typed = true);
    DABBLE_PROPERTY(std::string, tiledType, {},
                    "Tiled's types for the classes and lists that hold it, and then for itself, "
                    "between slashes. A list is [].",
                    .hidden = true, .editorOnly = true);

    bool holdsOneValue() const {
        const std::array held = {text.has_value(), number.has_value(), whole.has_value(),
                                 flag.has_value(), color.has_value(),  point.has_value(),
                                 file.has_value(), entity.has_value()};
        return std::count(held.begin(), held.end(), true) == 1;
    }
};

using CustomProperties = std::vector<CustomProperty>;

enum class OutlineShape : std::uint8_t { Point, Ellipse, Polygon, Polyline };

constexpr auto choicesOf(OutlineShape /*tag*/) {
    return std::array{"point", "ellipse", "polygon", "polyline"};
}

struct Outline {
    DABBLE_RECORD(Outline);
    DABBLE_PROPERTY(OutlineShape, shape, OutlineShape::Point, "An ellipse fills the entity's size.",
                    .required = true);
    DABBLE_PROPERTY(std::vector<Vec2>, points, {}, "Corners, from the entity's centre.",
                    .unit = Unit::Length);
};

} // namespace dabble
