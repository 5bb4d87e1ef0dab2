// Arithmetic that gives the same bits on every target, which Highway's own does not.

// Compiled once for each of Highway's targets, so its guard toggles.
#if defined(DABBLE_VECTOR_MATH_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DABBLE_VECTOR_MATH_H
#undef DABBLE_VECTOR_MATH_H
#else
#define DABBLE_VECTOR_MATH_H
#endif

#include "core/model/schema/value.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, 16> floats;
inline constexpr hn::RebindToSigned<decltype(floats)> ints;
inline constexpr hn::RebindToUnsigned<decltype(floats)> words;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Floats splat(double number) {
    return hn::Set(floats, static_cast<float>(number));
}

HWY_INLINE Floats clamped(Floats value, double low, double high) {
    return hn::Min(hn::Max(value, splat(low)), splat(high));
}

/// `value` × `factor` + `term`, rounded twice.
HWY_INLINE Floats linear(Floats value, double factor, double term) {
    return hn::Add(hn::Mul(value, splat(factor)), splat(term));
}

/// The nearest whole number to one that is not negative.
HWY_INLINE Ints nearest(Floats value) {
    return hn::ConvertTo(ints, hn::Add(value, splat(0.5)));
}

/// An angle as a fraction of a turn, in [0, 1].
HWY_INLINE Floats turnsOf(Floats radians) {
    const Floats turns = hn::Mul(radians, splat(1 / tau));
    return hn::Sub(turns, hn::Floor(turns));
}

/// Within 4e-6: Taylor's series to the ninth power, over the quarter turn either side of 0.
HWY_INLINE Floats sine(Floats radians) {
    const Floats shifted = turnsOf(hn::Add(radians, splat(pi / 2)));
    const Floats x = linear(hn::Abs(hn::Sub(shifted, splat(0.5))), -tau, pi / 2);
    const Floats square = hn::Mul(x, x);
    Floats sum = splat(1.0 / 362'880);
    for (const double term : {-1.0 / 5040, 1.0 / 120, -1.0 / 6, 1.0})
        sum = hn::Add(hn::Mul(sum, square), splat(term));
    return hn::Mul(sum, x);
}

HWY_INLINE void rotate(Floats& x, Floats& y, Floats radians) {
    const Floats cos = sine(hn::Add(radians, splat(pi / 2)));
    const Floats sin = sine(radians);
    const Floats across = hn::Sub(hn::Mul(x, cos), hn::Mul(y, sin));
    y = hn::Add(hn::Mul(x, sin), hn::Mul(y, cos));
    x = across;
}

HWY_INLINE Floats lengthOf(Floats x, Floats y) {
    return hn::Sqrt(hn::Add(hn::Mul(x, x), hn::Mul(y, y)));
}

/// atan2 within 0.004, as atan t is near t (pi / 4 + 0.273 (1 - t)) for t from 0 to 1.
HWY_INLINE Floats headingOf(Floats x, Floats y) {
    const Floats across = hn::Abs(x);
    const Floats up = hn::Abs(y);
    const Floats t = hn::Div(hn::Min(across, up), hn::Max(hn::Max(across, up), splat(1e-20)));
    Floats angle = hn::Mul(t, linear(t, -0.273, pi / 4 + 0.273));
    angle = hn::IfThenElse(hn::Gt(up, across), hn::Sub(splat(pi / 2), angle), angle);
    angle = hn::IfThenElse(hn::Lt(x, splat(0)), hn::Sub(splat(pi), angle), angle);
    return hn::IfThenElse(hn::Lt(y, splat(0)), hn::Neg(angle), angle);
}

/// How far inside an edge of `box` each point is; below 0 it is outside. `right` is the box's axis.
HWY_INLINE Floats depthInside(const Box& box, Vec2 right, Floats x, Floats y) {
    x = hn::Sub(x, splat(box.centre.x));
    y = hn::Sub(y, splat(box.centre.y));
    const Floats across = hn::Add(hn::Mul(x, splat(right.x)), hn::Mul(y, splat(right.y)));
    const Floats upward = hn::Sub(hn::Mul(y, splat(right.x)), hn::Mul(x, splat(right.y)));
    return hn::Min(hn::Sub(splat(box.size.x / 2), hn::Abs(across)),
                   hn::Sub(splat(box.size.y / 2), hn::Abs(upward)));
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
