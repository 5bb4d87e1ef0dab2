#pragma once

#include <QBasicTimer>
#include <QDeadlineTimer>
#include <QObject>
#include <cstdint>
#include <functional>

namespace dabble {

class Timer;

/// Where the editor's and the player's time comes from. This class is the system's steady clock. A
/// test puts one in its place that moves only when it is told to.
class Clock {
public:
    Clock() = default;
    virtual ~Clock() = default;
    Q_DISABLE_COPY_MOVE(Clock)

    static Clock& current();
    /// Null brings the system's back. A timer stays with the clock that it was started on.
    static void replace(Clock* clock);

    // Any thread may call these three.
    virtual std::int64_t nanoseconds() const;
    /// Lets the calling thread rest until that time, or until `isCancelled`.
    virtual void sleepUntil(std::int64_t time, const std::function<bool()>& isCancelled) const;
    /// How long to wait for another thread before going on without it.
    virtual QDeadlineTimer patience(int milliseconds) const;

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
    /// For its clock to call when it is due.
    void fire();

signals:
    void timeout();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    friend class Clock;

    int m_interval = 0;
    bool m_isSingleShot = false;
    Clock* m_clock = nullptr; ///< Null while it is stopped.
    QBasicTimer m_system;
};

} // namespace dabble
