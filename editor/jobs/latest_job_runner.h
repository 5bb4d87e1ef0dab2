#pragma once

#include "core/model/schema/problem.h"
#include "editor/jobs/job_progress.h"

#include <deque>

namespace dabble {

/// Does one kind of work off the interface's thread, one job at a time, where only the newest
/// request matters. All background work goes through one of these. Destroying it cancels its work
/// without waiting, so the work must own all that it uses.
class LatestJobRunner : public QObject {
public:
    LatestJobRunner();
    ~LatestJobRunner() override;
    Q_DISABLE_COPY_MOVE(LatestJobRunner)

    using Failed = std::function<void(std::exception_ptr)>;

    /// Calls `work(progress)` on another thread, and then `done(result)` on this one. If the work
    /// throws, `failed` is called instead; without one, the exception is thrown again on this
    /// thread.
    ///
    /// It cancels older work, whose `done` is never called. But while requests keep overtaking each
    /// other, as in a drag, the running job gets a moment to finish, or no result would ever show.
    template <class Work, class Done> void run(Work work, Done done, Failed failed = {}) {
        start(
            [work = std::move(work),
             done = std::move(done)](const JobProgress& progress) mutable -> Delivery {
                auto result = std::make_shared<decltype(work(progress))>(work(progress));
                return [result, done] { done(std::move(*result)); };
            },
            std::move(failed));
    }

    void cancel();
    bool isBusy() const { return !m_jobs.empty(); }
    /// The progress of the newest job, from 0 to 1.
    double fraction() const;
    /// Waits for the work, and calls its `done`.
    void finish();
    /// Like `finish`, but gives up after `milliseconds`. Returns whether the work is done.
    bool finishWithin(int milliseconds);

    /// Finishes every runner's work, in the order in which it was asked for, until none has any,
    /// and waits for cancelled work to end. What follows then does not depend on timing.
    static void finishAll();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const JobProgress&)>;
    struct Job;
    struct Queue;

    void start(Task task, Failed failed);
    bool finishBy(QDeadlineTimer deadline);
    void deliver();

    std::shared_ptr<Queue> m_queue;          ///< Shared with the worker thread.
    std::deque<std::shared_ptr<Job>> m_jobs; ///< Jobs not yet delivered, oldest first.
    /// Whether a request has overtaken another since the runner was last idle.
    bool m_overtaken = false;
};

/// A `failed` for `run` that hands an `Error` to `handle`, and throws anything else again.
LatestJobRunner::Failed onError(std::function<void(const Error&)> handle);

} // namespace dabble
