#pragma once

// The loops that put particles on the canvas, as quads measured in pixels.

#include "core/effects/particles/look_kernels.h"
#include "core/render/raster/canvas.h"

namespace dabble {

inline constexpr int particleTurnBits = 12;
inline constexpr std::uint32_t particleTurns = 1 << particleTurnBits;
inline constexpr int largestParticleQuad = 8192;
inline constexpr int largestParticleTexture = 512;

struct ParticleQuad {
    std::int16_t left;
    std::int16_t top;
    std::uint16_t width;
    std::uint16_t height;
    std::uint32_t tint;  ///< Premultiplied. With zero alpha, the blend is additive.
    std::uint32_t depth; ///< Sorts in the same order as z.
    /// The texture's index in the high bits, and the rotation in the low `particleTurnBits` bits.
    std::uint32_t look;

    std::uint32_t texture() const { return look >> particleTurnBits; }
    std::uint32_t turn() const { return look % particleTurns; }
};

/// Premultiplied texels in rows of `stride()`, which are clear past `width`.
struct ParticleTexture {
    const std::uint32_t* texels = nullptr;
    int width = 1;
    int height = 1;

    int stride() const { return (width + Canvas::padding - 1) / Canvas::padding * Canvas::padding; }
};

/// The settings that map one emitter's particles to the canvas.
struct ParticleView {
    Vec2 origin; ///< The world's origin on the canvas, in whole pixels.
    double pixelsPerUnit = 1;
    Vec2 size; ///< The canvas's size.
    double z = 0;
    Color ambient = white;
    const Canvas* light = nullptr; ///< In place of `ambient`.
    bool adds = false;
    bool round = false; ///< The texture is round, so rotation shows only if it is stretched.
};

/// A block of particle quads, with one array for each field.
struct ParticleQuadColumns {
    using Column = std::array<std::uint32_t, ParticleLooks::capacity>;

    alignas(64) Column corner; ///< `left` in the low 16 bits, and `top` in the high.
    Column size;               ///< `width` in the low 16 bits, and `height` in the high.
    Column tint;               ///< 0 if the quad is out of sight.
    Column depth, turn;
    Column firstRow, lastRow; ///< The canvas rows that the quad may cover.
};

void placeParticleQuads(const float* x, const float* y, const ParticleLooks& looks,
                        std::size_t count, const ParticleView& view, ParticleQuadColumns& columns);

/// The cosine and the sine of a quad's turn, in 1/65536.
std::pair<std::int32_t, std::int32_t> particleAxis(std::uint32_t turn);

/// Blends the quads in order over the canvas's rows from `firstRow` up to `endRow`. Each pixel
/// shows the texel under its centre.
void blitParticleQuads(Canvas& canvas, int firstRow, int endRow,
                       std::span<const ParticleQuad> quads, const ParticleTexture* textures);

} // namespace dabble
