#include "core/effects/particles/force_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/effects/particles/force_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/effects/particles/particle_traits.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

/// Two parabolas that look like a sine of `turns`. Their mean square is 8 / 15.
HWY_INLINE Floats wave(Floats turns) {
    const Floats off = hn::Sub(hn::Sub(turns, hn::Floor(turns)), splat(0.5));
    return hn::Mul(off, linear(hn::Abs(off), -16, 8));
}

/// A wave whose push is along its crests, so that it gathers particles nowhere.
struct ShearWave {
    Vec2 turnsPerUnit;
    Vec2 push;
    double phase = 0;
};

/// Three waves whose lengths and speeds never line up. Together their root mean square is 1.
std::array<ShearWave, 3> wavesOf(const ForceField& field) {
    constexpr std::array<Vec2, 3> ways = {Vec2(0.96, 0.28), {-0.6, 0.8}, {-0.28, -0.96}};
    constexpr std::array densities = {0.5, 0.383, 0.647};
    constexpr std::array speeds = {1.0, -0.731, 0.587};
    std::array<ShearWave, 3> waves;
    for (std::size_t i = 0; i < waves.size(); ++i) {
        const double phase = field.cycles * speeds[i] + densities[i];
        waves[i] = {ways[i] * (densities[i] / field.force.eddySize),
                    Vec2(-ways[i].y, ways[i].x) / std::sqrt(3 * 8 / 15.0),
                    phase - std::floor(phase)};
    }
    return waves;
}

} // namespace

ParticleExtent extent(const ParticleArrays& arrays, std::size_t count, std::size_t stride) {
    const Floats far = splat(1e30);
    Floats left = far;
    Floats bottom = far;
    Floats right = hn::Neg(far);
    Floats top = right;
    Floats fastest = splat(0);
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats) * stride) {
        const auto counts = hn::RebindMask(
            floats, hn::And(hn::Gt(hn::LoadU(ints, &arrays.life[i]), hn::Set(ints, -1)),
                            hn::FirstN(ints, std::min(count - i, hn::Lanes(ints)))));
        const Floats x = hn::LoadU(floats, &arrays.x[i]);
        const Floats y = hn::LoadU(floats, &arrays.y[i]);
        left = hn::Min(left, hn::IfThenElse(counts, x, far));
        bottom = hn::Min(bottom, hn::IfThenElse(counts, y, far));
        right = hn::Max(right, hn::IfThenElse(counts, x, hn::Neg(far)));
        top = hn::Max(top, hn::IfThenElse(counts, y, hn::Neg(far)));
        fastest =
            hn::Max(fastest,
                    hn::IfThenElseZero(counts, hn::Add(hn::Abs(hn::LoadU(floats, &arrays.vx[i])),
                                                       hn::Abs(hn::LoadU(floats, &arrays.vy[i])))));
    }
    const Bounds bounds{
        {hn::GetLane(hn::MinOfLanes(floats, left)), hn::GetLane(hn::MinOfLanes(floats, bottom))},
        {hn::GetLane(hn::MaxOfLanes(floats, right)), hn::GetLane(hn::MaxOfLanes(floats, top))}};
    return {bounds.min.x <= bounds.max.x ? bounds : emptyBounds,
            hn::GetLane(hn::MaxOfLanes(floats, fastest))};
}

