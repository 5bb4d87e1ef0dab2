#pragma once

#include "core/render/frame_timer.h"
#include "core/render/raster/bloom_filter.h"
#include "core/render/raster/palette_lock.h"
#include "core/render/scene/entity_drawing.h"
#include "core/render/scene/lighting.h"
#include "core/render/scene/particle_drawing.h"
#include "core/render/scene/screens/hud_drawing.h"

namespace dabble {

class AutoTileCache;
class ReducedChunks;
class Workers;

/// The part of the picture that a game's own engine asks for. Its canvases are of the view's size.
struct HostView {
    DepthRange depths{};
    /// An entity to show alone with its descendants, in the level's light and on no ground.
    std::optional<std::size_t> only{};
    /// In order, the entities that are left out with their descendants.
    std::span<const std::size_t> omitted{};
    const Canvas* under = nullptr;   ///< Takes the place of the background.
    const Canvas* sprites = nullptr; ///< The host's own, which are lit and drawn first.
};

/// How an editor's or a host's view differs from the game's.
struct DrawOptions {
    std::optional<Vec2> centre{}; ///< In place of the camera's.
    std::span<const OnionSkin> onionSkins{};
    /// A power of two up to 64: game pixels per canvas pixel, in each direction.
    int reduction = 1;
    ColorHighlight highlight{}; ///< Its palette must belong to the cast's project.
    /// The id of an entity to show alone, with its descendants, on a plain ground.
    std::string_view solo{};
    std::span<const TrailGhost> trailGhosts{};
    HostView host{};
    const KeyLabels* keyLabels = nullptr; ///< Without them, keys are shown as on a US keyboard.
    bool zooms = false; ///< The world is scaled by the camera's zoom, about the canvas's centre.
    /// The id of an entity whose menu shows, even if it is not open.
    std::string_view previewed{};
    std::optional<std::size_t> soloEmitter{}; ///< Of the `solo` entity's emitters, only this shows.
};

/// Draws a level on the CPU, for the editor, the player and every export.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Threads take bands of rows, so any count gives the same pixels. By default there is one
    /// thread, and one for each core from the first frame with many particles.
    void setThreadCount(int count);
    FrameTimer& timer() { return m_timer; }
    /// The memory that drawing particles holds.
    std::size_t particleBytes() const { return m_particles.byteSize(); }

    /// Fills the canvas, whatever its size.
    void draw(const Cast& cast, const SimState& state, const Solids& solids, const Effects& effects,
              const DrawOptions& options, Canvas& canvas);

    // These two describe the last frame drawn, and are valid until its cast or effects change.
    /// Gives each pixel the light on it.
    void drawLightMap(Canvas& map) const;
    /// Gives each pixel the place, as y << 16 | x, whose colour refraction brings to it. Returns
    /// false, and leaves `map` alone, if nothing refracts.
    bool drawRefractionMap(Canvas& map);

private:
    /// Draws the game that lies under the pause level, into `m_frozen`.
    void drawFrozen(const Scene& scene, DrawOptions options, const Canvas& like);
    void drawScene(const Scene& scene, const DrawOptions& options, Canvas& canvas);
    void drawUnzoomed(const Scene& scene, const DrawOptions& options, HudPart hud, Canvas& canvas);
    void drawZoomed(const Scene& scene, const DrawOptions& options, Canvas& canvas);
    void listScene(const Scene& scene, const DrawOptions& options, HudPart hud,
                   const Canvas& canvas);
    void blitAll(const Scene& scene, const DrawOptions& options, Canvas& canvas);
    /// Fills the rows of one band with what lies behind the first step.
    void startBand(const HostView& host, Color background, bool isLit, Canvas& canvas, int first,
                   int end);
    /// Copies the rows that a step which refracts or reflects may read.
    void keepBelow(const DrawList::Step& step, const Canvas& canvas);
    /// Draws the steps, and the particles up to `depth`, over the rows of one band.
    void blitBand(std::span<const DrawList::Step> steps, std::uint64_t depth, Canvas& canvas,
                  int first, int end, int thread);
    void lockPalette(const Project& project, Canvas& canvas);
    /// Calls `job(firstRow, endRow, thread)` once for each band of the canvas.
    template <class Job> void forEachBand(const Canvas& canvas, Job job);

    DrawList m_list;
    std::span<const DrawList::Step> m_steps; ///< Those of the list that the view shows.
    ParticleDrawing m_particles;
    BloomFilter m_bloom;
    Lighting m_lighting;
    std::vector<PaletteLock> m_locks; ///< By thread.
    Canvas m_below;                   ///< What refraction reads.
    Canvas m_unzoomed;
    Canvas m_frozen;
    std::optional<Cast> m_frozenCast;
    Solids m_frozenSolids;
    std::shared_ptr<const Effects> m_frozenEffects; ///< Tells one pause from the next.
    FrameTimer m_timer;
    int m_bandShift = 0;
    bool m_threadsChosen = false;
    std::unique_ptr<AutoTileCache> m_autoTiles;
    std::unique_ptr<ReducedChunks> m_reduced; ///< Only while the view is reduced.
    std::unique_ptr<Workers> m_workers;
};

} // namespace dabble
