#include "editor/jobs/clock.h"

#include <QThread>
#include <atomic>
#include <chrono>

namespace dabble {

namespace {

std::atomic<Clock*> replacement = nullptr;

} // namespace

Clock& Clock::current() {
    static Clock system;
    Clock* clock = replacement;
    return clock ? *clock : system;
}

void Clock::replace(Clock* clock) {
    replacement = clock;
}

std::int64_t Clock::nanoseconds() const {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Clock::sleepUntil(std::int64_t time, const std::function<bool()>& isCancelled) const {
    constexpr unsigned long napMilliseconds = 10;
    while (nanoseconds() < time && !isCancelled())
        QThread::msleep(napMilliseconds);
}

QDeadlineTimer Clock::waitDeadline(int milliseconds) const {
    return QDeadlineTimer(milliseconds);
}

void Clock::start(Timer& timer) {
    timer.m_system.start(timer.interval(), Qt::PreciseTimer, &timer);
}

void Clock::stop(Timer& timer) {
    timer.m_system.stop();
}

void Timer::start() {
    stop();
    m_clock = &Clock::current();
    m_clock->start(*this);
}

void Timer::start(int milliseconds) {
    m_interval = milliseconds;
    start();
}

void Timer::stop() {
    if (Clock* clock = std::exchange(m_clock, nullptr))
        clock->stop(*this);
}

void Timer::fire() {
    if (m_isSingleShot)
        stop();
    emit timeout();
}

void Timer::timerEvent(QTimerEvent* /*event*/) {
    fire();
}

} // namespace dabble
