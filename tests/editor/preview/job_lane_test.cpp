#include "editor/preview/job_lane.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThread>

namespace dabble::test {

class JobLaneTest : public QObject {
    Q_OBJECT

private slots:
    void newerWorkCancelsOlderAndRunsElsewhere() {
        JobLane lane;
        QSemaphore started;
        QList<QThread*> workers;
        const auto done = [&](QThread* worker) {
            QCOMPARE(QThread::currentThread(), thread());
            workers += worker;
        };
        lane.run(
            [&](const Abandoned& abandoned) -> QThread* {
                started.release();
                while (!abandoned())
                    QThread::yieldCurrentThread();
                return nullptr;
            },
            done);
        started.acquire();
        lane.run([](const Abandoned&) { return QThread::currentThread(); }, done);
        QTRY_VERIFY(!lane.isBusy());
        QCOMPARE(workers.size(), 1);
        QVERIFY(workers[0] != nullptr && workers[0] != thread());
    }

    void cancelledWorkIsNeverDelivered() {
        JobLane lane;
        QList<int> results;
        const auto keep = [&](int result) { results += result; };
        lane.run([](const Abandoned&) { return 1; }, keep);
        lane.cancel();
        lane.run([](const Abandoned&) { return 2; }, keep);
        lane.finish();
        QCOMPARE(results, QList{2});
    }
};

DABBLE_SUITE(JobLaneTest);

} // namespace dabble::test

#include "job_lane_test.moc"
