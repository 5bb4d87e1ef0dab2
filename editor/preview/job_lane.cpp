#include "editor/preview/job_lane.h"

#include "editor/preview/finish_jobs.h"

#include <QPointer>
#include <chrono>

namespace dabble {
namespace {

QList<QPointer<JobLane>>& busyLanes() {
    static QList<QPointer<JobLane>> lanes;
    return lanes;
}

} // namespace

void finishAllJobs() {
    while (!busyLanes().isEmpty())
        if (const QPointer<JobLane> lane = busyLanes().takeFirst())
            lane->finish();
}

struct JobLane::Job {
    using Clock = std::chrono::steady_clock;

    std::atomic<Clock::time_point> deadline = Clock::time_point::max();
    std::atomic<bool> started = false;
    std::atomic<bool> ended = false;
    std::function<void()> delivery; ///< The lane's thread sets it, unless the work was cut short.
    bool wanted = true;

    bool isAbandoned() const { return Clock::now() >= deadline.load(); }
    void cancel() {
        deadline = Clock::time_point::min();
        wanted = false;
    }
};

JobLane::~JobLane() {
    cancel();
    m_pool.waitForDone();
}

void JobLane::cancel() {
    for (const auto& job : std::exchange(m_jobs, {}))
        job->cancel();
    m_overtaken = false;
}

void JobLane::start(Task task) {
    constexpr std::chrono::milliseconds grace(100);
    for (const auto& older : m_jobs) {
        if (m_overtaken && older->started)
            older->deadline = std::min(older->deadline.load(), Job::Clock::now() + grace);
        else
            older->cancel();
    }
    m_overtaken = isBusy();
    busyLanes().removeIf([this](const auto& lane) { return !lane || lane == this; });
    busyLanes().append(this);
    const auto job = m_jobs.emplace_back(std::make_shared<Job>());
    m_pool.start([this, job, task = std::move(task)] {
        job->started = true;
        if (!job->isAbandoned())
            if (auto delivery = task([&job] { return job->isAbandoned(); }); !job->isAbandoned())
                job->delivery = std::move(delivery);
        job->ended = true;
        QMetaObject::invokeMethod(this, [this] { deliver(); }, Qt::QueuedConnection);
    });
}

void JobLane::deliver() {
    while (isBusy() && m_jobs.front()->ended) {
        const std::shared_ptr<Job> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        m_overtaken = m_overtaken && isBusy();
        if (job->wanted && job->delivery)
            job->delivery();
    }
}

void JobLane::finish() {
    if (!isBusy())
        return;
    m_pool.waitForDone();
    deliver();
}

} // namespace dabble
