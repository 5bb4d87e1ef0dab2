#include "core/render/raster/blit.h"

#include "core/render/raster/quad_mapping.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/blit.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/render/raster/pixel_math.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

HWY_INLINE Pixels sampled(const Texture& texture, Coords offset) {
    if (texture.colors) {
        const Pixels color = hn::GatherIndex(pixels, texture.colors, offset);
        return scaled(hn::Or(color, hn::Set(pixels, 0xff000000)), alphaTwice(alphaGreen(color)));
    }
    // There is no gather of bytes. On a little-endian machine the wanted one is the lowest of four.
    const Coords four =
        hn::GatherOffset(coords, reinterpret_cast<const std::int32_t*>(texture.indices), offset);
    return hn::GatherIndex(pixels, texture.palette, hn::And(four, hn::Set(coords, 0xff)));
}

/// One texture axis along a row. Lanes count from the row's first texel, so that 32 bits are
/// enough however large the quad is.
struct RowAxis {
    std::int32_t base;
    std::uint32_t fraction;
    std::uint32_t step;

    RowAxis(const QuadMapping::Axis& axis, int x, int y)
        : base(static_cast<std::int32_t>(axis.at(x, y) >> 16)),
          fraction(static_cast<std::uint32_t>(axis.at(x, y) & 0xffff)),
          step(static_cast<std::uint32_t>(axis.perColumn)) {}
};

HWY_INLINE Coords positionOn(const RowAxis& axis, Pixels lane) {
    return hn::BitCast(
        coords, hn::Add(hn::Set(pixels, axis.fraction), hn::Mul(lane, hn::Set(pixels, axis.step))));
}

HWY_INLINE Coords shiftOfRow(const std::int32_t* shifts, Coords down, std::int32_t base,
                             std::int32_t rows) {
    const Coords row = hn::Add(hn::ShiftRight<16>(down), hn::Set(coords, base));
    return hn::GatherIndex(coords, shifts, hn::IfThenElseZero(isBelow(row, rows), row));
}

/// White, moved towards the light by `share` out of 255.
HWY_INLINE Pixels lightAt(const std::uint32_t* light, std::uint32_t share) {
    return hn::Not(scaled(hn::Not(hn::LoadU(pixels, light)), hn::Set(pixels, share * 0x00010001)));
}

HWY_INLINE Pixels filled(Pixels color, std::uint32_t fill) {
    return added(scaled(color, hn::Set(pixels, (~fill >> 24) * 0x00010001)),
                 scaled(hn::Set(pixels, fill), alphaTwice(alphaGreen(color))));
}

HWY_INLINE Pixels refracted(const Canvas& below, Pixels slopes, int x, int y) {
    const Coords both = hn::BitCast(coords, slopes);
    const auto within = [](Coords value, int end) HWY_ATTR {
        return hn::Min(hn::Max(value, hn::Zero(coords)), hn::Set(coords, end - 1));
    };
    const Coords column =
        within(hn::Add(columnsFrom(x - 8), hn::And(both, hn::Set(coords, 15))), below.width());
    const Coords row =
        within(hn::Add(hn::Set(coords, y - 8), hn::ShiftRight<4>(both)), below.height());
    return hn::GatherIndex(pixels, below.row(0),
                           hn::Add(hn::Mul(row, hn::Set(coords, below.stride())), column));
}

/// Puts a quad's colours on the canvas.
struct Painter {
    const Canvas* light;
    const Canvas* below;
    std::uint32_t lit;
    std::uint32_t fill;

    template <class Mask>
    HWY_INLINE void paint(Pixels color, Mask inside, int x, int y, std::uint32_t* to) const {
        const Pixels old = hn::LoadU(pixels, to);
        if (light)
            color = tinted(color, lightAt(light->row(y) + x, lit));
        if (fill != 0)
            color = filled(color, fill);
        color = below ? refracted(*below, color, x, y) : over(color, old);
        hn::StoreU(hn::IfThenElse(inside, color, old), pixels, to);
    }
};

/// (base + offset) modulo period. The half keeps rounding away from whole quotients.
HWY_INLINE Coords wrapped(Coords offset, std::int32_t base, std::int32_t period) {
    const Coords texel = hn::Add(offset, hn::Set(coords, base % period));
    const auto quotient = hn::Mul(hn::Add(hn::ConvertTo(reals, texel), hn::Set(reals, 0.5F)),
                                  hn::Set(reals, 1 / static_cast<float>(period)));
    return hn::Sub(texel,
                   hn::Mul(hn::ConvertTo(coords, hn::Floor(quotient)), hn::Set(coords, period)));
}

} // namespace

