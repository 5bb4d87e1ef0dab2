#include "core/effects/particles/look_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/effects/particles/look_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/effects/particles/particle_traits.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

using Column = ParticleLooks::Column;

HWY_INLINE Floats read(const Column& column, std::size_t i) {
    return hn::Load(floats, &column[i]);
}

HWY_INLINE void write(Column& column, std::size_t i, Floats value) {
    hn::Store(value, floats, &column[i]);
}

/// Works a column at a time, so that what an emitter does not use costs nothing.
class Block {
public:
    Block(const ParticleArrays& arrays, std::size_t first, std::size_t count,
          const Emitter& emitter, ParticleLooks& looks)
        : m_arrays(arrays), m_first(first), m_count(count), m_emitter(emitter), m_looks(looks) {}

    void findAges(std::uint32_t seed) {
        const Range duration = m_emitter.duration;
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats)) {
            const Words identity =
                identityOf(hn::LoadU(words, &m_arrays.serial[m_first + i]), seed);
            hn::StoreU(identity, words, &m_identities[i]);
            const Floats span =
                hn::Max(hn::ConvertTo(floats, lifespanOf(identity, duration)), splat(1));
            const Floats age = hn::Max(hn::Sub(span, ticksLeft(i)), splat(0));
            write(m_looks.age, i, age);
            write(m_looks.progress, i, hn::Div(age, span));
        }
    }

    HWY_NOINLINE void draw(Column& column, Trait trait, Range range) const {
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats))
            write(column, i, drawn(hn::LoadU(words, &m_identities[i]), trait, range));
    }

    void findSizes() {
        const bool arePixels = m_emitter.breaksSprite();
        draw(m_looks.width, Trait::Width, arePixels ? Range(1) : m_emitter.scale.width);
        if (m_emitter.scale.height && !arePixels)
            draw(m_looks.height, Trait::Height, *m_emitter.scale.height);
        else
            m_looks.height = m_looks.width;
        for (Column* side : {&m_looks.width, &m_looks.height}) {
            for (std::size_t i = 0; (m_emitter.relative.scale || arePixels) && i < m_count;
                 i += hn::Lanes(floats))
                write(*side, i, hn::Mul(read(*side, i), scaleOf(pose(i))));
            shape(*side, m_emitter.sizeOverLife, largestCurveValue,
                  [](const CurvePoint& point) { return point.value; });
        }
    }

    void findRotations() {
        draw(m_looks.rotation, Trait::Rotation, m_emitter.rotation);
        draw(m_spare, Trait::Spin,
             {m_emitter.spin.min * secondsPerTick, m_emitter.spin.max * secondsPerTick});
        const bool faces = m_emitter.faceVelocity || m_emitter.stretch > 0;
        const bool spinsEvenly = m_arrays.rested.empty() && m_emitter.spinOverLife.empty();
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats)) {
            // A mirrored picture has its front on the left.
            const Floats base = faces ? headingOf(negatedIfMirrored(load(m_arrays.vx, i), pose(i)),
                                                  negatedIfMirrored(load(m_arrays.vy, i), pose(i)))
                                      : rotationOf(pose(i));
            const Floats spun =
                hn::Mul(read(m_spare, i), spinsEvenly ? read(m_looks.age, i) : spinTicks(i));
            write(m_looks.rotation, i,
                  hn::Add(hn::Add(negatedIfMirrored(read(m_looks.rotation, i), pose(i)), base),
                          negatedIfMirrored(spun, pose(i))));
        }
    }

    void stretch() {
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats)) {
            // It reaches no further back than its birth.
            const Floats seconds =
                hn::Mul(hn::Min(linear(read(m_looks.age, i), secondsPerTick, secondsPerTick / 2),
                                splat(m_emitter.stretch)),
                        curveAt(m_emitter.speedOverLife, read(m_looks.progress, i)));
            const Floats wayX = hn::Mul(load(m_arrays.vx, i), seconds);
            const Floats wayY = hn::Mul(load(m_arrays.vy, i), seconds);
            write(m_looks.width, i, hn::Add(read(m_looks.width, i), lengthOf(wayX, wayY)));
            write(m_looks.x, i, hn::Sub(load(m_arrays.x, i), hn::Mul(wayX, splat(0.5))));
            write(m_looks.y, i, hn::Sub(load(m_arrays.y, i), hn::Mul(wayY, splat(0.5))));
        }
    }

    void findColors() {
        const double alpha = m_emitter.color.a / 255.0;
        m_looks.red.fill(static_cast<float>(m_emitter.color.r / 255.0));
        m_looks.green.fill(static_cast<float>(m_emitter.color.g / 255.0));
        m_looks.blue.fill(static_cast<float>(m_emitter.color.b / 255.0));
        draw(m_looks.opacity, Trait::Opacity,
             {m_emitter.opacity.min * alpha, m_emitter.opacity.max * alpha});
        for (const auto& channel : {std::pair(&m_looks.red, &Color::r),
                                    {&m_looks.green, &Color::g},
                                    {&m_looks.blue, &Color::b},
                                    {&m_looks.opacity, &Color::a}})
            shape(*channel.first, m_emitter.colorOverLife, 1,
                  [&](const ColorStop& stop) { return stop.color.*channel.second / 255.0; });
        shape(m_looks.opacity, m_emitter.opacityOverLife, 1,
              [](const CurvePoint& point) { return point.value; });

        // Living particles have a tick or more left, so a shorter fade has no effect. Dead ones get
        // 0.
        draw(m_spare, Trait::Fade, m_emitter.fadeTime);
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats)) {
            const Floats fadeTicks =
                hn::Max(hn::Mul(read(m_spare, i), splat(ticksPerSecond)), splat(1));
            const Floats fade = hn::Min(hn::Div(ticksLeft(i), fadeTicks), splat(1));
            write(m_looks.opacity, i, hn::Mul(read(m_looks.opacity, i), fade));
        }
    }

    /// Fades each streak out before it crosses its liquid's edge, and dims streaks in still water.
    void fadeStreaks(const EmitterPose& place) {
        constexpr double fadingDistance = 0.5;
        const Box box{place.position, place.size, place.rotation};
        const Vec2 right = rotated({1, 0}, place.rotation);
        const double strength = place.flow == Vec2() ? 0.5 : 1;
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats)) {
            const Floats depth =
                depthInside(box, right, hn::LoadU(floats, &m_arrays.x[m_first + i]),
                            hn::LoadU(floats, &m_arrays.y[m_first + i]));
            const Floats reach =
                hn::Mul(hn::Add(read(m_looks.width, i), read(m_looks.height, i)), splat(0.5));
            const Floats share =
                clamped(hn::Mul(hn::Sub(depth, reach), splat(1 / fadingDistance)), 0, 1);
            write(m_looks.opacity, i,
                  hn::Mul(read(m_looks.opacity, i), hn::Mul(share, splat(strength))));
        }
    }

