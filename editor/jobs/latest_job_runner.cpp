#include "editor/jobs/latest_job_runner.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <condition_variable>
#include <mutex>

namespace dabble {

namespace {

QList<QPointer<LatestJobRunner>>& busyRunners() {
    static QList<QPointer<LatestJobRunner>> runners;
    return runners;
}

/// The pool has a thread for every busy runner, so no kind of work waits for another.
QThreadPool& jobThreads() {
    static QThreadPool* const pool = [] {
        constexpr int moreThanThereAreRunners = 64;
        auto* made = new QThreadPool;
        made->setMaxThreadCount(moreThanThereAreRunners);
        qAddPostRoutine([] { jobThreads().waitForDone(); });
        return made;
    }();
    return *pool;
}

} // namespace

struct LatestJobRunner::Job {
    Task task;
    Failed failed;
    JobProgress progress{};
    bool isWanted = true;
    // The worker sets `delivery` or `failure`, then `hasEnded`. A cancelled job sets neither.
    Delivery delivery{};
    std::exception_ptr failure{};
    std::atomic<bool> hasEnded = false;

    void work() {
        try {
            if (!progress.isCancelled())
                if (Delivery result = task(progress); !progress.isCancelled())
                    delivery = std::move(result);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): nobody waits for it
        } catch (...) {
            failure = std::current_exception();
        }
        task = {};
        hasEnded = true;
    }

    void cancel() {
        progress.cancel();
        isWanted = false;
    }
};

struct LatestJobRunner::Queue {
    std::mutex mutex;
    std::condition_variable emptied;
    std::deque<std::shared_ptr<Job>> jobs; ///< The first job is running.
    LatestJobRunner* runner = nullptr;     ///< Null once the runner is destroyed.

    void runQueuedJobs() {
        std::unique_lock lock(mutex);
        while (!jobs.empty()) {
            const std::shared_ptr<Job> job = jobs.front();
            lock.unlock();
            job->work();
            lock.lock();
            jobs.pop_front();
            if (runner)
                QMetaObject::invokeMethod(
                    runner, [to = runner] { to->deliver(); }, Qt::QueuedConnection);
        }
        emptied.notify_all();
    }
};

LatestJobRunner::LatestJobRunner() : m_queue(std::make_shared<Queue>()) {
    m_queue->runner = this;
}

LatestJobRunner::~LatestJobRunner() {
    cancel();
    const std::lock_guard lock(m_queue->mutex);
    m_queue->runner = nullptr;
}

void LatestJobRunner::cancel() {
    for (const auto& job : std::exchange(m_jobs, {}))
        job->cancel();
    m_overtaken = false;
}

double LatestJobRunner::fraction() const {
    return isBusy() ? m_jobs.back()->progress.fraction() : 0;
}

void LatestJobRunner::start(Task task, Failed failed) {
    constexpr std::int64_t grace = 100 * nanosecondsPerMillisecond;
    bool isFirstWanted = true;
    for (const auto& older : m_jobs) {
        if (m_overtaken && older->isWanted && std::exchange(isFirstWanted, false))
            older->progress.cancelAt(clockNanoseconds() + grace);
        else
            older->cancel();
    }
    m_overtaken = isBusy();
    busyRunners().removeIf([this](const auto& runner) { return !runner || runner == this; });
    busyRunners().append(this);
    const auto job = m_jobs.emplace_back(std::make_shared<Job>());
    job->task = std::move(task);
    job->failed = std::move(failed);
    const std::lock_guard lock(m_queue->mutex);
    // Cancelled jobs that wait behind a slow one would each keep a snapshot of the project.
    for (std::size_t i = 1; i < m_queue->jobs.size(); ++i)
        if (!m_queue->jobs[i]->isWanted)
            m_queue->jobs[i]->task = {};
    m_queue->jobs.push_back(job);
    if (m_queue->jobs.size() == 1)
        jobThreads().start([queue = m_queue] { queue->runQueuedJobs(); });
}

void LatestJobRunner::deliver() {
    const QPointer<LatestJobRunner> alive = this; // A delivery may destroy the runner.
    while (alive && isBusy() && m_jobs.front()->hasEnded) {
        const std::shared_ptr<Job> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        m_overtaken = m_overtaken && isBusy();
        if (job->isWanted && job->delivery)
            job->delivery();
        else if (job->isWanted && job->failure)
            job->failed ? job->failed(job->failure) : std::rethrow_exception(job->failure);
    }
}

bool LatestJobRunner::finishBy(QDeadlineTimer deadline) {
    if (!isBusy())
        return true;
    std::unique_lock lock(m_queue->mutex);
    const auto isEmpty = [this] { return m_queue->jobs.empty(); };
    if (deadline.isForever())
        m_queue->emptied.wait(lock, isEmpty);
    else if (!m_queue->emptied.wait_for(lock, deadline.remainingTimeAsDuration(), isEmpty))
        return false;
    lock.unlock();
    deliver();
    return true;
}

void LatestJobRunner::finish() {
    finishBy(QDeadlineTimer::Forever);
}

bool LatestJobRunner::finishWithin(int milliseconds) {
    return finishBy(Clock::current().waitDeadline(milliseconds));
}

void LatestJobRunner::finishAll() {
    while (!busyRunners().isEmpty())
        if (const QPointer<LatestJobRunner> runner = busyRunners().takeFirst())
            runner->finish();
    jobThreads().waitForDone();
}

LatestJobRunner::Failed onError(std::function<void(const Error&)> handle) {
    return [handle = std::move(handle)](const std::exception_ptr& failure) {
        try {
            std::rethrow_exception(failure);
        } catch (const Error& error) {
            handle(error);
        }
    };
}

} // namespace dabble