void blitRows(Canvas& canvas, const QuadMapping& mapping, const DrawQuad& quad,
              const Texture& source, const Bend& bend, const Backdrop& backdrop, int fromColumn,
              int toColumn) {
    // Copies, which the compiler knows that the stores below cannot change.
    const Texture texture = source;
    const std::uint32_t tint = quad.tint;
    const bool tiled = quad.tiled;
    const Painter painter{quad.lit > 0 ? backdrop.light : nullptr,
                          quad.refracts ? backdrop.below : nullptr, quad.lit, quad.fill};
    const std::int32_t* shifts = quad.bendsRows ? nullptr : bend.shifts;
    const std::int32_t* rowShifts = quad.bendsRows ? bend.shifts : nullptr;
    const bool plain = texture.width == 1 && texture.height == 1;
    const Pixels plainColor =
        plain ? tinted(sampled(texture, hn::Zero(coords)), hn::Set(pixels, tint))
              : hn::Zero(pixels);
    const auto lanes = static_cast<int>(hn::Lanes(pixels));

    for (int y = mapping.firstRow; y < mapping.endRow; ++y) {
        const auto [rowFirst, rowEnd] = mapping.columns(y);
        const int first = std::max(rowFirst, fromColumn);
        const int end = std::min(rowEnd, toColumn);
        const RowAxis u(mapping.u, first, y);
        const RowAxis v(mapping.v, first, y);
        std::uint32_t* row = canvas.row(y) + first;
        Pixels lane = hn::Iota(pixels, 0);
        for (int x = 0; x < end - first;
             x += lanes, lane = hn::Add(lane, hn::Set(pixels, static_cast<std::uint32_t>(lanes)))) {
            Coords across = positionOn(u, lane);
            Coords down = positionOn(v, lane);
            if (rowShifts)
                across = hn::Add(across, shiftOfRow(rowShifts, down, v.base, mapping.v.extent));
            across = hn::ShiftRight<16>(across);
            Coords texelX = hn::Add(across, hn::Set(coords, u.base));
            auto inside = hn::And(isBelow(texelX, mapping.u.extent),
                                  hn::Lt(hn::BitCast(coords, lane), hn::Set(coords, end - first)));
            if (shifts)
                down = hn::Add(down,
                               hn::GatherIndex(coords, shifts, hn::IfThenElseZero(inside, texelX)));
            down = hn::ShiftRight<16>(down);
            Coords texelY = hn::Add(down, hn::Set(coords, v.base));
            inside = hn::And(inside, isBelow(texelY, mapping.v.extent));

            Pixels color = plainColor;
            if (!plain) {
                if (tiled) {
                    texelX = wrapped(across, u.base, texture.width);
                    texelY = wrapped(down, v.base, texture.height);
                }
                const Coords offset = hn::Add(
                    hn::Mul(hn::IfThenElseZero(inside, texelY), hn::Set(coords, texture.stride)),
                    hn::IfThenElseZero(inside, texelX));
                color = sampled(texture, offset);
                if (tint != 0xffffffff)
                    color = tinted(color, hn::Set(pixels, tint));
            }
            painter.paint(color, hn::RebindMask(pixels, inside), first + x, y, row + x);
        }
    }
}

