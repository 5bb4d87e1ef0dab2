#pragma once

#include "core/model/schema/value.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace dabble {

inline constexpr std::int64_t tickNanoseconds = 1'000'000'000 / ticksPerSecond;

/// Decides which ticks are due, at 60 a second whatever the display's rate. Times are a host's
/// steady clock, in nanoseconds.
class TickClock {
public:
    /// What a host whose frames follow the display gives as its leeway. Frames at 60 Hz then take
    /// one tick each, though they come this much early or late.
    static constexpr std::int64_t displayLeeway = 3'000'000;

    explicit TickClock(std::int64_t leeway = 0) : m_leeway(leeway) {}

    /// The next tick is due at once, and none that were missed are made up.
    void start(std::int64_t now) { m_nextEnd = now; }
    /// The time from which `takeTicks` gives a tick.
    std::int64_t nextDue() const { return m_nextEnd - m_leeway; }

    /// The end of each tick to take in a frame. A machine that cannot keep up plays slowly, unless
    /// music or a rhythm has gone on meanwhile: then a stall of up to two seconds is made up.
    std::vector<std::int64_t> takeTicks(std::int64_t now, bool hasRhythm);

    /// Lets the sound device keep the time, so that each tick is shown as its music is heard.
    /// `heardAt` is when that of the last tick is.
    void follow(std::int64_t heardAt, std::int64_t now);

private:
    std::int64_t m_leeway;
    std::int64_t m_nextEnd = 0;
    std::optional<std::int64_t> m_followedAt;
};

} // namespace dabble
