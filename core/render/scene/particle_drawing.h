#pragma once

#include "core/render/raster/particle_textures.h"
#include "core/render/scene/depth_order.h"
#include "core/render/scene/draw_list.h"
#include "core/render/scene/scene.h"

namespace dabble {

/// One frame's particles, binned into bands of rows that are small enough to stay in the cache.
/// Particles are drawn by layer, z, emitter and birth. Memory is reused from frame to frame.
class ParticleDrawing {
public:
    /// Finds the emitters that reach into `depths`. A band is 2 to the power of `bandShift` rows.
    void start(const Scene& scene, DrawList& list, DepthRange depths, const Canvas* light,
               int bandShift, int shares);
    /// Bins one thread's share of the particles into bands. Shares may run in parallel.
    void binParticles(int share);
    /// Sorts one thread's share of the bands. Shares may run in parallel, once all binning is done.
    void arrange(int share);
    /// Draws the particles of band `number` that sort before `depth` and are not yet drawn. Bands
    /// may run in parallel, once all are sorted.
    /// With no canvas, it passes over them.
    void drawBehind(std::uint64_t depth, Canvas* canvas, int number, int thread);

    std::size_t byteSize() const;

private:
    struct Batch {
        const ParticlePool* pool;
        const Emitter* emitter;
        std::size_t layer;
        std::size_t number; ///< By entity id, and then by emitter.
        ParticleView view;
        ParticleTextures::Choice textures;
        std::uint32_t layerTint;
        // Its part of `m_ramps`
        std::size_t firstRampColor = 0;
        std::size_t rampSize = 0;
    };

    /// One share's quads in one band. No two threads write to one cache line.
    struct alignas(64) Bin {
        std::vector<ParticleQuad> quads; ///< In use up to `next`.
        ParticleQuad* next = nullptr;
        /// Each layer that has any, and where its quads end.
        std::vector<std::pair<std::size_t, std::size_t>> layers;

        void add(ParticleQuad quad);
        void grow();
    };

    struct QuadSpan {
        std::size_t layer;
        std::span<ParticleQuad> quads;
    };

    struct alignas(64) Band {
        std::vector<QuadSpan> spans; ///< What is left to draw, from `next` on.
        std::size_t next = 0;
    };

    /// One thread's room to sort a band in, and its stamps.
    struct alignas(64) Scratch {
        std::vector<ParticleQuad> sorted, spare;
        ParticleStamps stamps;
    };

    void addRamp(Batch& batch, const Project& project, ColorTables& colors);
    /// Multiplies the colours of pixels, ramps and layers into the tints.
    void recolor(const Batch& batch, std::size_t first, std::size_t count,
                 const ParticleLooks& looks, ParticleQuadColumns::Column& tints) const;
    /// `head` is the particle's own quad.
    void binRibbon(const Batch& batch, std::size_t particle, ParticleQuad head, Bin* bins) const;
    void binBlock(const Batch& batch, std::size_t first, std::size_t share);
    void findSpans(std::size_t number);
    static void sortSpans(Band& band, Scratch& scratch);

    ParticleTextures m_textures;
    std::vector<Batch> m_batches;
    std::vector<std::uint32_t> m_ramps;
    std::vector<Band> m_bands;
    std::size_t m_blocks = 0;
    std::vector<std::vector<Bin>> m_shares; ///< Each has a bin for each band.
    std::vector<Scratch> m_scratches;       ///< By share.
    int m_bandShift = 0;
    bool m_needsSorting = false;
    bool m_usesStamps = false;
};

} // namespace dabble
