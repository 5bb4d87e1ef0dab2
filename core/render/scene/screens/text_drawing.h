#pragma once

#include "core/model/text/text_layout.h"
#include "core/render/scene/draw_list.h"

namespace dabble {

struct TextStyle {
    Color color = white;
    Color outline{};
    double align = 0; ///< 0 is left and 1 is right.
    double z = 0;
    double bytes = 1e9; ///< How many bytes of the text are shown.
};

/// `corner` is the text's top left on the canvas.
void addText(DrawList& list, const TextLayout& text, Vec2 corner, const TextStyle& style);

} // namespace dabble
