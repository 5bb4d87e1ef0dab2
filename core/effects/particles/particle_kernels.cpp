#include "core/effects/particles/particle_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/effects/particles/particle_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/effects/particles/particle_traits.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

/// Where the emitter's own axes and origin lie in the world.
struct Basis {
    Vec2 right;
    Vec2 up;
    Vec2 origin;

    Basis(const EmitterPose& place, bool turns, double swing, Vec2 scale, Vec2 from)
        : origin(from) {
        const double angle = (turns ? place.rotation : 0) + swing;
        right = rotated({turns && place.mirrored ? -scale.x : scale.x, 0}, angle);
        up = rotated({0, scale.y}, angle);
    }
};

HWY_INLINE void storeInWorld(const Basis& basis, Floats x, Floats y, float* toX, float* toY) {
    const Floats across = hn::Add(hn::Mul(x, splat(basis.right.x)), hn::Mul(y, splat(basis.up.x)));
    const Floats upward = hn::Add(hn::Mul(x, splat(basis.right.y)), hn::Mul(y, splat(basis.up.y)));
    hn::StoreU(hn::Add(across, splat(basis.origin.x)), floats, toX);
    hn::StoreU(hn::Add(upward, splat(basis.origin.y)), floats, toY);
}

HWY_INLINE std::size_t countLiving(Ints life, std::size_t remaining) {
    const auto real = hn::FirstN(ints, std::min(remaining, hn::Lanes(ints)));
    return hn::CountTrue(ints, hn::And(hn::Gt(life, hn::Zero(ints)), real));
}

Range headingsOf(const Emitter& emitter, const EmitterPose& place) {
    if (!emitter.flowStreaks)
        return Range(emitter.relative.rotation ? place.rotation : 0);
    return place.flow == Vec2() ? Range(0, tau)
                                : Range(portable::atan2(place.flow.y, place.flow.x));
}

Vec2 halfShapeOf(const Emitter& emitter, const EmitterPose& place) {
    if (emitter.flowStreaks)
        return emitter.relative.scale ? Vec2(0.5, 0.5) : place.size / 2;
    if (emitter.shape == EmitShape::Point)
        return {};
    return Vec2(emitter.shapeSize.x, emitter.shape == EmitShape::Line ? 0 : emitter.shapeSize.y) /
           2;
}

/// One tick of dv/dt = acceleration - drag v, solved exactly.
struct Motion {
    double kept = 1;                                   ///< The fraction of velocity kept.
    double travel = secondsPerTick;                    ///< Distance per unit of velocity.
    double fall = secondsPerTick * secondsPerTick / 2; ///< Distance per unit of acceleration.

    explicit Motion(double drag) {
        if (drag < 1e-6)
            return;
        kept = portable::exp(-drag * secondsPerTick);
        travel = -portable::expm1(-drag * secondsPerTick) / drag;
        fall = (secondsPerTick - travel) / drag;
    }
};

void moveAxis(float* HWY_RESTRICT place, float* HWY_RESTRICT speed, std::size_t count,
              const Motion& motion, double acceleration) {
    const bool steady = motion.kept == 1 && acceleration == 0;
    const Motion m = motion; // The stores below cannot change a copy.
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const Floats v = hn::LoadU(floats, speed + i);
        hn::StoreU(
            hn::Add(hn::LoadU(floats, place + i), linear(v, m.travel, acceleration * m.fall)),
            floats, place + i);
        if (steady)
            continue;
        // Drag alone would end in denormals, which are slow.
        const Floats next = linear(v, m.kept, acceleration * m.travel);
        hn::StoreU(hn::IfThenZeroElse(hn::Lt(hn::Abs(next), splat(1e-12)), next), floats,
                   speed + i);
    }
}

/// Where liquids overlap, the last one carries a particle.
void meetLiquids(ParticleArrays& arrays, std::size_t count, const Emitter& emitter,
                 const NearLiquids& liquids) {
    const double carried = emitter.drift * secondsPerTick;
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const Floats x = hn::LoadU(floats, &arrays.x[i]);
        const Floats y = hn::LoadU(floats, &arrays.y[i]);
        Floats flowX = splat(0);
        Floats flowY = splat(0);
        auto wet = hn::FirstN(floats, 0);
        for (const Current& liquid : liquids.boxes) {
            const auto inside = hn::Ge(depthInside(liquid.box, liquid.right, x, y), splat(0));
            flowX = hn::IfThenElse(inside, splat(liquid.flow.x * carried), flowX);
            flowY = hn::IfThenElse(inside, splat(liquid.flow.y * carried), flowY);
            wet = hn::Or(wet, inside);
        }
        if (!liquids.shaped.empty()) {
            std::array<std::array<float, particlePadding>, 3> found{};
            sampleShaped(liquids.shaped, arrays, i, std::min(count - i, hn::Lanes(floats)),
                         found[0].data(), found[1].data(), found[2].data());
            const auto inside = hn::Gt(hn::LoadU(floats, found[2].data()), splat(0));
            flowX = hn::IfThenElse(
                inside, hn::Mul(hn::LoadU(floats, found[0].data()), splat(carried)), flowX);
            flowY = hn::IfThenElse(
                inside, hn::Mul(hn::LoadU(floats, found[1].data()), splat(carried)), flowY);
            wet = hn::Or(wet, inside);
        }
        hn::StoreU(hn::Add(x, flowX), floats, &arrays.x[i]);
        hn::StoreU(hn::Add(y, flowY), floats, &arrays.y[i]);
        if (emitter.pops == Pops::Never)
            continue;
        const auto pops = hn::RebindMask(ints, emitter.pops == Pops::InLiquid ? wet : hn::Not(wet));
        const Ints life = hn::LoadU(ints, &arrays.life[i]);
        hn::StoreU(hn::IfThenElse(pops, hn::Min(life, hn::Set(ints, 1)), life), ints,
                   &arrays.life[i]);
    }
}

} // namespace

