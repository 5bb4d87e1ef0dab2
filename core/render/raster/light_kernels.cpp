#include "core/render/raster/light_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/light_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// After foreach_target.h, to be compiled for each target.
#include "core/render/raster/pixel_math.h"

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

using Reals = hn::Vec<decltype(reals)>;

HWY_INLINE Reals real(double number) {
    return hn::Set(reals, static_cast<float>(number));
}

/// Adding 2²³ leaves the rounded level in a float's low bits, which is quicker than converting it.
template <int Shift> HWY_INLINE Pixels channelOf(Reals share, float brightest) {
    const Reals level =
        hn::Add(hn::Min(hn::Mul(share, hn::Set(reals, brightest)), real(255)), real(0x1p23));
    return hn::ShiftLeft<Shift>(hn::And(hn::BitCast(pixels, level), hn::Set(pixels, 0xff)));
}

/// A light's channels at its centre.
struct Brightest {
    float red, green, blue;

    Brightest(Color color, double strength)
        : red(static_cast<float>(color.r * strength)),
          green(static_cast<float>(color.g * strength)),
          blue(static_cast<float>(color.b * strength)) {}
};

int within(double pixel, int low, int high) {
    return static_cast<int>(std::clamp<double>(pixel, low, high));
}

HWY_INLINE void addLight(Reals share, Brightest color, std::uint32_t* to) {
    const Pixels light =
        hn::Or(hn::Or(channelOf<16>(share, color.red), channelOf<8>(share, color.green)),
               channelOf<0>(share, color.blue));
    hn::StoreU(added(hn::LoadU(pixels, to), light), pixels, to);
}

/// How many of the mask's planes shade each pixel from `x` on, which is a multiple of the lanes.
HWY_INLINE Reals shadesAt(const ShadowMask::Row& row, int x) {
    alignas(32) static constexpr std::array<std::uint32_t, Canvas::padding> bits = {
        1, 2, 4, 8, 16, 32, 64, 128};
    Reals count = hn::Zero(reals);
    for (int plane = 0; plane < row.planes; ++plane) {
        const auto shaded =
            hn::TestBit(hn::Set(pixels, row.bitsAt(plane, x)), hn::Load(pixels, bits.data()));
        count = hn::Add(count, hn::IfThenElseZero(hn::RebindMask(reals, shaded), real(1)));
    }
    return count;
}

/// The lanes from `x` on that any plane shades, and those that all planes do.
HWY_INLINE std::pair<std::uint32_t, std::uint32_t> shadedLanesAt(const ShadowMask::Row& row, int x,
                                                                 std::uint32_t everyLane) {
    if (!row.words)
        return {0, 0};
    std::uint32_t inAny = 0;
    std::uint32_t inAll = everyLane;
    for (int plane = 0; plane < row.planes; ++plane) {
        inAny |= row.bitsAt(plane, x);
        inAll &= row.bitsAt(plane, x);
    }
    return {inAny & everyLane, inAll};
}

} // namespace

void shine(Canvas* light, Canvas* glows, int firstRow, int endRow, PointLight lamp,
           const ShadowMask* shadows) {
    const double strength = lamp.intensity * lamp.color.a / 255;
    const int width = (light ? light : glows)->width();
    const auto lanes = static_cast<int>(hn::Lanes(pixels));
    const int planeCount = shadows ? shadows->row(firstRow).planes : 1;
    const std::uint32_t everyLane = (1U << lanes) - 1;
    const Reals planes = real(planeCount);

    const Reals perBand = real(1.0 / std::max(lamp.bands, 1));
    const Reals perCosine = real(1 / (lamp.inner - lamp.outer));
    const Brightest lit(lamp.color, strength);
    const Brightest glowing(lamp.color, strength * lamp.glow);
    const int top = within(lamp.centre.y - lamp.radius, firstRow, endRow);
    const int bottom = within(lamp.centre.y + lamp.radius + 1, firstRow, endRow);
    for (int y = top; y < bottom; ++y) {
        const double rise = (y + 0.5 - lamp.centre.y) / lamp.radius;
        const double room = std::max(0.0, 1 - rise * rise);
        const double reach = std::sqrt(room) * lamp.radius;
        const int end = within(lamp.centre.x + reach + 1, 0, width);
        const ShadowMask::Row shades = shadows ? shadows->row(y) : ShadowMask::Row();
        std::uint32_t* lightRow = light ? light->row(y) : nullptr;
        std::uint32_t* glowRow = glows ? glows->row(y) : nullptr;
        for (int x = within(lamp.centre.x - reach, 0, end) / lanes * lanes; x < end; x += lanes) {
            // Most vectors are all in the light, or all in the shadow.
            const auto [inAny, inAll] = shadedLanesAt(shades, x, everyLane);
            if (inAll == everyLane)
                continue;
            const Coords column = columnsFrom(x);
            const Reals run =
                hn::Mul(hn::Add(hn::ConvertTo(reals, column), real(0.5 - lamp.centre.x)),
                        real(1 / lamp.radius));
            Reals share = hn::Max(hn::Sub(real(room), hn::Mul(run, run)), real(0));
            share = hn::IfThenElseZero(hn::RebindMask(reals, hn::Lt(column, hn::Set(coords, end))),
                                       hn::Mul(share, share));
            if (inAny != 0)
                share = hn::Mul(share, hn::Sub(real(1), hn::Div(shadesAt(shades, x), planes)));
            if (lamp.axis) {
                const Reals cosine =
                    hn::Div(hn::Add(hn::Mul(run, real(lamp.axis->x)), real(rise * lamp.axis->y)),
                            hn::Sqrt(hn::Add(hn::Mul(run, run), real(rise * rise))));
                const Reals depth = hn::Mul(hn::Sub(cosine, real(lamp.outer)), perCosine);
                share = hn::Mul(share, hn::Min(hn::Max(depth, real(0)), real(1)));
            }
            if (lamp.bands > 0)
                share = hn::Mul(hn::Floor(hn::Add(hn::Mul(share, real(lamp.bands)), real(0.5))),
                                perBand);
            if (lightRow)
                addLight(share, lit, lightRow + x);
            if (glowRow)
                addLight(share, glowing, glowRow + x);
        }
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(shine);

void addPointLight(Canvas* light, Canvas* glows, int firstRow, int endRow, const PointLight& lamp,
                   const ShadowMask* shadows) {
    HWY_DYNAMIC_DISPATCH(shine)(light, glows, firstRow, endRow, lamp, shadows);
}

} // namespace dabble
#endif
