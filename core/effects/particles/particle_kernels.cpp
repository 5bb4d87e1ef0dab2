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

/// Where the emitter's own axes lie in the world.
struct Basis {
    Vec2 right;
    Vec2 up;
    double turn; ///< In the last tick.

    Basis(const EmitterPose& place, bool turns, bool oscillates, Vec2 scale)
        : turn((turns ? place.turn : 0) + (oscillates ? place.swingTurn : 0)) {
        const double angle = (turns ? place.rotation : 0) + (oscillates ? place.swing : 0);
        right = rotated({turns && place.mirrored ? -scale.x : scale.x, 0}, angle);
        up = rotated({0, scale.y}, angle);
    }

    /// Gives a vector the direction that it had `ago` ticks back.
    HWY_INLINE void toWorld(Floats& x, Floats& y, Floats ago) const {
        const Floats across = hn::Add(hn::Mul(x, splat(right.x)), hn::Mul(y, splat(up.x)));
        y = hn::Add(hn::Mul(x, splat(right.y)), hn::Mul(y, splat(up.y)));
        x = across;
        if (turn != 0)
            rotate(x, y, hn::Mul(ago, splat(-turn)));
    }
};

/// Advances one axis by `seconds` of dv/dt = acceleration - drag v, with the cubic of e^x in place
/// of e^x. It moves `pace` times as far as that gives.
HWY_INLINE void moveWithDrag(Floats& place, Floats& speed, double acceleration, Floats drag,
                             Floats seconds, Floats pace) {
    const Floats x = hn::Mul(drag, seconds);
    const Floats lost = hn::Add(hn::Mul(x, linear(x, 1.0 / 6, 0.5)), splat(1));
    const Floats kept = hn::Div(splat(1), hn::Add(hn::Mul(x, lost), splat(1)));
    const Floats keptTime = hn::Mul(kept, seconds);
    const Floats travel = hn::Mul(lost, keptTime);
    const Floats fall = hn::Mul(hn::Add(hn::Mul(x, linear(x, 1.0 / 6, 1.0 / 3)), splat(0.5)),
                                hn::Mul(keptTime, seconds));
    place = hn::Add(
        place, hn::Mul(pace, hn::Add(hn::Mul(speed, travel), hn::Mul(fall, splat(acceleration)))));
    speed = hn::Add(hn::Mul(speed, kept), hn::Mul(travel, splat(acceleration)));
    speed = hn::IfThenZeroElse(hn::Lt(hn::Abs(speed), splat(1e-12)), speed);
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

void moveByCurves(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed,
                  const Emitter& emitter) {
    for (std::size_t i = range.first; i < range.end(); i += hn::Lanes(floats)) {
        const Words identity = identityOf(hn::LoadU(words, &arrays.serial[i]), seed);
        const Floats span =
            hn::Max(hn::ConvertTo(floats, lifespanOf(identity, emitter.duration)), splat(1));
        // In the middle of this tick
        const Floats left =
            hn::Sub(hn::ConvertTo(floats, hn::LoadU(ints, &arrays.life[i])), splat(0.5));
        const Floats progress = hn::Sub(splat(1), hn::Div(left, span));
        const Floats drag = hn::Mul(curveAt(emitter.dragOverLife, progress), splat(emitter.drag));
        const Floats pace = curveAt(emitter.speedOverLife, progress);
        for (const auto& [places, speeds, acceleration] :
             {std::tuple(&arrays.x[i], &arrays.vx[i], emitter.acceleration.x),
              std::tuple(&arrays.y[i], &arrays.vy[i], emitter.acceleration.y)}) {
            Floats place = hn::LoadU(floats, places);
            Floats speed = hn::LoadU(floats, speeds);
            moveWithDrag(place, speed, acceleration, drag, splat(secondsPerTick), pace);
            hn::StoreU(place, floats, places);
            hn::StoreU(speed, floats, speeds);
        }
    }
}

/// Where liquids overlap, the last one carries a particle.
void meetLiquids(ParticleArrays& arrays, ParticleRange range, const Emitter& emitter,
                 const NearLiquids& liquids) {
    const double carried = emitter.drift * secondsPerTick;
    for (std::size_t i = range.first; i < range.end(); i += hn::Lanes(floats)) {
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
            sampleShaped(liquids.shaped, arrays, i, std::min(range.end() - i, hn::Lanes(floats)),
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

/// Works out where newborn particles are and how they move.
class Spawner {
public:
    Spawner(const Births& births, const Emitter& emitter, const EmitterPose& place)
        : m_births(births), m_emitter(emitter),
          m_stretch(emitter.relative.scale ? place.size : Vec2(1, 1)),
          m_position(place, emitter.relative.positionRotation, false, m_stretch),
          m_velocity(place, emitter.relative.velocityRotation, true, m_stretch),
          m_half(halfShapeOf(emitter, place)),
          m_origin(emitter.relative.position ? place.position : Vec2()),
          m_carried(emitter.flowStreaks         ? place.velocity + place.flow
                    : emitter.relative.velocity ? place.velocity
                                                : Vec2()),
          m_isRound(!emitter.flowStreaks && !births.placed && emitter.shape >= EmitShape::Circle),
          m_isOutward(emitter.outward && emitter.uses("outward")) {
        if (emitter.relative.position && !emitter.follows && emitter.orbit == Range())
            m_travel = place.travel;
        // An arc's middle lies tan(turn / 4) / 2 chords beside its chord.
        if (place.swings && place.turn != 0) {
            const Vec2 quarter = rotated({1, 0}, place.turn / 4);
            m_bulge = Vec2(m_travel.y, -m_travel.x) * (2 * quarter.y / quarter.x);
        }
    }

    double scale() const {
        return m_births.pixelSize > 0 ? m_births.pixelSize : std::sqrt(m_stretch.x * m_stretch.y);
    }

    /// `x` and `y` come in as the places in the shape, if the births are `placed`. `ago` is how
    /// many ticks before the end of this one they are born.
    HWY_INLINE void launch(Words identity, Floats ago, Floats& x, Floats& y, Floats& vx,
                           Floats& vy) const {
        const Floats direction = drawn(identity, Trait::Direction, m_emitter.direction);
        Floats cos = sine(hn::Add(direction, splat(pi / 2)));
        Floats sin = sine(direction);
        if (m_isRound) {
            const Floats radius = hn::Sqrt(drawn(
                identity, Trait::ShapeX, {m_emitter.shape == EmitShape::Ring ? 1.0 : 0.0, 1}));
            x = hn::Mul(hn::Mul(radius, cos), splat(m_half.x));
            y = hn::Mul(hn::Mul(radius, sin), splat(m_half.y));
        } else if (!m_births.placed) {
            x = drawn(identity, Trait::ShapeX, {-m_half.x, m_half.x});
            y = drawn(identity, Trait::ShapeY, {-m_half.y, m_half.y});
        }
        if (m_isOutward) {
            const Floats distance = lengthOf(x, y);
            const auto isOff = hn::Gt(distance, splat(1e-6));
            cos = hn::IfThenElse(isOff, hn::Div(x, distance), cos);
            sin = hn::IfThenElse(isOff, hn::Div(y, distance), sin);
        }
        x = hn::Add(x, drawn(identity, Trait::X, m_emitter.position.x));
        y = hn::Add(y, drawn(identity, Trait::Y, m_emitter.position.y));
        m_position.toWorld(x, y, ago);
        const Floats arch = hn::Mul(ago, hn::Sub(splat(1), ago));
        x = hn::Add(x,
                    hn::Add(linear(ago, -m_travel.x, m_origin.x), hn::Mul(arch, splat(m_bulge.x))));
        y = hn::Add(y,
                    hn::Add(linear(ago, -m_travel.y, m_origin.y), hn::Mul(arch, splat(m_bulge.y))));

        const Floats speed = drawn(identity, Trait::Speed, m_emitter.speed);
        vx = hn::Add(drawn(identity, Trait::Vx, m_emitter.velocity.x), hn::Mul(speed, cos));
        vy = hn::Add(drawn(identity, Trait::Vy, m_emitter.velocity.y), hn::Mul(speed, sin));
        m_velocity.toWorld(vx, vy, ago);
        vx = hn::Add(vx, splat(m_carried.x));
        vy = hn::Add(vy, splat(m_carried.y));
    }

private:
    const Births& m_births;
    const Emitter& m_emitter;
    Vec2 m_stretch;
    Basis m_position;
    Basis m_velocity;
    Vec2 m_half;
    Vec2 m_origin;
    Vec2 m_carried;
    Vec2 m_travel;
    Vec2 m_bulge;
    bool m_isRound;
    bool m_isOutward;
};

} // namespace

std::size_t spawn(ParticleArrays& arrays, ParticleRange range, const Births& births,
                  std::size_t skipped, std::uint32_t seed, const Emitter& emitter,
                  const EmitterPose& place, ParticleStarts& starts) {
    const Spawner spawner(births, emitter, place);
    const Range headings = headingsOf(emitter, place);
    const bool takesPose = emitter.relative.rotation && !emitter.flowStreaks;
    const Floats scale = splat(takesPose && place.mirrored ? -spawner.scale() : spawner.scale());
    const Floats drag = hn::Mul(curveAt(emitter.dragOverLife, splat(0)), splat(emitter.drag));
    const Floats pace = curveAt(emitter.speedOverLife, splat(0));

    std::size_t living = 0;
    for (std::size_t i = 0; i < range.count; i += hn::Lanes(floats)) {
        const std::size_t at = range.first + i;
        const Words serial =
            hn::Add(hn::Iota(words, 0),
                    hn::Set(words, static_cast<std::uint32_t>(births.firstSerial + skipped + i)));
        const Words identity = identityOf(serial, seed);
        const Floats number =
            hn::Add(hn::ConvertTo(floats, hn::Add(hn::Iota(ints, 0),
                                                  hn::Set(ints, static_cast<int>(skipped + i)))),
                    drawn(identity, Trait::Moment, {0, births.jitter}));
        const Floats ago = clamped(linear(number, -births.shareStep, 1 - births.firstShare), 0, 1);
        Floats x = hn::LoadU(floats, &arrays.x[at]);
        Floats y = hn::LoadU(floats, &arrays.y[at]);
        Floats vx = splat(0);
        Floats vy = splat(0);
        spawner.launch(identity, ago, x, y, vx, vy);
        hn::StoreU(x, floats, &starts.x[i]);
        hn::StoreU(y, floats, &starts.y[i]);
        if (births.areSpread()) {
            const Floats seconds = hn::Mul(ago, splat(secondsPerTick));
            moveWithDrag(x, vx, emitter.acceleration.x, drag, seconds, pace);
            moveWithDrag(y, vy, emitter.acceleration.y, drag, seconds, pace);
        }
        hn::StoreU(x, floats, &arrays.x[at]);
        hn::StoreU(y, floats, &arrays.y[at]);
        hn::StoreU(vx, floats, &arrays.vx[at]);
        hn::StoreU(vy, floats, &arrays.vy[at]);

        const Ints life = lifespanOf(identity, emitter.duration);
        const Floats heading = hn::Sub(drawn(identity, Trait::Heading, headings),
                                       hn::Mul(ago, splat(takesPose ? place.turn : 0)));
        hn::StoreU(life, ints, &arrays.life[at]);
        hn::StoreU(serial, words, &arrays.serial[at]);
        hn::StoreU(packedPose(heading, scale), words, &arrays.pose[at]);
        living += countLiving(life, range.count - i);
    }
    return living;
}

std::size_t advance(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed,
                    const Emitter& emitter, const NearLiquids& liquids) {
    const auto [first, count] = range;
    if (emitter.speedOverLife.empty() && emitter.dragOverLife.empty()) {
        const Motion motion(emitter.drag);
        moveAxis(&arrays.x[first], &arrays.vx[first], count, motion, emitter.acceleration.x);
        moveAxis(&arrays.y[first], &arrays.vy[first], count, motion, emitter.acceleration.y);
    } else {
        moveByCurves(arrays, range, seed, emitter);
    }
    if (emitter.drift > 0 || emitter.pops != Pops::Never)
        meetLiquids(arrays, range, emitter, liquids);
    std::int32_t* lives = &arrays.life[first];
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

std::size_t spawnParticles(ParticleArrays& arrays, ParticleRange range, const Births& births,
                           std::size_t skipped, std::uint32_t seed, const Emitter& emitter,
                           const EmitterPose& place, ParticleStarts& starts) {
    return HWY_DYNAMIC_DISPATCH(spawn)(arrays, range, births, skipped, seed, emitter, place,
                                       starts);
}

std::size_t advanceParticles(ParticleArrays& arrays, ParticleRange range, std::uint32_t seed,
                             const Emitter& emitter, const NearLiquids& liquids) {
    return HWY_DYNAMIC_DISPATCH(advance)(arrays, range, seed, emitter, liquids);
}

} // namespace dabble
#endif
