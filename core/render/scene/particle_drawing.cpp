#include "core/render/scene/particle_drawing.h"

#include "core/render/raster/colors.h"

namespace dabble {
namespace {

std::size_t blocksOf(const ParticlePool& pool) {
    return (pool.size() + ParticleLooks::capacity - 1) / ParticleLooks::capacity;
}

/// Whether particles at `z` plus one of `offsets` could lie within `depths`.
bool mayReach(DepthRange depths, std::size_t layer, double z, Range offsets) {
    // Particles add the two in single precision.
    const double rounding = 1e-6 * (std::abs(z) + std::abs(offsets.min) + std::abs(offsets.max));
    const auto [lowest, highest] = std::minmax(offsets.min, offsets.max);
    return depthOf(layer, orderedBits(z + highest + rounding)) >= depths.back &&
           depthOf(layer, orderedBits(z + lowest - rounding)) < depths.front;
}

/// A turned quad that is one pixel high, as a line. Its own pixels would be ragged.
ParticleQuad lineOf(const ParticleQuad& quad) {
    const auto [cos, sin] = particleAxis(quad.turn());
    const int across = (quad.width * cos + 32'768) >> 16;
    const int down = (32'768 - quad.width * sin) >> 16;
    return {static_cast<std::int16_t>(quad.left + (quad.width - 1) / 2 - across / 2),
            static_cast<std::int16_t>(quad.top - down / 2),
            static_cast<std::uint16_t>(across),
            static_cast<std::uint16_t>(down),
            quad.tint,
            quad.depth,
            particleLine << particleTurnBits | 1};
}

/// Grows by less than a vector would, to save memory.
std::size_t roomFor(std::size_t quads) {
    constexpr std::size_t spare = 64;
    return quads + quads / 8 + spare;
}

} // namespace

inline void ParticleDrawing::Bin::add(ParticleQuad quad) {
    if (next == quads.data() + quads.size())
        grow();
    *next++ = quad;
}

void ParticleDrawing::Bin::grow() {
    const std::size_t count = quads.size();
    quads.reserve(roomFor(count));
    quads.resize(quads.capacity());
    next = quads.data() + count;
}

void ParticleDrawing::start(const Scene& scene, DrawList& list, DepthRange depths,
                            const Canvas* light, int bandShift, int shares) {
    m_textures.clear();
    m_batches.clear();
    m_ramps.clear();
    m_blocks = 0;
    m_needsSorting = false;
    const auto add = [&](const Effects::Source& source, const std::vector<Emitter>& emitters,
                         double z, Color tint) {
        list.useLayer(source.layer, tint);
        for (std::size_t i = 0; i < source.pools.size(); ++i) {
            const Emitter& emitter = emitters[i];
            if (source.pools[i].alive() == 0 || list.layerTint() == 0 ||
                (source.entity == scene.solo && scene.soloEmitter.value_or(i) != i) ||
                !mayReach(depths, source.layer, z, emitter.zIndex))
                continue;
            const auto textures = m_textures.add(scene.cast.project(), list.colors(), emitter,
                                                 source.pools[i].hasMirrored());
            const ParticleView view{list.toCanvas({}),
                                    list.pixelsPerUnit(),
                                    list.size(),
                                    z,
                                    list.ambient(),
                                    light,
                                    emitter.blend == Blend::Add,
                                    textures.sprites == 0 && textures.dot != DotStyle::Square,
                                    emitter.ribbon == 0};
            m_batches.push_back({&source.pools[i], &emitter, source.layer, m_batches.size(), view,
                                 textures, list.layerTint()});
            if (!emitter.ramp.empty())
                addRamp(m_batches.back(), scene.cast.project(), list.colors());
            m_blocks += blocksOf(source.pools[i]);
            m_needsSorting = m_needsSorting || !emitter.zIndex.isFixed();
        }
    };
    for (const auto& [id, source] : scene.effects.sources())
        if (const Entity& entity = scene.cast.componentsOf(source.entity);
            scene.shows(source.entity))
            add(source, entity.emitters, entity.transform.z,
                scene.state.entities[source.entity].host.tint);
    for (const Effects::Source& source : scene.effects.leftovers())
        if (!scene.solo)
            add(source, source.emitters, source.z, source.tint);

    // Where every emitter has one z, this is all the sorting that there is.
    const auto order = [this](const Batch& batch) {
        const float z =
            static_cast<float>(batch.emitter->zIndex.min) + static_cast<float>(batch.view.z);
        return std::tuple(batch.layer, m_needsSorting ? 0 : z, batch.number);
    };
    std::sort(m_batches.begin(), m_batches.end(),
              [&](const Batch& a, const Batch& b) { return order(a) < order(b); });

    m_bandShift = bandShift;
    m_bands.resize((static_cast<std::size_t>(list.size().y) >> bandShift) + 1);
    m_scratches.resize(static_cast<std::size_t>(shares));
    m_shares.resize(static_cast<std::size_t>(shares));
    for (std::vector<Bin>& bins : m_shares)
        bins.resize(m_bands.size());
    // Among fewer particles, too few look alike.
    constexpr std::size_t many = 2000;
    m_usesStamps = std::any_of(m_batches.begin(), m_batches.end(),
                               [](const Batch& batch) { return batch.pool->size() >= many; });
}

void ParticleDrawing::addRamp(Batch& batch, const Project& project, ColorTables& colors) {
    const std::uint32_t* table = colors.tableFor(findAsset(project.palettes, batch.emitter->ramp));
    const Range indices = batch.emitter->rampIndices;
    batch.firstRampColor = m_ramps.size();
    std::copy_if(table + std::lround(indices.min),
                 table + std::lround(std::max(indices.min, indices.max)) + 1,
                 std::back_inserter(m_ramps), [](std::uint32_t color) { return color != 0; });
    batch.rampSize = m_ramps.size() - batch.firstRampColor;
}

void ParticleDrawing::binParticles(int share) {
    const auto own = static_cast<std::size_t>(share);
    if (m_usesStamps)
        m_scratches[own].stamps.clear();
    for (Bin& bin : m_shares[own]) {
        bin.next = bin.quads.data();
        bin.layers.clear();
    }
    const std::size_t from = m_blocks * own / m_shares.size();
    const std::size_t to = m_blocks * (own + 1) / m_shares.size();
    std::size_t passed = 0;
    for (std::size_t n = 0; n < m_batches.size(); ++n) {
        const Batch& batch = m_batches[n];
        const std::size_t end = std::min(to, passed + blocksOf(*batch.pool));
        for (std::size_t block = std::max(from, passed); block < end; ++block)
            binBlock(batch, (block - passed) * ParticleLooks::capacity, own);
        passed += blocksOf(*batch.pool);
        if (n + 1 == m_batches.size() || m_batches[n + 1].layer != batch.layer)
            for (Bin& bin : m_shares[own])
                bin.layers.emplace_back(batch.layer, bin.next - bin.quads.data());
    }
}

void ParticleDrawing::recolor(const Batch& batch, std::size_t first, std::size_t count,
                              const ParticleLooks& looks,
                              ParticleQuadColumns::Column& tints) const {
    const std::vector<std::uint32_t>& colors = batch.pool->arrays().color;
    for (std::size_t i = 0; !colors.empty() && i < count; ++i)
        tints[i] = multiplied(tints[i], premultiplied(Color::fromArgb(colors[first + i])));
    const ParticleLooks::Column& shares =
        batch.emitter->rampOrder == RampOrder::Random ? looks.ramp : looks.progress;
    for (std::size_t i = 0; batch.rampSize > 0 && i < count; ++i) {
        const auto step = static_cast<std::size_t>(shares[i] * static_cast<float>(batch.rampSize));
        tints[i] = multiplied(tints[i],
                              m_ramps[batch.firstRampColor + std::min(step, batch.rampSize - 1)]);
    }
    for (std::size_t i = 0; batch.layerTint != 0xffffffff && i < count; ++i)
        tints[i] = multiplied(tints[i], batch.layerTint);
}

void ParticleDrawing::binRibbon(const Batch& batch, std::size_t particle, ParticleQuad head,
                                Bin* bins) const {
    constexpr int thickest = 64;
    const ParticleView& view = batch.view;
    const double ticks = batch.emitter->ribbon * ticksPerSecond;
    const auto pixelOf = [&](Vec2 place) {
        return view.origin + Vec2(std::floor(place.x * view.pixelsPerUnit - 0.25),
                                  std::floor(-place.y * view.pixelsPerUnit - 0.25));
    };
    const ParticlePool& pool = *batch.pool;
    Vec2 newer(pool.arrays().x[particle], pool.arrays().y[particle]);
    double newerAge = 0;
    for (std::size_t moment = 1; moment <= ribbonSamples && newerAge < ticks; ++moment) {
        const ParticlePool::Earlier earlier = pool.earlier(*batch.emitter, moment);
        Vec2 older(earlier.x[particle], earlier.y[particle]);
        if (earlier.ticksAgo > ticks)
            older = newer + (older - newer) * ((ticks - newerAge) / (earlier.ticksAgo - newerAge));
        const double left = 1 - std::exchange(newerAge, earlier.ticksAgo) / ticks;
        const Vec2 to = pixelOf(std::exchange(newer, older));
        const Vec2 from = pixelOf(older);
        const double thickness =
            std::max(1.0, std::round(std::min<int>(head.height, thickest) * left));
        const Bounds area = boundsAround(from, to, thickness);
        if (from == to || !area.meets({{}, view.size}) ||
            !(length(to - from) < largestParticleQuad))
            continue;
        const auto bits = [](double pixels) { return static_cast<std::int16_t>(pixels); };
        const ParticleQuad line{
            bits(from.x),
            bits(from.y),
            static_cast<std::uint16_t>(bits(to.x - from.x)),
            static_cast<std::uint16_t>(bits(to.y - from.y)),
            multiplied(head.tint, static_cast<std::uint32_t>(std::lround(255 * left)) * 0x01010101),
            head.depth,
            particleLine << particleTurnBits | static_cast<std::uint32_t>(thickness)};
        const auto bandAt = [&](double y) {
            return static_cast<int>(std::clamp(y, 0.0, view.size.y - 1)) >> m_bandShift;
        };
        for (int band = bandAt(area.min.y); band <= bandAt(area.max.y); ++band)
            bins[band].add(line);
    }
}

void ParticleDrawing::binBlock(const Batch& batch, std::size_t first, std::size_t share) {
    ParticleLooks looks;
    ParticleQuadColumns columns;
    const std::size_t count = batch.pool->findLooks(*batch.emitter, first, looks);
    const ParticleArrays& arrays = batch.pool->arrays();
    const bool isStretched = batch.emitter->stretch > 0;
    placeParticleQuads(isStretched ? looks.x.data() : &arrays.x[first],
                       isStretched ? looks.y.data() : &arrays.y[first], looks, count, batch.view,
                       columns);
    recolor(batch, first, count, looks, columns.tint);

    ParticleQuadColumns::Column textures;
    m_textures.pick(batch.textures, looks, columns, count, textures);
    for (std::size_t i = 0; batch.textures.mirrors && i < count; ++i)
        textures[i] += isMirroredPose(arrays.pose[first + i]) ? 1 : 0;

    const int shift = m_bandShift;
    Bin* const bins = m_shares[share].data();
    const auto quadAt = [&](std::size_t i) {
        return ParticleQuad{static_cast<std::int16_t>(columns.corner[i]),
                            static_cast<std::int16_t>(columns.corner[i] >> 16),
                            static_cast<std::uint16_t>(columns.size[i]),
                            static_cast<std::uint16_t>(columns.size[i] >> 16),
                            columns.tint[i],
                            columns.depth[i],
                            textures[i] << particleTurnBits | columns.turn[i]};
    };
    const auto binEach = [&](auto finishedAt) {
        for (std::size_t i = 0; i < count; ++i) {
            if (columns.tint[i] == 0)
                continue;
            const ParticleQuad quad = finishedAt(i);
            const std::uint32_t lastBand = columns.lastRow[i] >> shift;
            for (std::uint32_t band = columns.firstRow[i] >> shift; band <= lastBand; ++band)
                bins[band].add(quad);
        }
    };
    const bool hasRibbons = batch.emitter->ribbon > 0 && !arrays.earlier.empty();
    const bool mayBeLines = batch.textures.sprites == 0 && batch.textures.dot != DotStyle::Soft &&
                            (isStretched || batch.emitter->scale.height);
    if (!hasRibbons && !mayBeLines)
        return binEach(quadAt);
    binEach([&](std::size_t i) {
        const ParticleQuad quad = quadAt(i);
        if (hasRibbons)
            binRibbon(batch, first + i, quad, bins);
        return mayBeLines && quad.height == 1 && quad.turn() != 0 ? lineOf(quad) : quad;
    });
}

void ParticleDrawing::arrange(int share) {
    for (auto number = static_cast<std::size_t>(share); number < m_bands.size();
         number += m_shares.size()) {
        findSpans(number);
        if (m_needsSorting)
            sortSpans(m_bands[number], m_scratches[static_cast<std::size_t>(share)]);
    }
}

void ParticleDrawing::findSpans(std::size_t number) {
    Band& band = m_bands[number];
    band.next = 0;
    band.spans.clear();
    for (std::vector<Bin>& bins : m_shares) {
        Bin& bin = bins[number];
        std::size_t start = 0;
        for (const auto& [layer, end] : bin.layers)
            if (const std::size_t first = std::exchange(start, end); end > first)
                band.spans.push_back({layer, std::span(bin.quads).subspan(first, end - first)});
    }
}

/// The spans of one layer are adjacent. They are sorted together, and then copied back.
void ParticleDrawing::sortSpans(Band& band, Scratch& scratch) {
    for (auto first = band.spans.begin(); first != band.spans.end();) {
        const auto end = std::find_if(first, band.spans.end(), [&](const QuadSpan& run) {
            return run.layer != first->layer;
        });
        std::size_t total = 0;
        for (auto run = first; run != end; ++run)
            total += run->quads.size();
        scratch.sorted.clear();
        if (total > scratch.sorted.capacity())
            scratch.sorted.reserve(roomFor(total));
        for (auto run = first; run != end; ++run)
            scratch.sorted.insert(scratch.sorted.end(), run->quads.begin(), run->quads.end());
        sortByKey(std::span(scratch.sorted), scratch.spare,
                  [](const ParticleQuad& quad) { return quad.depth; });
        for (const ParticleQuad* next = scratch.sorted.data(); first != end; ++first) {
            std::copy_n(next, first->quads.size(), first->quads.begin());
            next += first->quads.size();
        }
    }
}

void ParticleDrawing::drawBehind(std::uint64_t depth, Canvas* canvas, int number, int thread) {
    Band& band = m_bands[static_cast<std::size_t>(number)];

    for (; band.next < band.spans.size(); ++band.next) {
        QuadSpan& run = band.spans[band.next];
        const auto isBehind = [&](const ParticleQuad& quad) {
            return depthOf(run.layer, quad.depth) < depth;
        };
        if (!isBehind(run.quads.front()))
            return;
        const auto count = static_cast<std::size_t>(
            std::partition_point(run.quads.begin(), run.quads.end(), isBehind) - run.quads.begin());
        if (canvas)
            blitParticleQuads(*canvas, number << m_bandShift,
                              std::min((number + 1) << m_bandShift, canvas->height()),
                              run.quads.first(count), m_textures.all(),
                              m_usesStamps ? &m_scratches[static_cast<std::size_t>(thread)].stamps
                                           : nullptr);
        run.quads = run.quads.subspan(count);
        if (!run.quads.empty())
            return;
    }
}

std::size_t ParticleDrawing::byteSize() const {
    std::size_t quads = 0;
    for (const Scratch& scratch : m_scratches)
        quads += scratch.sorted.capacity() + scratch.spare.capacity();
    for (const std::vector<Bin>& bins : m_shares)
        for (const Bin& bin : bins)
            quads += bin.quads.capacity();
    return quads * sizeof(ParticleQuad);
}

} // namespace dabble
