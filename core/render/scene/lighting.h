#pragma once

#include "core/render/raster/light_kernels.h"
#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// One frame's point lights. Different rows may be worked on at once.
class Lighting {
public:
    /// Collects the lights, and sets the list's ambient colour: white if a light map is used.
    /// Unless `inLevel`, the light is white, and only what the scene shows adds to it.
    void start(const Scene& scene, DrawList& list, bool inLevel);
    Color ambient() const { return m_ambient; }
    /// The light on each pixel. Null if the frame needs only the ambient light.
    const Canvas* map() const { return m_mapped ? &m_map : nullptr; }

    void drawMap(int firstRow, int endRow);
    /// Adds the lights' glow, which is in front of everything not fixed to the screen.
    void addGlow(Canvas& canvas, int firstRow, int endRow) const;

private:
    std::vector<PointLight> m_pointLights;
    std::vector<PointLight> m_glows;
    Canvas m_map;
    Color m_ambient;
    bool m_mapped = false;
};

} // namespace dabble
