#include "core/host/tick_clock.h"

namespace dabble {

std::vector<std::int64_t> TickClock::takeTicks(std::int64_t now, bool hasRhythm) {
    constexpr std::size_t mostTicksAtOnce = 4;
    constexpr std::int64_t longestCatchingUp = 2'000'000'000;
    std::vector<std::int64_t> ends;
    for (std::int64_t limit = now + m_leeway; m_nextEnd <= limit && ends.size() < mostTicksAtOnce;
         limit = now - m_leeway) {
        ends.push_back(m_nextEnd);
        m_nextEnd += tickNanoseconds;
    }
    const bool keepsTime = hasRhythm || (m_followedAt && now - *m_followedAt < longestCatchingUp);
    if (m_nextEnd + (keepsTime ? longestCatchingUp : 0) <= now - m_leeway)
        m_nextEnd = now + tickNanoseconds;
    return ends;
}

void TickClock::follow(std::int64_t heardAt, std::int64_t now) {
    // Within this, the sound device's time is approached and not jumped to.
    constexpr std::int64_t jitter = 25'000'000;
    m_followedAt = now;
    const std::int64_t error = heardAt + tickNanoseconds - m_nextEnd;
    m_nextEnd += std::abs(error) > jitter ? error : error / 16;
}

} // namespace dabble
