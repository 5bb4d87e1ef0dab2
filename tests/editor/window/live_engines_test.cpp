#include "editor/document/storage/project_folder.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>

namespace dabble::test {

/// The real window, linked to the real engines. `tests/engines/follow.js` runs each.
class LiveEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void draggingANumberChangesItInTheEngine_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("title");
        QTest::newRow("godot") << "godot" << "Godot";
        QTest::newRow("love") << "love" << "LÖVE";
        QTest::newRow("phaser") << "phaser" << "Phaser";
    }

    void draggingANumberChangesItInTheEngine() {
        QFETCH(QString, engine);
        QFETCH(QString, title);
        EditorDriver editor("marsh", EditorDriver::Time::Real);
        editor.window.playback().setPlaying(false);
        Project project = editor.document().project();
        project.settings.id = QUuid::createUuid().toString().toStdString();
        const QTemporaryDir folder;
        saveProject(folder.filePath("project"), project, nullptr);
        editor.document().reset(project);
        editor.document().edit("", [](Draft& draft) {
            draft.selection.level = "spring";
            draft.selection.entities = {"fountain"};
        });

        QProcess game;
        game.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        game.setProcessEnvironment([] {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("DABBLE", DABBLE_PROGRAM);
            return environment;
        }());
        game.start("node", {DABBLE_SOURCE_DIR "/tests/engines/follow.js", engine,
                            folder.filePath("project")});
        if (!game.waitForStarted())
            QSKIP("Node.js is missing");
        double shown = 0;
        connect(&game, &QProcess::readyRead, this, [&] {
            while (game.canReadLine())
                if (const QByteArray line = game.readLine().trimmed(); line.startsWith("rate "))
                    shown = line.mid(5).toDouble();
        });
        const auto* status = editor.window.findChild<QLabel*>("link status");
        constexpr int patience = 120'000;
        QTRY_VERIFY_WITH_TIMEOUT(
            game.state() == QProcess::NotRunning || (status->isVisible() && shown > 0), patience);
        if (game.state() == QProcess::NotRunning && game.exitCode() == 77)
            QSKIP("the engine or its adapter is missing");
        QCOMPARE(status->text(), "Live: " + title);

        QWidget* field = editor.find("emitters.0.spawn_rate");
        const auto rate = [&] { return editor.entity("fountain").emitters[0].spawnRate; };
        QTest::mousePress(field, Qt::LeftButton, {}, {10, 8});
        std::vector<qint64> waits;
        for (int x = 30; x <= 70; x += 2) {
            const double before = rate();
            QElapsedTimer timer;
            timer.start();
            QTest::mouseMove(field, {x, 8});
            QVERIFY(rate() != before);
            while (std::abs(shown - rate()) > 1e-3 && !timer.hasExpired(patience))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            COMPARE_NEAR(shown, rate(), 1e-3);
            waits.push_back(timer.elapsed());
        }
        QTest::mouseRelease(field, Qt::LeftButton, {}, {70, 8});
        std::sort(waits.begin(), waits.end());
        qInfo("A change took %lld ms at the median, and %lld at most.", waits[waits.size() / 2],
              waits.back());

        game.closeWriteChannel();
        QTRY_VERIFY_WITH_TIMEOUT(!status->isVisible(), patience);
        QVERIFY(game.state() == QProcess::NotRunning || game.waitForFinished(patience));
    }
};

DABBLE_SUITE(LiveEnginesTest);

} // namespace dabble::test

#include "live_engines_test.moc"
