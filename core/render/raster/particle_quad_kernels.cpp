#include "core/render/raster/particle_quad_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/particle_quad_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/render/raster/pixel_math.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

/// The rows of the canvas that may be drawn on.
struct Band {
    std::uint32_t* origin;
    std::ptrdiff_t stride;
    int width;
    int firstRow;
    int endRow;
};

/// `over(tinted(texels, tint), *to)`, without joining the pairs in between.
HWY_INLINE void blend(Pixels texels, Pixels tintRedBlue, Pixels tintAlphaGreen, std::uint32_t* to) {
    const Pixels upper = pairTimes(alphaGreen(texels), tintAlphaGreen);
    const Pixels color = joined(pairTimes(redBlue(texels), tintRedBlue), upper);
    const Pixels clear = hn::Xor(alphaTwice(upper), hn::Set(pixels, 0x00ff00ff));
    hn::StoreU(added(color, scaled(hn::LoadU(pixels, to), clear)), pixels, to);
}

/// A fast path for an unscaled, unrotated quad that lies wholly between the canvas's sides.
HWY_INLINE void blitPlain(const Band& band, const ParticleQuad& quad,
                          const ParticleTexture& texture) {
    const int top = std::max<int>(quad.top, band.firstRow);
    const int rows = std::min(quad.top + quad.height, band.endRow) - top;
    const std::ptrdiff_t step = texture.stride();
    const Pixels tint = hn::Set(pixels, quad.tint);
    for (int x = 0; x < quad.width; x += static_cast<int>(hn::Lanes(pixels))) {
        const std::uint32_t* from = texture.texels + (top - quad.top) * step + x;
        std::uint32_t* to = band.origin + top * band.stride + quad.left + x;
        for (int y = 0; y < rows; ++y, from += step, to += band.stride)
            blend(hn::LoadU(pixels, from), redBlue(tint), alphaGreen(tint), to);
    }
}

/// One axis of a texture, in 1/65536 of a texel.
struct Axis {
    std::int64_t perColumn;
    std::int64_t perRow;
    std::int64_t corner; ///< At the centre of the quad's top left pixel.

    Axis(const ParticleQuad& quad, std::int32_t x, std::int32_t y, int side, int texels)
        : perColumn(x * texels / side), perRow(y * texels / side),
          corner(((1 - quad.width) * perColumn + (1 - quad.height) * perRow) / 2 +
                 std::int64_t{texels} * 32'768) {}

    /// From further out than this, no pixel of a patch can reach the texture, and none overflows.
    HWY_INLINE Pixels at(int column, int row) const {
        constexpr std::int64_t furthest = 1 << 30;
        const std::int64_t start =
            std::clamp(corner + column * perColumn + row * perRow, -furthest, furthest);
        return hn::Add(
            hn::Set(pixels, static_cast<std::uint32_t>(start)),
            hn::Mul(hn::Iota(pixels, 0), hn::Set(pixels, static_cast<std::uint32_t>(perColumn))));
    }
};

/// A patch is one vector wide and at most this high.
constexpr int patchRows = 16;
using Patch = std::array<std::uint32_t, std::size_t{patchRows} * Canvas::padding>;

/// `column` and `row` are from the quad's corner. Lanes from `width` on are clear.
HWY_INLINE void sample(const ParticleTexture& texture, const Axis& u, const Axis& v, int column,
                       int row, int width, int rows, Patch& patch) {
    const auto whole = [](std::int64_t number)
                           HWY_ATTR { return hn::Set(pixels, static_cast<std::uint32_t>(number)); };
    const Pixels endU =
        hn::IfThenElseZero(hn::Lt(hn::Iota(pixels, 0), whole(width)), whole(texture.width << 16));
    const Pixels endV = whole(texture.height << 16);
    const Pixels stride = whole(texture.stride());
    const Pixels stepU = whole(u.perRow);
    const Pixels stepV = whole(v.perRow);
    const std::uint32_t* texels = texture.texels;
    Pixels across = u.at(column, row);
    Pixels down = v.at(column, row);
    std::uint32_t* to = patch.data();
    for (int y = 0; y < rows; ++y, to += Canvas::padding) {
        // Unsigned, so that what is below 0 is past the end.
        const auto inside = hn::And(hn::Lt(across, endU), hn::Lt(down, endV));
        const Pixels offset =
            hn::Add(hn::Mul(hn::ShiftRight<16>(down), stride), hn::ShiftRight<16>(across));
        const Pixels found = hn::GatherIndex(
            pixels, texels, hn::BitCast(coords, hn::IfThenElseZero(inside, offset)));
        hn::Store(hn::IfThenElseZero(inside, found), pixels, to);
        across = hn::Add(across, stepU);
        down = hn::Add(down, stepV);
    }
}

/// How far a quad's turned corners overhang its upright sides, to the nearest pixel's centre.
struct Overhang {
    int beside;
    int above;

