#pragma once

#include <QObject>
#include <QPointer>

namespace dabble::test {

/// While it lasts, nothing in the editor happens because time has passed or a thread has finished:
/// only when `settle` is called. So the same actions take the same course on any machine.
class StoppedClock : public QObject {
public:
    StoppedClock();

    /// Finishes background work and delivers what is queued.
    void settle();
    /// Painting takes longer than anything else, so it too waits to be asked for.
    void paint();

private:
    bool eventFilter(QObject* receiver, QEvent* event) override;

    QList<QPointer<QObject>> m_unpainted;
    bool m_painting = false;
};

} // namespace dabble::test
