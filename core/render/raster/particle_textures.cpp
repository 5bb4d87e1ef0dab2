#include "core/render/raster/particle_textures.h"

#include "core/render/raster/colors.h"

namespace dabble {
namespace {

/// From 0 to 1, for the texel at `away` from the centre of a dot that is `side` texels wide.
double dotAlpha(DotStyle style, Vec2 away, int side) {
    const double radius = side / 2.0;
    const double distance = length(away);
    // A little short, or a dot of three pixels would be square.
    const bool inside = distance <= radius - 0.1;
    switch (style) {
    case DotStyle::Round:
        return inside ? 1 : 0;
    case DotStyle::Soft: {
        const double depth = std::max(0.0, 1 - dot(away, away) / (radius * radius + 0.5));
        return depth * depth;
    }
    case DotStyle::Square:
        return 1;
    case DotStyle::Bubble:
        break;
    }
    const bool rim = distance > radius - std::max(1.05, side / 16.0);
    const bool glint =
        side > 4 && length(away + Vec2(radius, radius) * 0.35) < std::max(0.6, radius / 6);
    return inside ? (rim || glint ? 1 : 0.15) : 0;
}

} // namespace

const std::vector<ParticleTexture>& ParticleTextures::dots() {
    constexpr int largeSide = 64;
    static std::deque<std::vector<std::uint32_t>> texels;
    static const std::vector<ParticleTexture> textures = [] {
        std::vector<ParticleTexture> made;
        for (std::uint32_t n = 0; n < choicesOf(DotStyle()).size() * dotSizes; ++n) {
            const int side = n % dotSizes == 0 ? largeSide : static_cast<int>(n % dotSizes);
            ParticleTexture& texture = made.emplace_back(ParticleTexture{nullptr, side, side});
            std::vector<std::uint32_t>& dot = texels.emplace_back();
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < texture.stride(); ++x) {
                    const Vec2 away = Vec2(x, y) - Vec2(side - 1, side - 1) / 2;
                    const double alpha =
                        x < side ? dotAlpha(static_cast<DotStyle>(n / dotSizes), away, side) : 0;
                    dot.push_back(static_cast<std::uint32_t>(std::lround(alpha * 255)) *
                                  0x01010101);
                }
            }
            texture.texels = dot.data();
        }
        return made;
    }();
    return textures;
}

ParticleTextures::ParticleTextures() : m_textures(dots()) {}

void ParticleTextures::clear() {
    m_textures.resize(dots().size());
    m_distinct.clear();
    m_reels.clear();
    m_frames.clear();
}

ParticleTextures::Choice ParticleTextures::add(const Project& project, ColorTables& colors,
                                               const Emitter& emitter, bool mirrors) {
    if (emitter.breaksSprite())
        return {.dot = DotStyle::Square};
    Choice choice{m_reels.size(), 0,
                  std::max(1U, static_cast<std::uint32_t>(emitter.colorMap.size())), emitter.dot};
    for (const std::string& name : emitter.texture) {
        const Sprite* sprite = findAsset(project.sprites, name);
        if (!sprite)
            continue;
        for (std::uint32_t map = 0; map < choice.colorMaps; ++map) {
            const auto colorMap =
                emitter.colorMap.empty() ? std::string_view() : emitter.colorMap[map];
            m_reels.push_back(reelOf(*sprite,
                                     colors.tableFor(paletteFor(project, *sprite, colorMap)),
                                     emitter.animation, mirrors));
        }
        ++choice.sprites;
        choice.mirrors = mirrors;
    }
    return choice;
}