    Overhang(const ParticleQuad& quad, std::int32_t cos, std::int32_t sin)
        : beside(of(quad.width, quad.height, cos, sin)),
          above(of(quad.height, quad.width, cos, sin)) {}

    static int of(int side, int other, std::int32_t cos, std::int32_t sin) {
        return (side * std::abs(cos) + other * std::abs(sin) - side * 65'536 + 65'536 + 4096) >> 17;
    }
};

HWY_NOINLINE void blitMapped(const Band& band, const ParticleQuad& quad,
                             const ParticleTexture& texture) {
    const auto [cos, sin] = particleAxis(quad.turn());
    const Axis u(quad, cos, -sin, quad.width, texture.width);
    const Axis v(quad, sin, cos, quad.height, texture.height);
    const auto [beside, above] = Overhang(quad, cos, sin);
    const int left = std::max(quad.left - beside, 0);
    const int right = std::min(quad.left + quad.width + beside, band.width);
    const int top = std::max(quad.top - above, band.firstRow);
    const int bottom = std::min(quad.top + quad.height + above, band.endRow);

    const Pixels tint = hn::Set(pixels, quad.tint);
    const std::ptrdiff_t stride = band.stride;
    // Sampling and blending are separate loops, so that the CPU can overlap the rows.
    alignas(32) Patch patch;
    for (int y = top; y < bottom; y += patchRows) {
        const int rows = std::min(bottom - y, patchRows);
        for (int x = left; x < right; x += static_cast<int>(hn::Lanes(pixels))) {
            sample(texture, u, v, x - quad.left, y - quad.top, right - x, rows, patch);
            std::uint32_t* to = band.origin + y * stride + x;
            const std::uint32_t* from = patch.data();
            for (int row = 0; row < rows; ++row, from += Canvas::padding, to += stride)
                blend(hn::Load(pixels, from), redBlue(tint), alphaGreen(tint), to);
        }
    }
}

/// How far a stamp may reach past each side of its quad.
HWY_INLINE int stampMarginOf(const ParticleQuad& quad) {
    return std::max(quad.width, quad.height) / 2 + 1;
}

/// Draws the quad by itself, and keeps what is not clear. Returns false if there is no room.
HWY_NOINLINE bool makeStamp(ParticleStamps& stamps, ParticleStamps::Stamp& stamp, ParticleQuad quad,
                            const ParticleTexture& texture, std::ptrdiff_t canvasStride) {
    constexpr int largestSide = 2 * largestStamp + 2;
    const auto lanes = static_cast<int>(hn::Lanes(pixels));
    const int margin = stampMarginOf(quad);
    const int width = quad.width + 2 * margin;
    const int height = quad.height + 2 * margin;
    const int stride = width + Canvas::padding;
    if (std::cmp_greater(stamps.pieces + static_cast<std::uint32_t>(height * (width / lanes + 1)),
                         stamps.offsets.size()))
        return false;
    std::array<std::uint32_t, std::size_t{largestSide} * (largestSide + Canvas::padding)> picture;
    std::fill_n(picture.begin(), stride * height, 0);
    quad.left = quad.top = static_cast<std::int16_t>(margin);
    quad.tint = 0xffffffff;
    blitMapped({picture.data(), stride, width, 0, height}, quad, texture);
    stamp.first = stamps.pieces;
    for (int y = 0; y < height; ++y) {
        const std::uint32_t* row = picture.data() + std::ptrdiff_t{y} * stride;
        for (int x = 0; x < width; x += row[x] == 0 ? 1 : lanes) {
            if (row[x] == 0)
                continue;
            hn::StoreU(hn::LoadU(pixels, row + x), pixels,
                       &stamps.texels[stamps.pieces * hn::Lanes(pixels)]);
            stamps.offsets[stamps.pieces++] = static_cast<std::int32_t>(y * canvasStride + x);
        }
    }
    stamp.end = stamps.pieces;
    return true;
}

/// Draws a small quad with the stamp of an earlier one like it. Returns false if there is none.
HWY_INLINE bool blitStamped(const Band& band, const ParticleQuad& quad,
                            const ParticleTexture& texture, ParticleStamps& stamps) {
    const int margin = stampMarginOf(quad);
    if (quad.left < margin || quad.left + quad.width + margin > band.width ||
        std::max(quad.width, quad.height) > largestStamp)
        return false;
    const std::uint64_t key =
        std::uint64_t{quad.look} << 16 | static_cast<std::uint64_t>(quad.width << 8 | quad.height);
    // A stamp has a second place, for when another has its first.
    const std::size_t place = key * 0x9e3779b97f4a7c15 >> (64 - stampTableBits);
    ParticleStamps::Stamp& stamp =
        stamps.table[stamps.table[place].key == key || stamps.table[place].key == 0 ? place
                                                                                    : place ^ 1];
    if (stamp.key != key) {
        stamp.key = stamp.key == 0 ? key : stamp.key;
        return false;
    }
    if (stamp.end == 0 && !makeStamp(stamps, stamp, quad, texture, band.stride))
        return false;
    const int top = quad.top - margin;
    const std::int32_t* offsets = stamps.offsets.data();
    std::uint32_t first = stamp.first;
    std::uint32_t end = stamp.end;
    for (const std::ptrdiff_t least = (band.firstRow - top) * band.stride;
         first < end && offsets[first] < least;)
        ++first;
    for (const std::ptrdiff_t most = (band.endRow - top) * band.stride;
         first < end && offsets[end - 1] >= most;)
        --end;
    const Pixels tint = hn::Set(pixels, quad.tint);
    const std::uint32_t* texels = stamps.texels.data();
    const std::ptrdiff_t corner = top * band.stride + quad.left - margin;
    for (std::size_t i = first; i < end; ++i)
        blend(hn::LoadU(pixels, texels + i * hn::Lanes(pixels)), redBlue(tint), alphaGreen(tint),
              band.origin + (corner + offsets[i]));
    return true;
}

/// See `particleLine`.
HWY_NOINLINE void blitLine(const Band& band, const ParticleQuad& quad) {
    const int wayX = static_cast<std::int16_t>(quad.width);
    const int wayY = static_cast<std::int16_t>(quad.height);
    const int steps = std::max(std::abs(wayX), std::abs(wayY));
    const bool isSteep = std::abs(wayY) > std::abs(wayX);
    const auto thickness = static_cast<int>(quad.turn());
    const Pixels tint = hn::Set(pixels, quad.tint);
    const auto lanes = static_cast<int>(hn::Lanes(pixels));
    for (int step = 0; step < steps; ++step) {
        const auto along = [&](int way) {
            return (way * step + (way < 0 ? -steps : steps) / 2) / steps;
        };
        const int x = quad.left + along(wayX) - (isSteep ? (thickness - 1) / 2 : 0);
        const int y = quad.top + along(wayY) - (isSteep ? 0 : (thickness - 1) / 2);
        const int right = std::min(x + (isSteep ? thickness : 1), band.width);
        for (int row = std::max(y, band.firstRow);
             row < std::min(y + (isSteep ? 1 : thickness), band.endRow); ++row)
            for (int column = std::max(x, 0); column < right; column += lanes)
                blend(hn::VecFromMask(pixels, hn::FirstN(pixels, static_cast<std::size_t>(std::min(
                                                                     right - column, lanes)))),
                      redBlue(tint), alphaGreen(tint), band.origin + row * band.stride + column);
    }
}

} // namespace

