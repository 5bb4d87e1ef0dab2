#pragma once

#include "editor/jobs/clock.h"

#include <QTest>
#include <atomic>
#include <map>

namespace dabble::test {

/// Replaces the editor's clock while it exists. Time stands still, and no background work is
/// delivered, until the test advances it. The same actions then give the same result on any
/// machine.
class ManualClock : public QObject, public Clock {
public:
    ManualClock();
    ~ManualClock() override;
    Q_DISABLE_COPY_MOVE(ManualClock)

    std::int64_t nanoseconds() const override { return m_now; }
    /// Returns at once: background work takes no time by this clock, so it never sleeps or times
    /// out.
    void sleepUntil(std::int64_t /*time*/,
                    const std::function<bool()>& /*isCancelled*/) const override {}
    QDeadlineTimer waitDeadline(int /*milliseconds*/) const override {
        return QDeadlineTimer::Forever;
    }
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

/// Advances the `ManualClock`. With 0, only finishes the work that is under way.
void passTime(int milliseconds);

/// Advances the `ManualClock` by up to a minute, until `holds` is true. Returns whether it held.
bool eventually(const std::function<bool()>& holds);

} // namespace dabble::test

#define VERIFY_EVENTUALLY(condition)                                                               \
    QVERIFY(::dabble::test::eventually([&]() -> bool { return condition; }))

#define COMPARE_EVENTUALLY(actual, expected)                                                       \
    do {                                                                                           \
        ::dabble::test::eventually([&] { return (actual) == (expected); });                        \
        QCOMPARE(actual, expected);                                                                \
    } while (false)
