#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// An indexed picture that is painted anew for each frame.
struct WaterPicture {
    std::vector<std::uint8_t> indices;
    std::array<std::uint32_t, maxPaletteColors> colors{};
    Texture texture;

    void resize(int width, int height);
};

/// Paints a liquid that is no plain box, with its waves, streams, streaks and caustics, and adds it
/// to the list. `picture` must last until the list has been drawn.
void addShapedLiquid(DrawList& list, const Scene& scene, const Waters::Water& surface,
                     WaterPicture& picture);

} // namespace dabble
