#include "core/render/renderer.h"

#include "core/render/raster/colors.h"
#include "core/render/raster/workers.h"
#include "core/render/scene/depth_order.h"
#include "core/render/scene/hud_drawing.h"
#include "core/render/scene/layer_drawing.h"
#include "core/render/scene/reduced_chunks.h"
#include "core/sim/rhythm/beat.h"

#include <atomic>

namespace dabble {

namespace {

constexpr Color soloGround(0x20242cff);

/// A band is 2 to this power of rows: few enough to fit a core's cache and keep all threads busy.
int bandShiftFor(const Canvas& canvas, int threads) {
    constexpr int mostPixels = 96 * 1024;
    constexpr int bandsPerThread = 4;
    int shift = 8;
    while (shift > 3 && (canvas.width() << shift > mostPixels ||
                         (threads > 1 && canvas.height() >> shift < threads * bandsPerThread)))
        --shift;
    return shift;
}

} // namespace

Renderer::Renderer() : m_workers(std::make_unique<Workers>(1)) {}
Renderer::~Renderer() = default;

void Renderer::setThreadCount(int count) {
    m_workers = std::make_unique<Workers>(count);
    m_threadsChosen = true;
}

template <class Job> void Renderer::forEachBand(const Canvas& canvas, Job job) {
    const int rows = 1 << m_bandShift;
    std::atomic<int> next = 0;
    const auto work = [&](int thread) {
        for (int first = next.fetch_add(rows); first < canvas.height();
             first = next.fetch_add(rows))
            job(first, std::min(first + rows, canvas.height()), thread);
    };
    m_workers->run(std::cref(work));
}

void Renderer::draw(const Cast& cast, const SimState& state, const Effects& effects,
                    const DrawOptions& options, Canvas& canvas) {
    constexpr std::size_t manyParticles = 10'000;
    constexpr int manyPixels = 400'000;
    constexpr unsigned mostThreads = 8;
    if (!m_threadsChosen &&
        (effects.particleCount() > manyParticles || canvas.width() * canvas.height() > manyPixels))
        setThreadCount(
            static_cast<int>(std::min(std::thread::hardware_concurrency(), mostThreads)));
    m_bandShift = bandShiftFor(canvas, m_workers->count());

    const Scene scene{cast, state, effects, cast.indexOf(options.solo)};
    listScene(scene, options, canvas);
    if (m_lighting.map()) {
        const FrameTimer::Lap lap(m_timer, FramePart::Lights);
        forEachBand(canvas, [this](int first, int end, int) { m_lighting.drawMap(first, end); });
    }
    {
        const FrameTimer::Lap lap(m_timer, FramePart::Particles);
        m_particles.start(scene, m_list, m_lighting.map(), m_bandShift, m_workers->count());
        m_workers->run([this](int share) { m_particles.binParticles(share); });
        m_workers->run([this](int share) { m_particles.arrange(share); });
    }
    const FrameTimer::Lap lap(m_timer, FramePart::Blits);
    blitAll(scene, canvas);
    if (!options.highlight.palette)
        lockPalette(cast.project(), canvas);
}

void Renderer::listScene(const Scene& scene, const DrawOptions& options, const Canvas& canvas) {
    const FrameTimer::Lap lap(m_timer, FramePart::Scene);
    const Cast& cast = scene.cast;
    const SimState& state = scene.state;
    const Vec2 centre = options.centre.value_or(cameraCentre(cast, state));
    const Projection projection(centre, cast.project().settings.pixelsPerUnit / options.reduction,
                                canvas.width(), canvas.height());
    m_list.clear(projection, canvas.width(), canvas.height(), options.reduction);
    m_list.colors().start(paletteTimeOf(cast, state), options.highlight);
    m_list.setLayers(layerLooks(cast, centre, options.reduction));
    if (options.reduction == 1)
        m_reduced.reset();
    else if (!m_reduced)
        m_reduced = std::make_unique<ReducedChunks>();
    if (m_reduced)
        m_reduced->start(cast.project(), options.highlight);
    m_lighting.start(scene, m_list, scene.solo ? white : cast.level().ambient);
    m_water.start();
    m_list.useLight(1);
    if (!scene.solo)
        addLayers(m_list, cast, state.tick, m_list.ambient(), m_reduced.get());
    for (const OnionSkin& onionSkin : options.onionSkins)
        addOnionSkin(m_list, onionSkin);
    for (const TrailGhost& trailGhost : options.trailGhosts)
        addTrailGhost(m_list, scene, trailGhost);
    addEntities(m_list, scene, m_water);
    m_list.coverParticles();
    addLiquids(m_list, scene);
    m_list.useLight(0);
    if (!scene.solo)
        addHud(m_list, cast, state);
    m_list.finish();
}

void Renderer::blitBand(std::span<const DrawList::Step> steps, std::uint64_t depth, Canvas& canvas,
                        int first, int end) {
    const int band = first >> m_bandShift;
    for (const DrawList::Step& step : steps) {
        if (step.firstRow >= end || step.endRow <= first)
            continue;
        m_particles.drawBehind(step.depth, canvas, band);
        m_list.draw(step, canvas, first, end, {m_lighting.map(), &m_below});
    }
    m_particles.drawBehind(depth, canvas, band);
}

/// A quad that refracts reads other bands, so all that is below it must be drawn first.
void Renderer::blitAll(const Scene& scene, Canvas& canvas) {
    const Level& level = scene.cast.level();
    const std::uint32_t background = premultiplied(scene.solo ? soloGround : level.background);
    const DrawList::Step* from = m_list.steps().data();
    const DrawList::Step* const last = from + m_list.steps().size();
    const std::uint64_t screenDepth = depthOf(level.layers.size(), orderedBits(screenZ));
    const auto* screen = std::partition_point(
        from, last, [&](const DrawList::Step& step) { return step.depth < screenDepth; });

    for (bool fresh = true;; fresh = false) {
        const auto* to = std::find_if(from + (fresh ? 0 : 1), screen,
                                      [](const DrawList::Step& step) { return step.refracts; });
        forEachBand(canvas, [&](int first, int end, int) {
            if (fresh)
                std::fill(canvas.row(first), canvas.row(end), background);
            blitBand({from, to}, to == screen ? screenDepth : to->depth, canvas, first, end);
            if (to != screen)
                return;
            m_lighting.addGlow(canvas, first, end);
            blitBand({screen, last}, UINT64_MAX, canvas, first, end);
        });
        if (to == screen)
            return;
        constexpr int furthestBend = 7;
        m_below.resize(canvas.width(), canvas.height());
        const int top = std::clamp(to->firstRow - furthestBend, 0, canvas.height());
        const int bottom = std::clamp(to->endRow + furthestBend, top, canvas.height());
        std::copy(canvas.row(top), canvas.row(bottom), m_below.row(top));
        from = to;
    }
}

void Renderer::lockPalette(const Project& project, Canvas& canvas) {
    const Palette* palette = findAsset(project.palettes, project.settings.lockPalette);
    if (!palette)
        return;
    m_locks.resize(static_cast<std::size_t>(m_workers->count()));
    for (PaletteLock& lock : m_locks)
        lock.setColors({m_list.colors().tableFor(palette), maxPaletteColors});
    forEachBand(canvas, [&](int first, int end, int thread) {
        m_locks[static_cast<std::size_t>(thread)].apply(canvas, first, end);
    });
}

} // namespace dabble