void push(ParticleArrays& arrays, ParticleRange range, const ForceField& field, double share) {
    // Copies, which the stores below cannot change.
    const ForceKind kind = field.force.kind;
    const Vec2 centre = field.centre;
    const Vec2 wind = field.wind;
    const double kick = field.force.strength * share * secondsPerTick;
    const double fading = -1 / field.force.radius;
    const std::array<ShearWave, 3> waves = wavesOf(field);
    float* const xs = arrays.x.data();
    float* const ys = arrays.y.data();
    float* const vxs = arrays.vx.data();
    float* const vys = arrays.vy.data();
    const Floats halfTick = splat(secondsPerTick / 2);
    for (std::size_t i = range.first; i < range.end(); i += hn::Lanes(floats)) {
        const Floats x = hn::LoadU(floats, xs + i);
        const Floats y = hn::LoadU(floats, ys + i);
        const Floats vx = hn::LoadU(floats, vxs + i);
        const Floats vy = hn::LoadU(floats, vys + i);
        const Floats offX = hn::Add(hn::Sub(x, splat(centre.x)), hn::Mul(vx, halfTick));
        const Floats offY = hn::Add(hn::Sub(y, splat(centre.y)), hn::Mul(vy, halfTick));
        const Floats distance = lengthOf(offX, offY);
        Floats size = hn::Mul(hn::Max(linear(distance, fading, 1), splat(0)), splat(kick));
        Floats wayX = splat(wind.x);
        Floats wayY = splat(wind.y);
        if (kind == ForceKind::Turbulence) {
            wayX = wayY = splat(0);
            for (const ShearWave& shear : waves) {
                const Floats height = wave(hn::Add(linear(offX, shear.turnsPerUnit.x, shear.phase),
                                                   hn::Mul(offY, splat(shear.turnsPerUnit.y))));
                wayX = hn::Add(wayX, hn::Mul(height, splat(shear.push.x)));
                wayY = hn::Add(wayY, hn::Mul(height, splat(shear.push.y)));
            }
        } else if (kind != ForceKind::Wind) {
            size = hn::Div(size, hn::Max(distance, splat(1e-6)));
            wayX = hn::Neg(kind == ForceKind::Attract ? offX : offY);
            wayY = kind == ForceKind::Attract ? hn::Neg(offY) : offX;
        }
        const Floats gainX = hn::Mul(wayX, size);
        const Floats gainY = hn::Mul(wayY, size);
        hn::StoreU(hn::Add(vx, gainX), floats, vxs + i);
        hn::StoreU(hn::Add(vy, gainY), floats, vys + i);
        // The push comes in the middle of the tick, so it moves a particle for only half of that.
        hn::StoreU(hn::Sub(x, hn::Mul(gainX, halfTick)), floats, xs + i);
        hn::StoreU(hn::Sub(y, hn::Mul(gainY, halfTick)), floats, ys + i);
    }
}

void circle(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed, Range orbit,
            Vec2 centre, Vec2 travel) {
    const Range turns(orbit.min * secondsPerTick, orbit.max * secondsPerTick);
    for (std::size_t i = range.first; i < range.end(); i += hn::Lanes(floats)) {
        Floats x = hn::Add(hn::LoadU(floats, &arrays.x[i]), splat(travel.x - centre.x));
        Floats y = hn::Add(hn::LoadU(floats, &arrays.y[i]), splat(travel.y - centre.y));
        if (orbit != Range()) {
            const Floats turn = negatedIfMirrored(
                drawn(identityOf(hn::LoadU(words, &arrays.serial[i]), seed), Trait::Orbit, turns),
                hn::LoadU(words, &arrays.pose[i]));
            Floats vx = hn::LoadU(floats, &arrays.vx[i]);
            Floats vy = hn::LoadU(floats, &arrays.vy[i]);
            rotate(x, y, turn);
            rotate(vx, vy, turn);
            hn::StoreU(vx, floats, &arrays.vx[i]);
            hn::StoreU(vy, floats, &arrays.vy[i]);
        }
        hn::StoreU(hn::Add(x, splat(centre.x)), floats, &arrays.x[i]);
        hn::StoreU(hn::Add(y, splat(centre.y)), floats, &arrays.y[i]);
    }
}

