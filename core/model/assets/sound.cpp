#include "core/model/assets/sound.h"

namespace dabble {

Recording::Marks Recording::marks() const {
    const auto within = [](double seconds, std::int64_t low, std::int64_t high) {
        return std::clamp<std::int64_t>(std::llround(seconds * sampleRate), low, high);
    };
    Marks found{};
    found.end = end == 0 ? frames() : within(end, 0, frames());
    found.start = within(start, 0, found.end);
    found.loopEnd = loopEnd == 0 ? found.end : within(loopEnd, found.start, found.end);
    found.loopStart = within(loopStart, found.start, found.loopEnd);
    return found;
}

} // namespace dabble
