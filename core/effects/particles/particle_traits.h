// What is random about a particle, drawn from its serial number.

// Compiled once for each of Highway's targets, so its guard toggles.
#if defined(DABBLE_PARTICLE_TRAITS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DABBLE_PARTICLE_TRAITS_H
#undef DABBLE_PARTICLE_TRAITS_H
#else
#define DABBLE_PARTICLE_TRAITS_H
#endif

#include "core/effects/vector_math.h"
#include "core/model/components/emitter.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {

/// Each trait has its own random stream. Reordering the traits changes every effect.
enum class Trait : std::uint8_t {
    X,
    Y,
    Vx,
    Vy,
    Duration,
    Width,
    Height,
    Rotation,
    Opacity,
    Fade,
    Z,
    Lit,
    Texture,
    ColorMap,
    ShapeX,
    ShapeY,
    Heading,
    Speed,
    Direction,
    Spin,
    Moment,
    Orbit,
    Frame,
    Ramp,
};

/// MurmurHash3's finishing constants, which need only 32-bit multiplies.
HWY_INLINE Words scrambled(Words bits) {
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(words, 0x85ebca6bU));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<13>(bits)), hn::Set(words, 0xc2b2ae35U));
    return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

HWY_INLINE Words identityOf(Words serial, std::uint32_t seed) {
    return hn::Xor(scrambled(serial), hn::Set(words, seed));
}

HWY_INLINE Floats drawn(Words identity, Trait trait, Range range) {
    if (range.isFixed())
        return splat(range.min);
    const std::uint32_t stream = static_cast<std::uint32_t>(trait) * 0x9e3779b9U;
    const Words bits = hn::ShiftRight<8>(scrambled(hn::Add(identity, hn::Set(words, stream))));
    return linear(hn::ConvertTo(floats, hn::BitCast(ints, bits)), (range.max - range.min) * 0x1p-24,
                  range.min);
}

/// A particle's lifespan in ticks.
HWY_INLINE Ints lifespanOf(Words identity, Range duration) {
    return nearest(hn::Mul(drawn(identity, Trait::Duration, duration), splat(ticksPerSecond)));
}

/// Packs the rotation into the low 16 bits, in 1/65536 of a turn, and the top 16 bits of the float
/// `scale` into the high 16. A mirrored particle has a negative scale.
HWY_INLINE Words packedPose(Floats radians, Floats scale) {
    const Words turn = hn::BitCast(words, nearest(hn::Mul(turnsOf(radians), splat(65'536))));
    const Words low = hn::Set(words, 0xffff);
    return hn::Or(hn::And(turn, low), hn::AndNot(low, hn::BitCast(words, scale)));
}

HWY_INLINE Floats rotationOf(Words pose) {
    const Words turn = hn::And(pose, hn::Set(words, 0xffff));
    return hn::Mul(hn::ConvertTo(floats, hn::BitCast(ints, turn)), splat(tau / 65'536));
}

HWY_INLINE Floats scaleOf(Words pose) {
    return hn::BitCast(floats, hn::And(hn::Set(words, 0x7fff0000), pose));
}

/// `value`, with its sign changed for each particle that is mirrored.
HWY_INLINE Floats negatedIfMirrored(Floats value, Words pose) {
    return hn::Xor(value, hn::BitCast(floats, hn::And(pose, hn::Set(words, 0x80000000))));
}

/// How far `progress` is from one point of a curve to the next, from 0 to 1.
HWY_INLINE Floats shareBetween(double from, double to, Floats progress) {
    return clamped(hn::Mul(hn::Sub(progress, splat(from)), splat(1 / std::max(to - from, 1e-6))), 0,
                   1);
}

/// Straight lines through the points, summed as ramps so that it needs no search. No points give 1.
HWY_INLINE Floats curveAt(const std::vector<CurvePoint>& points, Floats progress) {
    Floats sum = splat(points.empty() ? 1 : points.front().value);
    for (std::size_t n = 1; n < points.size(); ++n)
        sum = hn::Add(sum, hn::Mul(shareBetween(points[n - 1].time, points[n].time, progress),
                                   splat(points[n].value - points[n - 1].value)));
    return clamped(sum, 0, largestCurveValue);
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