std::size_t nearWalls(const ParticleArrays& arrays, ParticleRange range,
                      const ParticleStarts& starts, const Clearances& grid, std::uint16_t* found) {
    // Each has a particle's number in its low bits, and above them its cell's number plus 1. That
    // is 0 if its way
    // is too long for the cell to tell.
    constexpr int numberBits = 11;
    static_assert(particleBlock + particlePadding <= 1 << numberBits);
    std::array<std::int32_t, particleBlock + 2 * particlePadding> near;
    std::size_t nearCount = 0;
    const Floats reach = splat(grid.reach * 0.99);
    const Vec2 origin = grid.origin;
    const Floats scale = splat(grid.cellsPerUnit);
    const int columns = grid.columns;
    const int rows = grid.rows;
    const float* const cells = grid.cells.data();
    const float* const xs = &arrays.x[range.first];
    const float* const ys = &arrays.y[range.first];
    const std::int32_t* const lives = &arrays.life[range.first];
    for (std::size_t i = 0; i < range.count; i += hn::Lanes(floats)) {
        const Floats x = hn::LoadU(floats, &starts.x[i]);
        const Floats y = hn::LoadU(floats, &starts.y[i]);
        const Floats column = hn::Mul(hn::Sub(x, splat(origin.x)), scale);
        const Floats row = hn::Mul(hn::Sub(y, splat(origin.y)), scale);
        const auto inside =
            hn::And(hn::And(hn::Ge(column, splat(0)), hn::Lt(column, splat(columns))),
                    hn::And(hn::Ge(row, splat(0)), hn::Lt(row, splat(rows))));
        const Ints cell = hn::Add(
            hn::Mul(hn::ConvertTo(ints, hn::IfThenElseZero(inside, row)), hn::Set(ints, columns)),
            hn::ConvertTo(ints, hn::IfThenElseZero(inside, column)));
        const Floats way = hn::Add(hn::Abs(hn::Sub(hn::LoadU(floats, xs + i), x)),
                                   hn::Abs(hn::Sub(hn::LoadU(floats, ys + i), y)));
        const auto isClear = hn::And(inside, hn::Lt(way, hn::GatherIndex(floats, cells, cell)));
        const auto wanted = hn::AndNot(hn::RebindMask(ints, isClear),
                                       hn::Gt(hn::LoadU(ints, lives + i), hn::Set(ints, -1)));
        const Ints known =
            hn::IfThenElseZero(hn::RebindMask(ints, hn::And(inside, hn::Lt(way, reach))),
                               hn::Add(cell, hn::Set(ints, 1)));
        const Ints number = hn::Add(hn::Iota(ints, 0), hn::Set(ints, static_cast<int>(i)));
        hn::StoreU(hn::Compress(hn::Or(hn::ShiftLeft<numberBits>(known), number), wanted), ints,
                   &near[nearCount]);
        nearCount += hn::CountTrue(ints, wanted);
    }
    std::size_t count = 0;
    for (const std::int32_t item :
         std::span(near).first(nearCount)) { // No branch: who is clear is random.
        const auto i = static_cast<std::uint16_t>(item & ((1 << numberBits) - 1));
        const Clearances::OpenSide& side =
            grid.openSides[static_cast<std::size_t>(item >> numberBits)];
        found[count] = i;
        count += static_cast<std::size_t>(i < range.count) &
                 static_cast<std::size_t>(side.x * xs[i] + side.y * ys[i] <= side.offset);
    }
    return count;
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(extent);
HWY_EXPORT(push);
HWY_EXPORT(circle);
HWY_EXPORT(nearWalls);

ParticleExtent extentOf(const ParticleArrays& arrays, std::size_t count, std::size_t stride) {
    return HWY_DYNAMIC_DISPATCH(extent)(arrays, count, stride);
}

void pushParticles(ParticleArrays& arrays, ParticleRange range, const ForceField& field,
                   double share) {
    HWY_DYNAMIC_DISPATCH(push)(arrays, range, field, share);
}

void orbitParticles(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed, Range orbit,
                    Vec2 centre, Vec2 travel) {
    HWY_DYNAMIC_DISPATCH(circle)(arrays, range, seed, orbit, centre, travel);
}

std::size_t findNearWalls(const ParticleArrays& arrays, ParticleRange range,
                          const ParticleStarts& starts, const Clearances& clearances,
                          std::uint16_t* found) {
    return HWY_DYNAMIC_DISPATCH(nearWalls)(arrays, range, starts, clearances, found);
}

} // namespace dabble
#endif
