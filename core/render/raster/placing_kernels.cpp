#include "core/render/raster/particle_quad_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/placing_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/effects/vector_math.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

HWY_INLINE Floats read(const ParticleLooks::Column& column, std::size_t i) {
    return hn::Load(floats, &column[i]);
}

HWY_INLINE void write(ParticleQuadColumns::Column& column, std::size_t i, Ints value) {
    hn::Store(hn::BitCast(words, value), words, &column[i]);
}

HWY_INLINE Ints sideOf(Floats units, double pixelsPerUnit) {
    return nearest(clamped(hn::Mul(units, splat(pixelsPerUnit)), 1, largestParticleQuad));
}

/// Snaps as `Projection` does. Far positions are clamped, out of sight, to fit 16 bits.
HWY_INLINE Ints pixelOf(Floats units, double scale, double origin) {
    constexpr double furthest = 3 * largestParticleQuad;
    const Floats pixel = hn::Add(hn::Floor(linear(units, scale, 0.75)), splat(origin));
    return hn::ConvertTo(ints, clamped(pixel, -furthest, furthest));
}

HWY_INLINE Ints halfOf(Ints side) {
    return hn::ShiftRight<1>(hn::Add(side, hn::Set(ints, 1)));
}

HWY_INLINE Ints within(Ints pixel, double end) {
    return hn::Min(hn::Max(pixel, hn::Zero(ints)), hn::Set(ints, static_cast<int>(end) - 1));
}

HWY_INLINE auto reaches(Ints centre, Ints reach, double end) {
    return hn::And(hn::Gt(hn::Add(centre, reach), hn::Zero(ints)),
                   hn::Lt(hn::Sub(centre, reach), hn::Set(ints, static_cast<int>(end))));
}

HWY_INLINE Ints packed(Ints low, Ints high) {
    return hn::Or(hn::And(low, hn::Set(ints, 0xffff)), hn::ShiftLeft<16>(high));
}

template <int Shift> HWY_INLINE Ints channelOf(Floats color, Ints light, Floats lit, Floats alpha) {
    const Ints missing = hn::AndNot(hn::ShiftRight<Shift>(light), hn::Set(ints, 255));
    const Floats share = linear(hn::Mul(hn::ConvertTo(floats, missing), lit), -1 / 255.0, 1);
    return hn::ShiftLeft<Shift>(nearest(hn::Mul(hn::Mul(color, share), alpha)));
}

HWY_INLINE Ints tintAt(const ParticleLooks& looks, std::size_t i, Ints light, bool adds) {
    const Floats alpha = hn::Mul(read(looks.opacity, i), splat(255));
    const Floats lit = read(looks.lit, i);
    const Ints color = hn::Or(hn::Or(channelOf<16>(read(looks.red, i), light, lit, alpha),
                                     channelOf<8>(read(looks.green, i), light, lit, alpha)),
                              channelOf<0>(read(looks.blue, i), light, lit, alpha));
    return adds ? color : hn::Or(color, hn::ShiftLeft<24>(nearest(alpha)));
}

/// The vector form of `orderedBits`.
HWY_INLINE Ints depthOf(Floats z) {
    const Ints bits = hn::BitCast(ints, hn::Add(z, splat(0)));
    return hn::Xor(bits, hn::Or(hn::ShiftRight<31>(bits), hn::Set(ints, INT32_MIN)));
}

} // namespace

void place(const float* x, const float* y, const ParticleLooks& looks, std::size_t count,
           const ParticleView& shared, ParticleQuadColumns& columns) {
    const ParticleView view = shared; // The stores below cannot change a copy.
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const Ints across = pixelOf(hn::LoadU(floats, x + i), view.pixelsPerUnit, view.origin.x);
        const Ints down = pixelOf(hn::LoadU(floats, y + i), -view.pixelsPerUnit, view.origin.y);
        const Ints width = sideOf(read(looks.width, i), view.pixelsPerUnit);
        const Ints height = sideOf(read(looks.height, i), view.pixelsPerUnit);
        write(columns.corner, i,
              packed(hn::Sub(across, halfOf(width)), hn::Sub(down, halfOf(height))));
        write(columns.size, i, packed(width, height));

        const Ints longer = hn::Max(width, height);
        const Ints apart = hn::IfThenElse(
            hn::Gt(longer, hn::Set(ints, largestStamp)), hn::Set(ints, 1),
            hn::IfThenElse(hn::Gt(longer, hn::Set(ints, largestStamp / 2)),
                           hn::Set(ints, particleTurns / 128), hn::Set(ints, particleTurns / 64)));
        Ints turn = nearest(hn::Mul(turnsOf(read(looks.rotation, i)), splat(particleTurns)));
        turn = hn::And(hn::Add(turn, hn::ShiftRight<1>(apart)), hn::Neg(apart));
        // A rotated one-pixel quad could miss every pixel's centre.
        const auto plain =
            view.round ? hn::Eq(width, height) : hn::Eq(hn::Add(width, height), hn::Set(ints, 2));
        turn = hn::IfThenZeroElse(plain, hn::And(turn, hn::Set(ints, particleTurns - 1)));
        write(columns.turn, i, turn);

        // Half of the diagonal is at most half of the longer side and a quarter of the shorter.
        const Ints corner =
            hn::Add(halfOf(hn::Add(longer, halfOf(hn::Min(width, height)))), hn::Set(ints, 1));
        const auto upright = hn::Eq(turn, hn::Zero(ints));
        const Ints reachX = hn::IfThenElse(upright, halfOf(width), corner);
        const Ints reachY = hn::IfThenElse(upright, halfOf(height), corner);
        write(columns.firstRow, i, within(hn::Sub(down, reachY), view.size.y));
        write(columns.lastRow, i,
              within(hn::Sub(hn::Add(down, reachY), hn::Set(ints, 1)), view.size.y));

        Ints light = hn::BitCast(ints, hn::Set(words, view.ambient.argb()));
        if (view.light) {
            const Ints row =
                hn::Mul(within(down, view.size.y), hn::Set(ints, view.light->stride()));
            light = hn::BitCast(ints, hn::GatherIndex(words, view.light->row(0),
                                                      hn::Add(row, within(across, view.size.x))));
        }
        const auto inSight =
            hn::And(reaches(across, reachX, view.size.x), reaches(down, reachY, view.size.y));
        const Ints tint = tintAt(looks, i, light, view.adds);
        write(columns.tint, i, view.culls ? hn::IfThenElseZero(inSight, tint) : tint);
        write(columns.depth, i, depthOf(hn::Add(read(looks.z, i), splat(view.z))));
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(place);

void placeParticleQuads(const float* x, const float* y, const ParticleLooks& looks,
                        std::size_t count, const ParticleView& view, ParticleQuadColumns& columns) {
    HWY_DYNAMIC_DISPATCH(place)(x, y, looks, count, view, columns);
}

} // namespace dabble
#endif
