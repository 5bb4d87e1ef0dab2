#pragma once

#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// Turns caustics and ripples into quads. It keeps its pictures from frame to frame.
class WaterDrawing {
public:
    void start() { m_used = 0; }
    void addCaustics(DrawList& list, const Scene& scene, std::size_t entity);
    void addRipples(DrawList& list, const Scene& scene, std::size_t entity);

private:
    struct Picture {
        std::vector<std::uint8_t> indices;
        std::array<std::uint32_t, maxPaletteColors> colors{};
        Texture texture;
    };

    /// The returned picture is valid until the next `start`.
    Picture& sparePicture(int width, int height);

    std::deque<Picture> m_pictures;
    std::size_t m_used = 0;
};

/// Each liquid's tint and surface line, with its waves.
void addLiquids(DrawList& list, const Scene& scene);

} // namespace dabble
