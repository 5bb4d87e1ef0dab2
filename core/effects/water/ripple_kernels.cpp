#include "core/effects/water/ripple_kernels.h"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/effects/water/ripple_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/effects/vector_math.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

constexpr hn::Rebind<std::uint8_t, decltype(floats)> bytes;

HWY_INLINE Floats nextHeights(const float* now, const float* previous, std::ptrdiff_t stride,
                              RippleRule rule) {
    const Floats beside = hn::Add(hn::LoadU(floats, now - 1), hn::LoadU(floats, now + 1));
    const Floats about = hn::Add(hn::Load(floats, now - stride), hn::Load(floats, now + stride));
    const Floats sum = hn::Add(hn::Mul(beside, hn::Set(floats, rule.across)),
                               hn::Mul(about, hn::Set(floats, rule.upward)));
    const Floats next =
        hn::Mul(hn::Sub(sum, hn::Load(floats, previous)), hn::Set(floats, rule.damping));
    return hn::IfThenZeroElse(hn::Lt(hn::Abs(next), hn::Set(floats, smallestRipple)), next);
}

HWY_INLINE Ints slopeBetween(const float* from, const float* to, float gain) {
    return nearest(
        clamped(linear(hn::Sub(hn::LoadU(floats, to), hn::LoadU(floats, from)), gain, 8), 1, 15));
}

} // namespace

float stepRow(const float* HWY_RESTRICT now, float* HWY_RESTRICT previous, std::size_t count,
              std::ptrdiff_t stride, RippleRule rule) {
    Floats peak = splat(0);
    std::size_t x = 0;
    for (; x + hn::Lanes(floats) <= count; x += hn::Lanes(floats)) {
        // A large field is limited by memory speed, so prefetch the next row.
        hwy::Prefetch(now + x + 2 * stride);
        hwy::Prefetch(previous + x + stride);
        const Floats next = nextHeights(now + x, previous + x, stride, rule);
        hn::Store(next, floats, previous + x);
        peak = hn::Max(peak, hn::Abs(next));
    }
    const Floats last = hn::IfThenElseZero(hn::FirstN(floats, count - x),
                                           nextHeights(now + x, previous + x, stride, rule));
    hn::Store(last, floats, previous + x);
    return hn::GetLane(hn::MaxOfLanes(floats, hn::Max(peak, hn::Abs(last))));
}

void shadeRow(const float* now, std::size_t count, float gain, std::uint8_t* shades) {
    for (std::size_t x = 0; x < count; x += hn::Lanes(floats)) {
        const Floats shade = clamped(linear(hn::Load(floats, now + x), gain * 127, 128), 1, 255);
        hn::StoreU(hn::DemoteTo(bytes, nearest(shade)), bytes, shades + x);
    }
}

void slopeRow(const float* now, std::size_t count, std::size_t stride, float gain,
              std::uint8_t* slopes) {
    for (std::size_t x = 0; x < count; x += hn::Lanes(floats)) {
        const Ints across = slopeBetween(now + x - 1, now + x + 1, gain);
        const Ints down = slopeBetween(now + x - stride, now + x + stride, gain);
        hn::StoreU(hn::DemoteTo(bytes, hn::Or(across, hn::ShiftLeft<4>(down))), bytes, slopes + x);
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(stepRow);
HWY_EXPORT(shadeRow);
HWY_EXPORT(slopeRow);

float stepRippleRow(const float* now, float* previous, std::size_t count, std::ptrdiff_t stride,
                    RippleRule rule) {
    return HWY_DYNAMIC_DISPATCH(stepRow)(now, previous, count, stride, rule);
}

void shadeRippleRow(const float* now, std::size_t count, float gain, std::uint8_t* shades) {
    HWY_DYNAMIC_DISPATCH(shadeRow)(now, count, gain, shades);
}

void slopeRippleRow(const float* now, std::size_t count, std::size_t stride, float gain,
                    std::uint8_t* slopes) {
    HWY_DYNAMIC_DISPATCH(slopeRow)(now, count, stride, gain, slopes);
}

} // namespace dabble
#endif
