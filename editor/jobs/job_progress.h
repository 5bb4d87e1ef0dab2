#pragma once

#include "editor/jobs/clock.h"

#include <atomic>
#include <exception>
#include <limits>
#include <memory>

namespace dabble {

struct Cancelled : std::exception {};

/// A job's progress and cancellation state. Copies share that state, and may be on other threads.
class JobProgress {
public:
    /// Records the progress. Throws `Cancelled` if the job has been cancelled.
    void report(double done, double total) const {
        m_state->fraction = done / total;
        if (isCancelled())
            throw Cancelled();
    }

    /// The progress of the job's current stage, from 0 to 1.
    double fraction() const { return m_state->fraction; }

    void cancel() const { m_state->deadline = std::numeric_limits<std::int64_t>::min(); }
    /// Cancels the job at `time`, in the `Clock`'s nanoseconds, unless it is cancelled sooner.
    void cancelAt(std::int64_t time) const {
        m_state->deadline = std::min(m_state->deadline.load(), time);
    }
    bool isCancelled() const {
        const std::int64_t deadline = m_state->deadline;
        return deadline != never && clockNanoseconds() >= deadline;
    }
    /// `isCancelled`, so that this object can be passed as the core's `CancelToken`.
    bool operator()() const { return isCancelled(); }

private:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
    struct State {
        std::atomic<double> fraction = 0;
        std::atomic<std::int64_t> deadline = never;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace dabble
