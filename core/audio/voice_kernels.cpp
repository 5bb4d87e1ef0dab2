#include "core/audio/voice_kernels.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/audio/voice_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dabble::HWY_NAMESPACE {

/// No frame depends on the previous one, and the source is read in a separate loop, so that the
/// compiler can vectorise the rest for each target.
template <int Channels> void addFrames(const Resampling job, float* HWY_RESTRICT out, int frames) {
    constexpr int chunk = 192;
    constexpr std::ptrdiff_t width = std::ptrdiff_t{2} * Channels;
    const float leftStep = (job.to[0] - job.from[0]) / static_cast<float>(frames);
    const float rightStep = (job.to[1] - job.from[1]) / static_cast<float>(frames);
    HWY_ALIGN int offsets[chunk];
    HWY_ALIGN float parts[chunk];
    HWY_ALIGN float pairs[width * chunk];
    for (int first = 0; first < frames; first += chunk) {
        const int count = std::min(chunk, frames - first);
        for (int i = 0; i < count; ++i) {
            const float at = job.place + job.step * static_cast<float>(first + i);
            offsets[i] = static_cast<int>(at);
            parts[i] = at - static_cast<float>(offsets[i]);
        }
        for (int i = 0; i < count; ++i)
            std::memcpy(pairs + width * i, job.source + std::ptrdiff_t{Channels} * offsets[i],
                        width * sizeof(float));
        for (int i = 0; i < count; ++i, out += 2) {
            const float* at = pairs + width * i;
            const float left = at[0] + (at[Channels] - at[0]) * parts[i];
            const float right = at[Channels - 1] + (at[width - 1] - at[Channels - 1]) * parts[i];
            const auto done = static_cast<float>(first + i + 1);
            out[0] += left * (job.from[0] + leftStep * done);
            out[1] += right * (job.from[1] + rightStep * done);
        }
    }
}

void addVoice(const Resampling& job, float* out, int frames) {
    if (job.isStereo)
        addFrames<2>(job, out, frames);
    else
        addFrames<1>(job, out, frames);
}

} // namespace dabble::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dabble {

HWY_EXPORT(addVoice);

void addResampled(const Resampling& job, std::span<float> stereo) {
    HWY_DYNAMIC_DISPATCH(addVoice)(job, stereo.data(), static_cast<int>(stereo.size() / 2));
}

} // namespace dabble
#endif
