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

template <int Shift> HWY_INLINE Pixels channelOf(Reals share, double brightest) {
    const Reals level = hn::Min(hn::Add(hn::Mul(share, real(brightest)), real(0.5)), real(255));
    return hn::ShiftLeft<Shift>(hn::BitCast(pixels, hn::ConvertTo(coords, level)));
}

int within(double pixel, int low, int high) {
    return static_cast<int>(std::clamp<double>(pixel, low, high));
}

} // namespace

void shine(Canvas& canvas, int firstRow, int endRow, PointLight lamp) {
    const double strength = lamp.intensity * lamp.color.a / 255;
    const int top = within(lamp.centre.y - lamp.radius, firstRow, endRow);
    const int bottom = within(lamp.centre.y + lamp.radius + 1, firstRow, endRow);
    for (int y = top; y < bottom; ++y) {
        const double rise = (y + 0.5 - lamp.centre.y) / lamp.radius;
        const double room = std::max(0.0, 1 - rise * rise);
        const double reach = std::sqrt(room) * lamp.radius;
        const int end = within(lamp.centre.x + reach + 1, 0, canvas.width());
        std::uint32_t* row = canvas.row(y);
        for (int x = within(lamp.centre.x - reach, 0, end); x < end;
             x += static_cast<int>(hn::Lanes(pixels))) {
            const Coords column = hn::Iota(coords, x);
            const Reals run =
                hn::Mul(hn::Add(hn::ConvertTo(reals, column), real(0.5 - lamp.centre.x)),
                        real(1 / lamp.radius));
            Reals share = hn::Max(hn::Sub(real(room), hn::Mul(run, run)), real(0));
            share = hn::Mul(share, share);
            if (lamp.bands > 0)
                share = hn::Mul(hn::Floor(hn::Add(hn::Mul(share, real(lamp.bands)), real(0.5))),
                                real(1.0 / lamp.bands));
            const Pixels light = hn::Or(hn::Or(channelOf<16>(share, lamp.color.r * strength),
                                               channelOf<8>(share, lamp.color.g * strength)),
                                        channelOf<0>(share, lamp.color.b * strength));
            const auto wanted = hn::RebindMask(pixels, hn::Lt(column, hn::Set(coords, end)));
            hn::StoreU(added(hn::LoadU(pixels, row + x), hn::IfThenElseZero(wanted, light)), pixels,
                       row + x);
        }
    }
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(shine);

void addPointLight(Canvas& canvas, int firstRow, int endRow, const PointLight& lamp) {
    if (lamp.radius >= 0.5 && lamp.intensity > 0)
        HWY_DYNAMIC_DISPATCH(shine)(canvas, firstRow, endRow, lamp);
}

} // namespace dabble
#endif
