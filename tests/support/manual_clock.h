#pragma once

#include "editor/jobs/clock.h"

#include <QTest>
#include <atomic>
#include <map>

namespace dabble::test {

/// While it lasts it is the editor's clock. Time stands still, and no background work is delivered,
/// until the test says so. The same actions then take the same course on any machine.
class ManualClock : public QObject, public Clock {
public:
    ManualClock();
    ~ManualClock() override;
    Q_DISABLE_COPY_MOVE(ManualClock)

    std::int64_t nanoseconds() const override { return m_now; }
    /// Background work takes no time by this clock, so it neither rests nor is given up on.
    void sleepUntil(std::int64_t /*time*/,
                    const std::function<bool()>& /*isCancelled*/) const override {}
    QDeadlineTimer patience(int /*milliseconds*/) const override { return QDeadlineTimer::Forever; }
    void start(Timer& timer) override;
    void stop(Timer& timer) override;

    /// Fires each timer as it falls due, and finishes the background work that follows from it.
    void advance(int milliseconds);
    bool hasTimers() const { return !m_due.empty(); }

private:
    bool eventFilter(QObject* receiver, QEvent* event) override;

    std::atomic<std::int64_t> m_now = 1'000'000'000'000;
    std::multimap<std::int64_t, Timer*> m_due;
};

/// Lets that much time pass on the `ManualClock`. With 0, it only finishes what is under way.
void passTime(int milliseconds);

/// Lets up to a minute of the `ManualClock` pass until `holds`. Returns whether it did.
bool eventually(const std::function<bool()>& holds);

} // namespace dabble::test

#define VERIFY_EVENTUALLY(condition)                                                               \
    QVERIFY(::dabble::test::eventually([&]() -> bool { return condition; }))

#define COMPARE_EVENTUALLY(actual, expected)                                                       \
    do {                                                                                           \
        ::dabble::test::eventually([&] { return (actual) == (expected); });                        \
        QCOMPARE(actual, expected);                                                                \
    } while (false)