std::size_t spawn(ParticleArrays& arrays, std::size_t first, std::size_t count,
                  std::uint32_t firstSerial, std::uint32_t seed, const Emitter& emitter,
                  const EmitterPose& place) {
    const Relative& relative = emitter.relative;
    const Vec2 stretch = relative.scale ? place.size : Vec2(1, 1);
    const Vec2 carried = relative.velocity ? place.velocity : Vec2();
    const Basis position(place, relative.positionRotation, 0, stretch,
                         relative.position ? place.position : Vec2());
    const Basis velocity(place, relative.velocityRotation, place.swing, stretch,
                         emitter.flowStreaks ? place.velocity + place.flow : carried);
    const Range headings = headingsOf(emitter, place);
    const Vec2 half = halfShapeOf(emitter, place);
    const bool round = emitter.shape >= EmitShape::Circle && !emitter.flowStreaks;
    const Range areas(emitter.shape == EmitShape::Ring ? 1 : 0, 1);
    const Floats scale = splat(std::sqrt(stretch.x * stretch.y));

    std::size_t living = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const std::size_t at = first + i;
        const Words serial = hn::Iota(words, firstSerial + static_cast<std::uint32_t>(i));
        const Words identity = identityOf(serial, seed);
        const Floats direction = drawn(identity, Trait::Direction, emitter.direction);
        const Floats cos = sine(hn::Add(direction, splat(pi / 2)));
        const Floats sin = sine(direction);

        Floats x = drawn(identity, Trait::ShapeX, round ? areas : Range(-half.x, half.x));
        Floats y = drawn(identity, Trait::ShapeY, {-half.y, half.y});
        if (round) {
            const Floats radius = hn::Sqrt(x);
            x = hn::Mul(hn::Mul(radius, cos), splat(half.x));
            y = hn::Mul(hn::Mul(radius, sin), splat(half.y));
        }
        storeInWorld(position, hn::Add(x, drawn(identity, Trait::X, emitter.position.x)),
                     hn::Add(y, drawn(identity, Trait::Y, emitter.position.y)), &arrays.x[at],
                     &arrays.y[at]);
        const Floats speed = drawn(identity, Trait::Speed, emitter.speed);
        storeInWorld(velocity,
                     hn::Add(drawn(identity, Trait::Vx, emitter.velocity.x), hn::Mul(speed, cos)),
                     hn::Add(drawn(identity, Trait::Vy, emitter.velocity.y), hn::Mul(speed, sin)),
                     &arrays.vx[at], &arrays.vy[at]);

        const Ints life = lifespanOf(identity, emitter.duration);
        hn::StoreU(life, ints, &arrays.life[at]);
        hn::StoreU(serial, words, &arrays.serial[at]);
        hn::StoreU(packedPose(drawn(identity, Trait::Heading, headings), scale), words,
                   &arrays.pose[at]);
        living += countLiving(life, count - i);
    }
    return living;
}

std::size_t advance(ParticleArrays& arrays, std::size_t count, const Emitter& emitter,
                    const NearLiquids& liquids) {
    const Motion motion(emitter.drag);
    moveAxis(arrays.x.data(), arrays.vx.data(), count, motion, emitter.acceleration.x);
    moveAxis(arrays.y.data(), arrays.vy.data(), count, motion, emitter.acceleration.y);
    if (emitter.drift > 0 || emitter.pops != Pops::Never)
        meetLiquids(arrays, count, emitter, liquids);
    std::int32_t* lives = arrays.life.data();
    std::size_t living = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(floats)) {
        const Ints life =
            hn::Max(hn::Sub(hn::LoadU(ints, lives + i), hn::Set(ints, 1)), hn::Set(ints, -1));
        hn::StoreU(life, ints, lives + i);
        living += countLiving(life, count - i);
    }
    return living;
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(spawn);
HWY_EXPORT(advance);

std::size_t spawnParticles(ParticleArrays& arrays, std::size_t first, std::size_t count,
                           std::uint32_t firstSerial, std::uint32_t seed, const Emitter& emitter,
                           const EmitterPose& place) {
    return HWY_DYNAMIC_DISPATCH(spawn)(arrays, first, count, firstSerial, seed, emitter, place);
}

std::size_t advanceParticles(ParticleArrays& arrays, std::size_t count, const Emitter& emitter,
                             const NearLiquids& liquids) {
    return HWY_DYNAMIC_DISPATCH(advance)(arrays, count, emitter, liquids);
}

} // namespace dabble
#endif
