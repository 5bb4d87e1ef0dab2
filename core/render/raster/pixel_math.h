// Exact arithmetic on vectors of premultiplied pixels.

// Compiled once for each of Highway's targets, so its guard toggles.
#if defined(DABBLE_PIXEL_MATH_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DABBLE_PIXEL_MATH_H
#undef DABBLE_PIXEL_MATH_H
#else
#define DABBLE_PIXEL_MATH_H
#endif

#include "core/render/raster/canvas.h"

#include <array>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<std::uint32_t, Canvas::padding> pixels;
inline constexpr hn::RebindToSigned<decltype(pixels)> coords;
inline constexpr hn::RebindToFloat<decltype(pixels)> reals;
using Pixels = hn::Vec<decltype(pixels)>;
using Coords = hn::Vec<decltype(coords)>;

/// The columns from `x` on. `hn::Iota` of a variable goes through memory, which stalls.
HWY_INLINE Coords columnsFrom(int x) {
    return hn::Add(hn::Iota(coords, 0), hn::Set(coords, x));
}

// A pair is two channels, each in the low byte of a half of a lane.

HWY_INLINE Pixels redBlue(Pixels color) {
    return hn::And(color, hn::Set(pixels, 0x00ff00ff));
}

#if HWY_TARGET == HWY_SCALAR // A single lane cannot be split into narrower ones.

HWY_INLINE Pixels alphaGreen(Pixels color) {
    return redBlue(hn::ShiftRight<8>(color));
}

HWY_INLINE Pixels alphaTwice(Pixels pair) {
    return hn::Set(pixels, (hn::GetLane(pair) >> 16) * 0x00010001);
}

HWY_INLINE Pixels pairTimes(Pixels pair, Pixels factors) {
    const std::uint32_t a = hn::GetLane(pair);
    const std::uint32_t b = hn::GetLane(factors);
    const std::uint32_t t = (a & 0xff) * (b & 0xff) + (a & 0xff0000) * (b >> 16) + 0x00800080;
    return alphaGreen(hn::Set(pixels, t + (t >> 8 & 0x00ff00ff)));
}

HWY_INLINE Pixels added(Pixels a, Pixels b) {
    const auto sum = [](Pixels x, Pixels y) {
        const std::uint32_t both = hn::GetLane(x) + hn::GetLane(y);
        return (both | (both >> 8 & 0x00010001) * 0xff) & 0x00ff00ff;
    };
    return hn::Set(pixels, sum(redBlue(a), redBlue(b)) | sum(alphaGreen(a), alphaGreen(b)) << 8);
}

#else

inline constexpr hn::Repartition<std::uint16_t, decltype(pixels)> halves;
inline constexpr hn::Repartition<std::uint8_t, decltype(pixels)> channels;

HWY_INLINE Pixels alphaGreen(Pixels color) {
    return hn::BitCast(pixels, hn::ShiftRight<8>(hn::BitCast(halves, color)));
}

/// The high channel of a pair, in both halves.
HWY_INLINE Pixels alphaTwice(Pixels pair) {
    alignas(16) static constexpr std::array<std::uint8_t, 16> high = {
        2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15};
    return hn::BitCast(pixels, hn::TableLookupBytes(hn::BitCast(channels, pair),
                                                    hn::LoadDup128(channels, high.data())));
}

/// Each product over 255, rounded: that is exactly (x + 128) × 257 >> 16.
HWY_INLINE Pixels pairTimes(Pixels pair, Pixels factors) {
    const auto product = hn::Mul(hn::BitCast(halves, pair), hn::BitCast(halves, factors));
    return hn::BitCast(pixels,
                       hn::MulHigh(hn::Add(product, hn::Set(halves, 128)), hn::Set(halves, 257)));
}

/// Adds channel by channel, saturating at 255.
HWY_INLINE Pixels added(Pixels a, Pixels b) {
    return hn::BitCast(pixels,
                       hn::SaturatedAdd(hn::BitCast(channels, a), hn::BitCast(channels, b)));
}

#endif

HWY_INLINE Pixels joined(Pixels redAndBlue, Pixels alphaAndGreen) {
    return hn::Or(redAndBlue, hn::ShiftLeft<8>(alphaAndGreen));
}

/// Multiplies channel by channel.
HWY_INLINE Pixels tinted(Pixels color, Pixels tint) {
    return joined(pairTimes(redBlue(color), redBlue(tint)),
                  pairTimes(alphaGreen(color), alphaGreen(tint)));
}

/// Every channel times the factor that is in both halves of a lane.
HWY_INLINE Pixels scaled(Pixels color, Pixels factor) {
    return joined(pairTimes(redBlue(color), factor), pairTimes(alphaGreen(color), factor));
}

/// Blends `color` over `below`. A colour with zero alpha covers nothing, and so is additive.
HWY_INLINE Pixels over(Pixels color, Pixels below) {
    return added(color, scaled(below, alphaTwice(alphaGreen(hn::Not(color)))));
}

HWY_INLINE auto isBelow(Coords value, std::int32_t end) {
    return hn::And(hn::Gt(value, hn::Set(coords, -1)), hn::Lt(value, hn::Set(coords, end)));
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
