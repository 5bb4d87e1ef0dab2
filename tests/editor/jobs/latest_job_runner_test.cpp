#include "editor/jobs/latest_job_runner.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThread>

namespace dabble::test {

class LatestJobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void jobsThatWereOvertakenLetGoOfTheirData() {
        LatestJobRunner runner;
        std::atomic<bool> hasStarted = false;
        std::atomic<bool> mayEnd = false;
        runner.run(
            [&](const JobProgress&) {
                hasStarted = true;
                while (!mayEnd)
                    QThread::msleep(1);
                return 0;
            },
            [](int) {});
        while (!hasStarted)
            QThread::msleep(1);
        const auto snapshot = std::make_shared<int>(7);
        int result = 0;
        for (int request = 0; request < 50; ++request)
            runner.run([snapshot](const JobProgress&) { return *snapshot; },
                       [&](int found) { result = found; });
        const long holders = snapshot.use_count();
        mayEnd = true;
        runner.finish();
        QCOMPARE(holders, 3); // This test, the newest job, and the one that has a moment to finish.
        QCOMPARE(result, 7);
    }

    void newerWorkCancelsOlderAndRunsElsewhere() {
        LatestJobRunner runner;
        QSemaphore started;
        QList<QThread*> workers;
        const auto done = [&](QThread* worker) {
            QCOMPARE(QThread::currentThread(), thread());
            workers += worker;
        };
        runner.run(
            [&](const JobProgress& progress) -> QThread* {
                started.release();
                while (!progress.isCancelled())
                    QThread::yieldCurrentThread();
                return nullptr;
            },
            done);
        started.acquire();
        runner.run([](const JobProgress&) { return QThread::currentThread(); }, done);
        runner.finish();
        QCOMPARE(workers.size(), 1);
        QVERIFY(workers[0] != nullptr && workers[0] != thread());
    }

    void aFailureComesBackToTheCallersThread() {
        LatestJobRunner runner;
        std::string cause;
        runner.run([](const JobProgress&) -> int { throw Error("", "", "full"); },
                   [](int) { QFAIL("It was delivered"); },
                   onError([&](const Error& error) { cause = error.what(); }));
        runner.finish();
        QCOMPARE(cause, "full");
    }

    void cancelledWorkIsNeverDelivered() {
        LatestJobRunner runner;
        QList<int> results;
        const auto keep = [&](int result) { results += result; };
        runner.run([](const JobProgress&) { return 1; }, keep);
        runner.cancel();
        runner.run([](const JobProgress&) { return 2; }, keep);
        runner.finish();
        QCOMPARE(results, QList{2});
    }
};

DABBLE_SUITE(LatestJobRunnerTest);

} // namespace dabble::test

#include "latest_job_runner_test.moc"
