#pragma once

#include "core/audio/mixer.h"

#include <mutex>

namespace dabble {

/// Carries a game's requests to the mixer of a sound thread, and brings back when they are heard.
/// Hold `lock` to use any other member. Times are a host's steady clock, in nanoseconds.
struct AudioMailbox {
    /// In seconds. The music plays on through a stall of the game's thread up to this long.
    static constexpr double longestRunAhead = 2;

    std::mutex lock;
    Mixer waiting;          ///< Only queues requests, and never mixes.
    std::uint64_t sent = 0; ///< How many batches of requests have been queued.
    std::uint64_t applied = 0;
    std::optional<std::int64_t> appliedHeardAt;

    void send(Mixer::Requests requests) {
        waiting.give(std::move(requests));
        ++sent;
    }

    /// Hands what is waiting to the sound thread's mixer. Returns the batch, for `report`.
    std::uint64_t deliverTo(Mixer& mixer) {
        if (waiting.hasRequests())
            mixer.give(waiting.takeRequests());
        return sent;
    }

    /// Notes that `mixer` has mixed `batch`, and that its next frame will be heard at `next`.
    void report(std::uint64_t batch, const Mixer& mixer, std::int64_t next) {
        applied = batch;
        appliedHeardAt.reset();
        if (const std::optional<double> lead = mixer.lead())
            appliedHeardAt = next - std::llround(*lead * 1e9);
    }

    /// When the moment that was last sent is heard. None without music, or until it is mixed.
    std::optional<std::int64_t> heardAt() const {
        return applied == sent ? appliedHeardAt : std::nullopt;
    }
};

} // namespace dabble
