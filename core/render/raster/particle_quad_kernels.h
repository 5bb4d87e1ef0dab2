#pragma once

// The loops that put particles on the canvas, as quads measured in pixels.

#include "core/effects/particles/look_kernels.h"
#include "core/render/raster/canvas.h"

namespace dabble {

inline constexpr int particleTurnBits = 12;
inline constexpr std::uint32_t particleTurns = 1 << particleTurnBits;
inline constexpr int largestParticleQuad = 8192;
inline constexpr int largestParticleTexture = 512;

/// In place of a texture's index, it makes the quad a line. That runs from the pixel at `left` and
/// `top`, by `width` and `height` as signed numbers, less its last pixel. Its turn is its
/// thickness.
inline constexpr std::uint32_t particleLine = UINT32_MAX >> particleTurnBits;

/// Up to this side, a quad has so few turns that its corners move by about a pixel from one to the
/// next. So many quads look the same, and can share a stamp.
inline constexpr int largestStamp = 32;
inline constexpr int stampTableBits = 13;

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
    bool culls = true;  ///< Quads that are out of sight get no tint.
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

/// Textures that one thread has turned and scaled in this frame, for quads that look alike.
struct ParticleStamps {
    struct Stamp {
        std::uint64_t key = 0;
        std::uint32_t first = 0; ///< Of its pieces.
        std::uint32_t end = 0;   ///< 0 until it is needed for the second time.
    };

    std::vector<Stamp> table; ///< By a hash of the key.
    // A piece is one vector of texels, and how far into the canvas it lies from the stamp's corner.
    std::vector<std::uint32_t> texels;
    std::vector<std::int32_t> offsets;
    std::uint32_t pieces = 0;

    /// Call this before each frame.
    void clear();
};

/// Blends the quads in order over the canvas's rows from `firstRow` up to `endRow`. Each pixel
/// shows the texel under its centre. `stamps` only make that quicker, where there are many quads.
void blitParticleQuads(Canvas& canvas, int firstRow, int endRow,
                       std::span<const ParticleQuad> quads, const ParticleTexture* textures,
                       ParticleStamps* stamps = nullptr);

} // namespace dabble
