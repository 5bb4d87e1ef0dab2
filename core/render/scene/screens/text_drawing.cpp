#include "core/render/scene/screens/text_drawing.h"

#include "core/model/text/pixel_font.h"
#include "core/render/raster/colors.h"

namespace dabble {

void addText(DrawList& list, const TextLayout& text, Vec2 corner, const TextStyle& style) {
    static const Palette plainColors{.colors = {Color(), white}};
    const Sprite& font = text.font();
    const Palette* palette =
        &font == &pixelFont() ? &plainColors : paletteFor(text.project(), font, {});
    const int scale = text.scale();
    for (const bool rim : {true, false}) {
        for (const TextLayout::Letter& letter : text.letters()) {
            const Frame& frame = font.frames[letter.frame];
            const Vec2 at = corner + text.placeOf(letter, style.align);
            const Color color = rim ? style.outline : style.color;
            if (color.a == 0 || static_cast<double>(letter.byte) >= style.bytes ||
                at.x > list.size().x || at.y > list.size().y || at.x < -frame.width * scale ||
                at.y < -frame.height * scale)
                continue;
            DrawQuad quad;
            quad.width = frame.width * scale;
            quad.height = frame.height * scale;
            quad.tint = premultiplied(color);
            quad.texture = list.addTexture(font, letter.frame, palette);
            for (int place = 0; place < 9; ++place) {
                quad.left = static_cast<int>(at.x) + (place % 3 - 1) * scale;
                quad.top = static_cast<int>(at.y) + (place / 3 - 1) * scale;
                if ((place != 4) == rim)
                    list.add(quad, style.z);
            }
        }
    }
}

} // namespace dabble
