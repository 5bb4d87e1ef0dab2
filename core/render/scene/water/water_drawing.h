#pragma once

#include "core/render/scene/water/liquid_picture.h"

namespace dabble {

/// Turns liquids, caustics and ripples into quads. It keeps its pictures from frame to frame.
class WaterDrawing {
public:
    void start() { m_used = 0; }
    void addCaustics(DrawList& list, const Scene& scene, std::size_t entity);
    void addRipples(DrawList& list, const Scene& scene, std::size_t entity);
    /// Each liquid's tint and surface line, with its waves, foam and steam.
    void addLiquids(DrawList& list, const Scene& scene);

private:
    /// The returned picture is valid until the next `start`.
    WaterPicture& sparePicture(int width, int height);

    std::deque<WaterPicture> m_pictures;
    std::size_t m_used = 0;
};

} // namespace dabble
