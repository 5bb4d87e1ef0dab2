#pragma once

#include <QBasicTimer>
#include <QDeadlineTimer>
#include <QObject>
#include <cstdint>
#include <functional>

namespace dabble {

class Timer;

/// The source of time for the editor. This base class is the system's steady clock.
/// Tests replace it with a clock that they advance by hand.
class Clock {
public:
    Clock() = default;
    virtual ~Clock() = default;
    Q_DISABLE_COPY_MOVE(Clock)

    static Clock& current();
    /// Null restores the system's clock. A timer stays with the clock that it was started on.
    static void replace(Clock* clock);

    // Any thread may call the three const functions below.
    virtual std::int64_t nanoseconds() const;
    /// Blocks the calling thread until `time`, in nanoseconds, or until `isCancelled` returns true.
    virtual void sleepUntil(std::int64_t time, const std::function<bool()>& isCancelled) const;
    /// The deadline for waiting on another thread before going on without its result.
    virtual QDeadlineTimer waitDeadline(int milliseconds) const;

    virtual void start(Timer& timer);
    virtual void stop(Timer& timer);
};

/// The time of ticks, key presses and the sound device, on any thread.
inline std::int64_t clockNanoseconds() {
    return Clock::current().nanoseconds();
}

inline constexpr std::int64_t nanosecondsPerMillisecond = 1'000'000;

/// A `QTimer` that goes by the current `Clock`.
class Timer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Timer() override { stop(); }
    Q_DISABLE_COPY_MOVE(Timer)

    /// In milliseconds.
    int interval() const { return m_interval; }
    void setInterval(int milliseconds) { m_interval = milliseconds; }
    void setSingleShot(bool isSingleShot) { m_isSingleShot = isSingleShot; }
    bool isActive() const { return m_clock != nullptr; }

    void start();
    void start(int milliseconds);
    void stop();
    /// Called by the timer's clock when the timer is due.
    void fire();

signals:
    void timeout();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    friend class Clock;

    int m_interval = 0;
    bool m_isSingleShot = false;
    Clock* m_clock = nullptr; ///< Null while the timer is stopped.
    QBasicTimer m_system;
};

} // namespace dabble