void blendRows(std::uint32_t* to, int toStride, const std::uint32_t* from, int fromStride,
               int width, int height, const DrawQuad& quad, const std::uint32_t* light) {
    const std::uint32_t tint = quad.tint;
    const std::uint32_t lit = quad.lit;
    const std::uint32_t fill = quad.fill;
    const auto lanes = static_cast<int>(hn::Lanes(pixels));
    for (int y = 0; y < height; ++y, to += toStride, from += fromStride) {
        for (int x = 0; x < width; x += lanes) {
            Pixels color = hn::IfThenElseZero(
                hn::FirstN(pixels, static_cast<std::size_t>(std::min(lanes, width - x))),
                hn::LoadU(pixels, from + x));
            if (hn::AllTrue(pixels, hn::Eq(color, hn::Zero(pixels))))
                continue;
            if (tint != 0xffffffff)
                color = tinted(color, hn::Set(pixels, tint));
            if (light)
                color = tinted(color, lightAt(light + std::ptrdiff_t{y} * toStride + x, lit));
            if (fill != 0)
                color = filled(color, fill);
            hn::StoreU(over(color, hn::LoadU(pixels, to + x)), pixels, to + x);
        }
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(blitRows);
HWY_EXPORT(blendRows);

namespace {

void blitReady(Canvas& canvas, int firstRow, int endRow, const DrawQuad& quad,
               const Texture& texture, const Canvas* light) {
    const int left = std::max(quad.left, 0);
    const int top = std::max(quad.top, firstRow);
    const int width = std::min(quad.left + texture.width, canvas.width()) - left;
    const int height = std::min(quad.top + texture.height, endRow) - top;
    if (width <= 0 || height <= 0)
        return;
    std::uint32_t* to = canvas.row(top) + left;
    const std::uint32_t* from =
        texture.ready + std::ptrdiff_t{top - quad.top} * texture.stride + (left - quad.left);
    if (!texture.opaque || quad.tint != 0xffffffff || quad.fill != 0 || light) {
        const auto blend = HWY_DYNAMIC_DISPATCH(blendRows);
        blend(to, canvas.stride(), from, texture.stride, width, height, quad,
              light ? light->row(top) + left : nullptr);
        return;
    }
    for (int y = 0; y < height; ++y, to += canvas.stride(), from += texture.stride)
        std::copy_n(from, width, to);
}

/// The widest and highest that `blitSmallBent` takes.
constexpr int smallSide = 32;

/// A fast path for small bent quads, whose rows are too short to pay for three gathers a vector. It
/// looks up the same texels one by one, with no branch, and blends them as ready pixels.
void blitSmallBent(Canvas& canvas, const QuadMapping& mapping, const DrawQuad& quad,
                   const Texture& texture, const std::int32_t* shifts, const Canvas* light) {
    std::array<std::uint32_t, std::size_t{smallSide} * smallSide + Canvas::padding> picture;
    const auto [left, end] = mapping.columnBounds();
    const auto columns = static_cast<std::uint32_t>(texture.width);
    const auto rows = static_cast<std::uint32_t>(texture.height);
    const auto stride = static_cast<std::uint32_t>(texture.stride);
    const auto uStep = static_cast<std::uint32_t>(mapping.u.perColumn);
    const auto vStep = static_cast<std::uint32_t>(mapping.v.perColumn);
    const std::uint8_t* indices = texture.indices;
    const std::uint32_t* palette = texture.palette;
    std::uint32_t* to = picture.data();
    for (int y = mapping.firstRow; y < mapping.endRow; ++y) {
        // Unsigned, so that what lies before the texture is far past it.
        auto u = static_cast<std::uint32_t>(mapping.u.at(left, y));
        auto v = static_cast<std::uint32_t>(mapping.v.at(left, y));
        for (int x = left; x < end; ++x, u += uStep, v += vStep) {
            const std::uint32_t across = (u >> 16) < columns ? ~0U : 0U;
            const std::uint32_t column = u >> 16 & across;
            const std::uint32_t row = (v + static_cast<std::uint32_t>(shifts[column])) >> 16;
            const std::uint32_t inside = across & (row < rows ? ~0U : 0U);
            *to++ = palette[indices[(row * stride + column) & inside]] & inside;
        }
    }
    std::fill_n(to, Canvas::padding, 0);
    const auto blend = HWY_DYNAMIC_DISPATCH(blendRows);
    blend(canvas.row(mapping.firstRow) + left, canvas.stride(), picture.data(), end - left,
          end - left, mapping.endRow - mapping.firstRow, quad,
          light ? light->row(mapping.firstRow) + left : nullptr);
}

} // namespace

void blit(Canvas& canvas, int firstRow, int endRow, const DrawQuad& quad, const Texture& texture,
          const Bend& bend, const Backdrop& backdrop) {
    if (texture.ready) {
        blitReady(canvas, firstRow, endRow, quad, texture, quad.lit > 0 ? backdrop.light : nullptr);
        return;
    }
    const QuadMapping mapping(quad, texture, bend, canvas.width(), firstRow, endRow);

    const auto [first, end] = mapping.columnBounds();

    if (first >= end || mapping.firstRow >= mapping.endRow)
        return;
    // With so few texels, no coordinate overflows, even on a quad of one pixel.
    if (bend.shifts && !quad.bendsRows && !quad.tiled && !texture.colors &&
        std::max(end - first, mapping.endRow - mapping.firstRow) <= smallSide &&
        std::max(texture.width, texture.height) <= 4 * smallSide) {
        blitSmallBent(canvas, mapping, quad, texture, bend.shifts,
                      quad.lit > 0 ? backdrop.light : nullptr);
        return;
    }

    // A row's texels are counted in 15 bits.
    const int stretch = 16'384 / quad.reduction;
    for (int x = first; x < end; x += stretch)
        HWY_DYNAMIC_DISPATCH(blitRows)(canvas, mapping, quad, texture, bend, backdrop, x,
                                       x + stretch);
}

} // namespace dabble
#endif
