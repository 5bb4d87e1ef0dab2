#pragma once

#include "core/model/assets/project.h"
#include "core/render/raster/color_tables.h"
#include "core/render/raster/particle_quad_kernels.h"

namespace dabble {

/// The textures of one frame's particles. It keeps its memory from frame to frame.
class ParticleTextures {
public:
    /// An emitter's sprites, each under each of its colour maps; or else its dots.
    struct Choice {
        std::size_t firstReel = 0;
        std::uint32_t sprites = 0;
        std::uint32_t colorMaps = 1;
        DotStyle dot = DotStyle::Round;
        bool mirrors = false; ///< Each sprite's texture is followed by its mirror image.
    };

    ParticleTextures();

    void clear();
    Choice add(const Project& project, ColorTables& colors, const Emitter& emitter, bool mirrors);
    const ParticleTexture* all() const { return m_textures.data(); }

    /// The texture's number for each of a block's particles.
    void pick(const Choice& choice, const ParticleLooks& looks, const ParticleQuadColumns& placed,
              std::size_t count, ParticleQuadColumns::Column& numbers) const;

private:
    /// Each style of dot has a texture of its own for each side below this, and a large one at 0.
    static constexpr std::uint32_t dotSizes = 33;

    /// One sprite's animation frames, as a range of `m_frames`.
    struct Reel {
        const Sprite* sprite;
        const std::uint32_t* colors;
        TextureAnimation animation;
        bool mirrors;
        std::size_t first = 0;
        std::size_t count = 1;
        double period = 1; ///< In ticks.
        bool loops = false;
    };

    static const std::vector<ParticleTexture>& dots();
    Reel reelOf(const Sprite& sprite, const std::uint32_t* colors, TextureAnimation animation,
                bool mirrors);
    std::uint32_t bake(const Sprite& sprite, std::size_t frame, const std::uint32_t* colors,
                       bool mirrored);
    std::uint32_t frameFor(const Choice& choice, const ParticleLooks& looks, std::size_t i) const;

    std::vector<ParticleTexture> m_textures;
    std::vector<std::vector<std::uint32_t>> m_texels; ///< For the textures after the dots.
    std::vector<Reel> m_distinct;
    std::vector<Reel> m_reels;
    std::vector<std::uint32_t> m_frames;
    std::vector<std::uint32_t> m_baked; ///< By frame, for the reel that is being made.
};

} // namespace dabble
