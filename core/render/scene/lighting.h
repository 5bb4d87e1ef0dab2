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
    void start(const Scene& scene, DrawList& list, bool inLevel, int threads);
    Color ambient() const { return m_ambient; }
    /// The light on each pixel. Null if the frame needs only the ambient light.
    const Canvas* map() const { return m_mapped ? &m_map : nullptr; }

    /// Whether `drawMaps` has anything to do.
    bool hasMaps() const { return m_mapped || m_firstGlowRow < m_endGlowRow; }
    void drawMaps(int firstRow, int endRow, int thread);
    /// Adds the lights' glow, which is in front of everything not fixed to the screen.
    void addGlow(Canvas& canvas, int firstRow, int endRow) const;

private:
    struct Lamp {
        PointLight light;
        int firstRow = 0;
        int endRow = 0;
        // Its part of `m_shadows`, and how many points it shines from
        std::size_t firstShadow = 0;
        std::size_t shadowCount = 0;
        int planes = 1;
    };

    /// `origin` is the world's, on the canvas.
    void findShadows(const Scene& scene, std::size_t entity, Vec2 origin, double scale, Lamp& lamp);

    std::vector<Lamp> m_lamps;
    std::vector<Shadow> m_shadows;
    std::vector<WallEdge> m_edges;
    std::vector<ShadowMask> m_masks; ///< By thread.
    Canvas m_map;
    Canvas m_glows; ///< Only the rows that have any are up to date.
    int m_firstGlowRow = 0;
    int m_endGlowRow = 0;
    Color m_ambient;
    bool m_mapped = false;
};

} // namespace dabble