private:
    HWY_INLINE Floats ticksLeft(std::size_t i) const {
        return hn::Max(hn::ConvertTo(floats, hn::LoadU(ints, &m_arrays.life[m_first + i])),
                       splat(0));
    }

    HWY_INLINE Floats load(const std::vector<float>& array, std::size_t i) const {
        return hn::LoadU(floats, &array[m_first + i]);
    }

    /// The integral of the spin's curve, over the ticks in which a particle has not rested.
    HWY_INLINE Floats spinTicks(std::size_t i) const {
        Floats ticks = read(m_looks.age, i);
        const Floats span = hn::Max(hn::Add(ticks, ticksLeft(i)), splat(1));
        if (!m_arrays.rested.empty())
            ticks = hn::Sub(ticks,
                            hn::ConvertTo(floats, hn::LoadU(ints, &m_arrays.rested[m_first + i])));
        const std::vector<CurvePoint>& points = m_emitter.spinOverLife;
        if (points.empty())
            return ticks;
        const Floats progress = hn::Div(ticks, span);
        Floats area = hn::Mul(progress, splat(points.front().value));
        for (std::size_t n = 1; n < points.size(); ++n) {
            const double from = points[n - 1].time;
            const double to = points[n].time;
            const Floats share = shareBetween(from, to, progress);
            const Floats ramp = hn::Add(hn::Mul(hn::Mul(share, share), splat((to - from) / 2)),
                                        hn::Max(hn::Sub(progress, splat(to)), splat(0)));
            area = hn::Add(area, hn::Mul(ramp, splat(points[n].value - points[n - 1].value)));
        }
        return hn::Mul(area, span);
    }

    HWY_INLINE Words pose(std::size_t i) const {
        return hn::LoadU(words, &m_arrays.pose[m_first + i]);
    }

    /// Multiplies by straight lines through the points, summed as ramps so that it needs no search.
    template <class Point, class ValueOf>
    void shape(Column& column, const std::vector<Point>& points, double highest, ValueOf valueOf) {
        if (points.empty())
            return;
        m_spare.fill(static_cast<float>(valueOf(points.front())));
        for (std::size_t n = 1; n < points.size(); ++n)
            addRamp(points[n - 1].time, points[n].time,
                    valueOf(points[n]) - valueOf(points[n - 1]));
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats))
            write(column, i, hn::Mul(read(column, i), clamped(read(m_spare, i), 0, highest)));
    }

    HWY_NOINLINE void addRamp(double from, double to, double rise) {
        for (std::size_t i = 0; i < m_count; i += hn::Lanes(floats))
            write(m_spare, i,
                  hn::Add(read(m_spare, i),
                          hn::Mul(shareBetween(from, to, read(m_looks.progress, i)), splat(rise))));
    }

    alignas(64) Column m_spare;
    std::array<std::uint32_t, ParticleLooks::capacity> m_identities;
    const ParticleArrays& m_arrays;
    std::size_t m_first;
    std::size_t m_count;
    const Emitter& m_emitter;
    ParticleLooks& m_looks;
};

} // namespace

void findLooks(const ParticleArrays& arrays, std::size_t first, std::size_t count,
               std::uint32_t seed, const Emitter& emitter, const EmitterPose& place,
               ParticleLooks& looks) {
    Block block(arrays, first, count, emitter, looks);
    block.findAges(seed);
    block.findSizes();
    block.findRotations();
    block.findColors();
    if (emitter.stretch > 0)
        block.stretch();
    if (emitter.animation == TextureAnimation::Random)
        block.draw(looks.frame, Trait::Frame, {0, 1});
    if (!emitter.ramp.empty())
        block.draw(looks.ramp, Trait::Ramp, {0, 1});
    if (emitter.flowStreaks)
        block.fadeStreaks(place);
    block.draw(looks.z, Trait::Z, emitter.zIndex);
    block.draw(looks.lit, Trait::Lit, emitter.lit);
    block.draw(looks.texture, Trait::Texture, {0, emitter.texture.size() > 1 ? 1.0 : 0.0});
    block.draw(looks.colorMap, Trait::ColorMap, {0, emitter.colorMap.size() > 1 ? 1.0 : 0.0});
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(findLooks);

void findParticleLooks(const ParticleArrays& arrays, std::size_t first, std::size_t count,
                       std::uint32_t seed, const Emitter& emitter, const EmitterPose& place,
                       ParticleLooks& looks) {
    HWY_DYNAMIC_DISPATCH(findLooks)(arrays, first, count, seed, emitter, place, looks);
}

} // namespace dabble
#endif
