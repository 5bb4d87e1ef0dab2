#pragma once

#include "core/game/run.h"

#include <QThreadPool>
#include <atomic>
#include <deque>

namespace dabble {

/// Does one kind of work off the interface's thread, where only the newest request matters.
class JobLane : public QObject {
public:
    JobLane() { m_pool.setMaxThreadCount(1); }
    ~JobLane() override;
    Q_DISABLE_COPY_MOVE(JobLane)

    /// Calls `work(abandoned)` on the lane's thread, and then `done(result)` on this one. It
    /// cancels older work, whose `done` is never called. But while requests keep overtaking each
    /// other, as in a drag, the one that is running gets a moment to finish, or none would ever
    /// show.
    template <class Work, class Done> void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Abandoned& abandoned) {
            auto result = std::make_shared<decltype(work(abandoned))>(work(abandoned));
            return [result, done] { done(std::move(*result)); };
        });
    }

    void cancel();
    bool isBusy() const { return !m_jobs.empty(); }
    /// Waits for the work, and calls its `done`.
    void finish();

private:
    using Task = std::function<std::function<void()>(const Abandoned&)>;
    struct Job;

    void start(Task task);
    void deliver();

    QThreadPool m_pool;
    std::deque<std::shared_ptr<Job>> m_jobs;
    bool m_overtaken = false; ///< Since it was last idle.
};

} // namespace dabble
