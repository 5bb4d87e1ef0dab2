#pragma once

#include "editor/jobs/clock.h"

#include <atomic>
#include <exception>
#include <limits>
#include <memory>

namespace dabble {

struct Cancelled : std::exception {};

/// How far some work has come, and whether it is still wanted. Copies share this between threads.
class JobProgress {
public:
    /// Throws `Cancelled` once the work is not wanted.
    void report(double done, double total) const {
        m_state->fraction = done / total;
        if (isCancelled())
            throw Cancelled();
    }

    /// Of the stage that the work is in.
    double fraction() const { return m_state->fraction; }

    void cancel() const { m_state->deadline = std::numeric_limits<std::int64_t>::min(); }
    /// Cancels it at that time of the `Clock`, unless it is cancelled sooner.
    void cancelAt(std::int64_t time) const {
        m_state->deadline = std::min(m_state->deadline.load(), time);
    }
    bool isCancelled() const {
        const std::int64_t deadline = m_state->deadline;
        return deadline != never && clockNanoseconds() >= deadline;
    }
    /// `isCancelled`, so that this can stand for the core's `Abandoned`.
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