void blitAll(Canvas& canvas, int firstRow, int endRow, std::span<const ParticleQuad> quads,
             const ParticleTexture* textures, ParticleStamps* stamps) {
    const Band band{canvas.row(0), canvas.stride(), canvas.width(), firstRow, endRow};
    for (const ParticleQuad quad : quads) {
        if (quad.texture() == particleLine) {
            blitLine(band, quad);
            continue;
        }
        const ParticleTexture& texture = textures[quad.texture()];
        if (quad.turn() == 0 && quad.width == texture.width && quad.height == texture.height &&
            quad.left >= 0 && quad.left + quad.width <= band.width)
            blitPlain(band, quad, texture);
        else if (!stamps || !blitStamped(band, quad, texture, *stamps))
            blitMapped(band, quad, texture);
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(blitAll);

std::pair<std::int32_t, std::int32_t> particleAxis(std::uint32_t turn) {
    static const auto sines = [] {
        std::array<std::int32_t, particleTurns> table{};
        for (std::uint32_t i = 0; i < particleTurns; ++i)
            table[i] = static_cast<std::int32_t>(
                std::lround(65'536 * portable::sin(tau * i / particleTurns)));
        return table;
    }();
    return {sines[(turn + particleTurns / 4) % particleTurns], sines[turn]};
}

void ParticleStamps::clear() {
    constexpr std::size_t mostPieces = 32'768;
    table.assign(std::size_t{1} << stampTableBits, {});
    offsets.resize(mostPieces);
    texels.resize(mostPieces * Canvas::padding);
    pieces = 0;
}

void blitParticleQuads(Canvas& canvas, int firstRow, int endRow,
                       std::span<const ParticleQuad> quads, const ParticleTexture* textures,
                       ParticleStamps* stamps) {
    HWY_DYNAMIC_DISPATCH(blitAll)(canvas, firstRow, endRow, quads, textures, stamps);
}

} // namespace dabble
#endif