ParticleTextures::Reel ParticleTextures::reelOf(const Sprite& sprite, const std::uint32_t* colors,
                                                TextureAnimation animation, bool mirrors) {
    constexpr double mostSamples = 1024;
    for (const Reel& reel : m_distinct)
        if (reel.sprite == &sprite && reel.colors == colors && reel.animation == animation &&
            reel.mirrors == mirrors)
            return reel;

    Reel reel{&sprite, colors, animation, mirrors, m_frames.size()};
    const Sequence* sequence =
        animation == TextureAnimation::Still || animation == TextureAnimation::Random
            ? nullptr
            : sprite.sequenceOrFirst({});
    if (sequence) {
        const int ways = sequence->mode == PlayMode::PingPong ? 2 : 1;
        reel.period = std::max(
            1.0, std::round(sequence->duration() / sequence->speed * ticksPerSecond * ways));
        reel.count = static_cast<std::size_t>(std::min(reel.period, mostSamples));
        reel.loops = sequence->mode != PlayMode::Once;
    } else if (animation == TextureAnimation::OverLife || animation == TextureAnimation::Random) {
        reel.count = sprite.frames.size();
    }
    m_baked.assign(sprite.frames.size(), 0);
    for (std::size_t n = 0; n < reel.count; ++n) {
        const double clock = static_cast<double>(n) * reel.period / static_cast<double>(reel.count);
        const std::size_t frame =
            std::min(sequence ? sequence->frameAt(clock) : n, sprite.frames.size() - 1);
        if (m_baked[frame] == 0) {
            m_baked[frame] = bake(sprite, frame, colors, false);
            if (mirrors)
                bake(sprite, frame, colors, true);
        }
        m_frames.push_back(m_baked[frame]);
    }
    return m_distinct.emplace_back(reel);
}

std::uint32_t ParticleTextures::bake(const Sprite& sprite, std::size_t frame,
                                     const std::uint32_t* colors, bool mirrored) {
    if (m_textures.size() + (mirrored ? 0 : 1) >= particleLine)
        return 0;
    const std::size_t number = m_textures.size() - dots().size();
    if (number == m_texels.size())
        m_texels.emplace_back();
    const Texture source = textureOf(*sprite.image, sprite.frames[frame], colors);
    ParticleTexture texture{nullptr, std::min(source.width, largestParticleTexture),
                            std::min(source.height, largestParticleTexture)};
    m_texels[number].assign(
        static_cast<std::size_t>(texture.stride()) * static_cast<std::size_t>(texture.height), 0);
    std::uint32_t* row = m_texels[number].data();
    texture.texels = row;
    for (int y = 0; y < texture.height; ++y, row += texture.stride()) {
        const std::ptrdiff_t start =
            std::ptrdiff_t{y} * source.height / texture.height * source.stride;
        for (int x = 0; x < texture.width; ++x) {
            const std::ptrdiff_t at = start + x * source.width / texture.width;
            row[mirrored ? texture.width - 1 - x : x] =
                source.colors ? premultiplied(Color::fromArgb(source.colors[at]))
                              : colors[source.indices[at]];
        }
    }
    m_textures.push_back(texture);
    return static_cast<std::uint32_t>(m_textures.size() - 1);
}

void ParticleTextures::pick(const Choice& choice, const ParticleLooks& looks,
                            const ParticleQuadColumns& placed, std::size_t count,
                            ParticleQuadColumns::Column& numbers) const {
    if (choice.sprites == 0) {
        const std::uint32_t large = static_cast<std::uint32_t>(choice.dot) * dotSizes;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t height = placed.size[i] >> 16;
            numbers[i] =
                large + ((placed.size[i] & 0xffff) == height && height < dotSizes ? height : 0);
        }
    } else if (const Reel& reel = m_reels[choice.firstReel];
               choice.sprites * choice.colorMaps == 1 && reel.count == 1) {
        numbers.fill(m_frames[reel.first]);
    } else {
        for (std::size_t i = 0; i < count; ++i)
            numbers[i] = frameFor(choice, looks, i);
    }
}

std::uint32_t ParticleTextures::frameFor(const Choice& choice, const ParticleLooks& looks,
                                         std::size_t i) const {
    const auto among = [](std::size_t count, double fraction) {
        return std::min(static_cast<std::size_t>(static_cast<double>(count) * fraction), count - 1);
    };
    const Reel& reel =
        m_reels[choice.firstReel + among(choice.sprites, looks.texture[i]) * choice.colorMaps +
                among(choice.colorMaps, looks.colorMap[i])];
    if (reel.count == 1)
        return m_frames[reel.first];
    if (reel.animation == TextureAnimation::Random)
        return m_frames[reel.first + among(reel.count, looks.frame[i])];
    const double laps = (looks.age[i] + 0.5) / reel.period;
    const double played = reel.loops ? laps - std::floor(laps) : laps;
    return m_frames[reel.first + among(reel.count, reel.animation == TextureAnimation::OverLife
                                                       ? looks.progress[i]
                                                       : played)];
}

} // namespace dabble
