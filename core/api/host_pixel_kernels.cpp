#include "core/api/host_pixel_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/api/host_pixel_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Converts whole vectors from `x` on, and leaves `x` after the last.
template <class Tag>
HWY_INLINE bool convertVectors(Tag tag, const std::uint32_t* from, std::uint32_t* to,
                               std::uint32_t* changed, int count, int& x) {
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const auto redBlue = hn::Set(tag, 0x00ff00ff);
    auto any = hn::Zero(tag);
    for (; x + lanes <= count; x += lanes) {
        const auto given = hn::LoadU(tag, from + x);
        const auto pair = hn::And(given, redBlue);
        const auto swapped = hn::Or(hn::AndNot(redBlue, given),
                                    hn::Or(hn::ShiftLeft<16>(pair), hn::ShiftRight<16>(pair)));
        const auto difference = hn::Xor(swapped, hn::LoadU(tag, to + x));
        hn::StoreU(swapped, tag, to + x);
        hn::StoreU(hn::Or(hn::LoadU(tag, changed + x), difference), tag, changed + x);
        any = hn::Or(any, difference);
    }
    return !hn::AllTrue(tag, hn::Eq(any, hn::Zero(tag)));
}

} // namespace

bool convertRow(const std::uint32_t* from, std::uint32_t* to, std::uint32_t* changed, int count) {
    int x = 0;
    const bool inBody =
        convertVectors(hn::CappedTag<std::uint32_t, 8>(), from, to, changed, count, x);
    return convertVectors(hn::CappedTag<std::uint32_t, 1>(), from, to, changed, count, x) || inBody;
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(convertRow);

bool convertPixels(const std::uint32_t* from, std::uint32_t* to, std::uint32_t* changed,
                   int count) {
    return HWY_DYNAMIC_DISPATCH(convertRow)(from, to, changed, count);
}

} // namespace dabble
#endif
