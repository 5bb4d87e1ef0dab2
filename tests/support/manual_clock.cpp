#include "tests/support/manual_clock.h"

#include "editor/jobs/latest_job_runner.h"
#include "tests/support/systems.h"

#include <QCoreApplication>
#include <QThread>

namespace dabble::test {

namespace {

void finishWhatIsUnderWay() {
    for (int round = 0; round < 2; ++round) {
        LatestJobRunner::finishAll();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

ManualClock::ManualClock() {
    Clock::replace(this);
    qApp->installEventFilter(this);
}

ManualClock::~ManualClock() {
    while (hasTimers())
        m_due.begin()->second->stop();
    LatestJobRunner::finishAll();
    Clock::replace(nullptr);
}

void ManualClock::start(Timer& timer) {
    m_due.emplace(m_now + timer.interval() * nanosecondsPerMillisecond, &timer);
}

void ManualClock::stop(Timer& timer) {
    std::erase_if(m_due, [&](const auto& entry) { return entry.second == &timer; });
}

void ManualClock::advance(int milliseconds) {
    const std::int64_t end = m_now + milliseconds * nanosecondsPerMillisecond;
    finishWhatIsUnderWay();
    while (hasTimers() && m_due.begin()->first <= end) {
        m_now = std::max(m_now.load(), m_due.begin()->first);
        Timer* timer = m_due.extract(m_due.begin()).mapped();
        m_due.emplace(m_now + std::max(1, timer->interval()) * nanosecondsPerMillisecond, timer);
        timer->fire();
        LatestJobRunner::finishAll();
    }
    m_now = std::max(m_now.load(), end);
    finishWhatIsUnderWay();
}

bool ManualClock::eventFilter(QObject* receiver, QEvent* event) {
    return event->type() == QEvent::MetaCall && dynamic_cast<LatestJobRunner*>(receiver);
}

void passTime(int milliseconds) {
    dynamic_cast<ManualClock&>(Clock::current()).advance(milliseconds);
}

bool eventually(const std::function<bool()>& holds) {
    // The first steps are short, so that a test sees about the first frame in which it holds.
    for (int passed = 0, step = 0; passed < 60'000;
         passed += step, step = std::max(17, passed / 8)) {
        passTime(step);
        if (isWindows) // It tells of changed files from another thread, in real time.
            QThread::msleep(5);
        if (holds())
            return true;
    }
    return false;
}

} // namespace dabble::test
