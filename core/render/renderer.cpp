#include "core/render/renderer.h"

#include "core/render/raster/colors.h"
#include "core/render/raster/workers.h"
#include "core/render/scene/effects/distortion_drawing.h"
#include "core/render/scene/tiles/auto_tile_cache.h"
#include "core/render/scene/tiles/layer_drawing.h"
#include "core/render/scene/tiles/reduced_chunks.h"
#include "core/render/scene/water/water_drawing.h"
#include "core/sim/animation/timelines.h"
#include "core/sim/rhythm/beat.h"

#include <atomic>
#include <numeric>

namespace dabble {

namespace {

constexpr Color soloGround(0x20242cff);

bool hasBackground(const HostView& host) {
    return host.depths.back == 0 && !host.only;
}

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

void Renderer::draw(const Cast& cast, const SimState& state, const Solids& solids,
                    const Effects& effects, const DrawOptions& options, Canvas& canvas) {
    constexpr std::size_t manyParticles = 10'000;
    constexpr int manyPixels = 400'000;
    constexpr unsigned mostThreads = 8;
    if (!m_threadsChosen &&
        (effects.particleCount() > manyParticles || canvas.width() * canvas.height() > manyPixels))
        setThreadCount(
            static_cast<int>(std::min(std::thread::hardware_concurrency(), mostThreads)));

    const HostView& host = options.host;
    const Scene scene{cast,
                      state,
                      solids,
                      effects,
                      host.only ? host.only : cast.indexOf(options.solo),
                      host.omitted,
                      options.keyLabels ? *options.keyLabels : KeyLabels(),
                      cast.indexOf(options.previewed),
                      options.soloEmitter};
    if (effects.frozen() && !state.paused.empty() && cast.level().background.a < 255 &&
        !scene.solo && host.depths.back == 0) {
        drawFrozen(scene, options, canvas);
        DrawOptions over = options;
        over.host.under = over.host.sprites = nullptr;
        drawScene(scene, over, canvas);
        blit(m_frozen, 0, canvas.height(), {.width = canvas.width(), .height = canvas.height()},
             textureOf(canvas), {});
        std::copy(m_frozen.row(0), m_frozen.row(canvas.height()), canvas.row(0));
    } else {
        m_frozenCast.reset();
        m_frozenEffects.reset();
        drawScene(scene, options, canvas);
    }

    // The lock needs the finished picture.
    const FrameTimer::Lap lap(m_timer, FramePart::Blits);
    const bool isFinished =
        host.depths.front == DepthRange().front && (host.under || hasBackground(host));
    if (!options.highlight.palette && isFinished)
        lockPalette(cast.project(), canvas);
}

void Renderer::drawFrozen(const Scene& scene, DrawOptions options, const Canvas& like) {
    const auto& [project, state] = scene.state.paused.front();
    if (std::exchange(m_frozenEffects, scene.effects.frozen()) != scene.effects.frozen()) {
        m_frozenCast.emplace(project, state.levelState.level, state.levelState.overrides);
        m_frozenCast->setAnimatedValues(animatedValuesAt(*m_frozenCast, state));
        m_frozenSolids = Solids(*m_frozenCast, state);
    }
    if (options.centre)
        *options.centre += state.levelState.camera.centre - scene.state.levelState.camera.centre;
    options.onionSkins = {};
    options.trailGhosts = {};
    options.host = {.under = options.host.under, .sprites = options.host.sprites};
    m_frozen.resize(like.width(), like.height());
    drawScene({.cast = *m_frozenCast,
               .state = state,
               .solids = m_frozenSolids,
               .effects = *m_frozenEffects,
               .keyLabels = scene.keyLabels},
              options, m_frozen);
}

void Renderer::drawScene(const Scene& scene, const DrawOptions& options, Canvas& canvas) {
    if (options.zooms && scene.state.levelState.camera.zoom != 1 && !scene.solo)
        drawZoomed(scene, options, canvas);
    else
        drawUnzoomed(scene, options, HudPart::All, canvas);
}

/// Draws the world at its own scale and enlarges that, so that all its pixels stay alike.
void Renderer::drawZoomed(const Scene& scene, const DrawOptions& options, Canvas& canvas) {
    const double zoom = scene.state.levelState.camera.zoom;
    const auto sideFor = [zoom](int side) {
        return 2 * static_cast<int>(std::ceil(side / zoom / 2)) + 2;
    };
    m_unzoomed.resize(sideFor(canvas.width()), sideFor(canvas.height()));
    drawUnzoomed(scene, options, HudPart::World, m_unzoomed);

    const FrameTimer::Lap lap(m_timer, FramePart::Blits);
    const auto sourceOf = [zoom](int at, int side, int sourceSide) {
        const int source = sourceSide / 2 +
                           static_cast<int>(std::floor((at + 0.5 - std::ceil(side / 2.0)) / zoom));
        return std::clamp(source, 0, sourceSide - 1);
    };
    std::vector<int> columns(static_cast<std::size_t>(canvas.width()));
    for (std::size_t x = 0; x < columns.size(); ++x)
        columns[x] = sourceOf(static_cast<int>(x), canvas.width(), m_unzoomed.width());
    for (int y = 0; y < canvas.height(); ++y) {
        const std::uint32_t* from =
            m_unzoomed.row(sourceOf(y, canvas.height(), m_unzoomed.height()));
        std::transform(columns.begin(), columns.end(), canvas.row(y),
                       [from](int x) { return from[x]; });
    }

    const Vec2 centre = options.centre.value_or(cameraCentre(scene.cast, scene.state));
    m_list.clear(
        {centre, scene.cast.project().settings.pixelsPerUnit, canvas.width(), canvas.height()},
        canvas.width(), canvas.height());
    addHud(m_list, scene, HudPart::Screen);
    m_list.finish();
    m_steps = m_list.steps();
    for (const DrawList::Step& step : m_steps)
        m_list.draw(step, canvas, 0, canvas.height(), {});
}

void Renderer::drawUnzoomed(const Scene& scene, const DrawOptions& options, HudPart hud,
                            Canvas& canvas) {
    const HostView& host = options.host;
    m_bandShift = bandShiftFor(canvas, m_workers->count());
    listScene(scene, options, hud, canvas);
    if (m_lighting.hasMaps()) {
        const FrameTimer::Lap lap(m_timer, FramePart::Lights);
        forEachBand(canvas, [this](int first, int end, int thread) {
            m_lighting.drawMaps(first, end, thread);
        });
    }
    {
        const FrameTimer::Lap lap(m_timer, FramePart::Particles);
        m_particles.start(scene, m_list, host.depths, m_lighting.map(), m_bandShift,
                          m_workers->count());
        m_workers->run([this](int share) { m_particles.binParticles(share); });
        m_workers->run([this](int share) { m_particles.arrange(share); });
    }
    const FrameTimer::Lap lap(m_timer, FramePart::Blits);
    blitAll(scene, options, canvas);
}

void Renderer::listScene(const Scene& scene, const DrawOptions& options, HudPart hud,
                         const Canvas& canvas) {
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
    m_lighting.start(scene, m_list, !scene.solo || options.host.only, m_workers->count());
    m_list.useLight(1);
    if (!m_autoTiles)
        m_autoTiles = std::make_unique<AutoTileCache>();
    if (!scene.solo)
        addLayers(m_list, cast, state.tick, m_list.ambient(), *m_autoTiles, m_reduced.get());
    for (const OnionSkin& onionSkin : options.onionSkins)
        addOnionSkin(m_list, onionSkin);
    for (const TrailGhost& trailGhost : options.trailGhosts)
        addTrailGhost(m_list, scene, trailGhost);
    addEntities(m_list, scene);
    m_list.coverParticles();
    addLiquids(m_list, scene);
    addDistortions(m_list, scene);
    m_list.useLight(0);
    if (!scene.solo || options.host.only)
        addHud(m_list, scene, hud);
    m_list.finish();
    const std::span<const DrawList::Step> all = m_list.steps();
    const auto firstFrom = [&](std::uint64_t depth) {
        return std::partition_point(all.begin(), all.end(),
                                    [=](const DrawList::Step& step) { return step.depth < depth; });
    };
    const auto [back, front] = options.host.depths;
    m_steps = {firstFrom(back), firstFrom(std::max(back, front))};
}

void Renderer::blitBand(std::span<const DrawList::Step> steps, std::uint64_t depth, Canvas& canvas,
                        int first, int end, int thread) {
    const int band = first >> m_bandShift;
    for (const DrawList::Step& step : steps) {
        if (step.firstRow >= end || step.endRow <= first)
            continue;
        m_particles.drawBehind(step.depth, &canvas, band, thread);
        m_list.draw(step, canvas, first, end, {m_lighting.map(), &m_below});
    }
    m_particles.drawBehind(depth, &canvas, band, thread);
}

void Renderer::startBand(const HostView& host, Color background, bool isLit, Canvas& canvas,
                         int first, int end) {
    if (host.under)
        std::copy(host.under->row(first), host.under->row(end), canvas.row(first));
    else
        std::fill(canvas.row(first), canvas.row(end), isLit ? 0 : premultiplied(background));
    if (!host.under && isLit)
        blit(canvas, first, end,
             {.width = canvas.width(),
              .height = canvas.height(),
              .tint = tintOf(background, 1, m_list.ambient(), 1),
              .tiled = true,
              .lit = 255},
             {.colors = &whiteTexel}, {}, {m_lighting.map()});
    if (host.sprites)
        blit(canvas, first, end, {.tint = tintOf(white, 1, m_list.ambient(), 1), .lit = 255},
             textureOf(*host.sprites), {}, {m_lighting.map()});
    m_particles.drawBehind(host.depths.back, nullptr, first >> m_bandShift, 0);
}

void Renderer::keepBelow(const DrawList::Step& step, const Canvas& canvas) {
    m_below.resize(canvas.width(), canvas.height());
    const int top = std::clamp(step.reflects ? 2 * step.firstRow - step.endRow
                                             : step.firstRow - furthestRefraction,
                               0, canvas.height());
    const int bottom = std::clamp(step.endRow + furthestRefraction, top, canvas.height());
    std::copy(canvas.row(top), canvas.row(bottom), m_below.row(top));
}

/// Refraction, reflection and bloom read other bands, so all that is below them must be drawn
/// first.
void Renderer::blitAll(const Scene& scene, const DrawOptions& options, Canvas& canvas) {
    const Level& level = scene.cast.level();
    const HostView& host = options.host;
    const Color ground = scene.solo ? soloGround : level.background;
    const Color background = hasBackground(host) ? ground : Color();
    const DrawList::Step* from = m_steps.data();
    const DrawList::Step* const last = from + m_steps.size();
    const std::uint64_t screenDepth = depthOf(level.layers.size(), orderedBits(screenZ));
    const auto* screen = std::partition_point(
        from, last, [&](const DrawList::Step& step) { return step.depth < screenDepth; });
    const bool glows = host.depths.back <= screenDepth && screenDepth < host.depths.front;

    const bool blooms = glows && level.bloom.strength > 0 && !options.highlight.palette &&
                        (host.under || hasBackground(host));
    if (blooms)
        m_bloom.start(level.bloom, canvas, options.reduction);

    for (bool fresh = true;; fresh = false) {
        const auto* to = std::find_if(from + (fresh ? 0 : 1), screen,
                                      [](const DrawList::Step& step) { return step.readsBelow(); });
        const std::uint64_t depth =
            to == screen ? std::min(screenDepth, host.depths.front) : to->depth;
        forEachBand(canvas, [&](int first, int end, int thread) {
            if (fresh)
                startBand(host, background, level.litBackground && !scene.solo, canvas, first, end);
            blitBand({from, to}, depth, canvas, first, end, thread);
            if (to != screen)
                return;
            if (glows)
                m_lighting.addGlow(canvas, first, end);
            if (blooms)
                m_bloom.collect(canvas, first, end);
            else
                blitBand({screen, last}, host.depths.front, canvas, first, end, thread);
        });
        if (to == screen)
            break;
        keepBelow(*to, canvas);
        from = to;
    }
    if (!blooms)
        return;
    m_bloom.blur();
    forEachBand(canvas, [&](int first, int end, int thread) {
        m_bloom.addTo(canvas, first, end);
        blitBand({screen, last}, host.depths.front, canvas, first, end, thread);
    });
}

void Renderer::drawLightMap(Canvas& map) const {
    if (m_lighting.map()) {
        map = *m_lighting.map();
        return;
    }
    map.resize(static_cast<int>(m_list.size().x), static_cast<int>(m_list.size().y));
    std::fill(map.row(0), map.row(map.height()), m_lighting.ambient().argb() | 0xff000000);
}

bool Renderer::drawRefractionMap(Canvas& map) {
    bool any = false;
    for (const DrawList::Step& step : m_steps) {
        if (!step.refracts)
            continue;
        if (!std::exchange(any, true)) {
            map.resize(static_cast<int>(m_list.size().x), static_cast<int>(m_list.size().y));
            for (int y = 0; y < map.height(); ++y)
                std::iota(map.row(y), map.row(y) + map.width(),
                          static_cast<std::uint32_t>(y) << 16);
        }
        keepBelow(step, map);
        m_list.draw(step, map, 0, map.height(), {nullptr, &m_below});
    }
    return any;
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
