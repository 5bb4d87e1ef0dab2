#include "tests/editor/window/stopped_clock.h"

#include "editor/preview/finish_jobs.h"
#include "editor/preview/job_lane.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QTimer>

namespace dabble::test {

namespace {

/// A timer of no length only means "after this event".
bool waitsForTime(QObject* receiver, int id) {
    const auto timers = QAbstractEventDispatcher::instance()->registeredTimers(receiver);
    return std::any_of(timers.begin(), timers.end(), [id](const auto& timer) {
        return timer.timerId == id && timer.interval > 0;
    });
}

bool isGameClock(QObject* receiver) {
    const auto* timer = qobject_cast<QTimer*>(receiver);
    return timer && timer->timerType() == Qt::PreciseTimer;
}

} // namespace

StoppedClock::StoppedClock() {
    qApp->installEventFilter(this);
}

void StoppedClock::settle() {
    for (int round = 0; round < 2; ++round) {
        finishAllJobs();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void StoppedClock::paint() {
    const QScopedValueRollback painting(m_painting, true);
    QEvent request(QEvent::UpdateRequest);
    for (const QPointer<QObject>& widget : std::exchange(m_unpainted, {}))
        if (widget)
            QCoreApplication::sendEvent(widget, &request);
}

bool StoppedClock::eventFilter(QObject* receiver, QEvent* event) {
    switch (event->type()) {
    case QEvent::Timer:
        return isGameClock(receiver) ||
               waitsForTime(receiver, static_cast<QTimerEvent*>(event)->timerId());
    case QEvent::MetaCall:
        return dynamic_cast<JobLane*>(receiver) != nullptr;
    case QEvent::UpdateRequest:
        if (m_painting || !receiver->isWidgetType())
            return false;
        if (!m_unpainted.contains(receiver))
            m_unpainted.append(receiver);
        return true;
    default:
        return false;
    }
}

} // namespace dabble::test
