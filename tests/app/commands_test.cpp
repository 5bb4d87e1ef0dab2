#include "editor/document/storage/file_io.h"
#include "editor/formats/export/reference_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace dabble::test {

class CommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int code;
        QByteArray out;
        std::string err;

        QJsonValue line(int number) const {
            return QJsonDocument::fromJson(out.split('\n').value(number)).object();
        }
    };

    /// Runs the program in the scratch folder, with no display.
    Outcome call(const QString& words, const QString& program = DABBLE_PROGRAM,
                 const QString& timeZone = "UTC") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("TZ", timeZone);
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch.path());
        process.start(program, QProcess::splitCommand(words));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError().toStdString()};
    }

    std::string bytesOf(const QString& name) const {
        return readWholeFile(m_scratch.filePath(name));
    }

    QTemporaryDir m_scratch;

private slots:
    void testRunsTheReplaysAgainstTheirExpectations() {
        QCOMPARE(call("new tested --template cove").code, 0);
        const Outcome passed = call("test tested");
        QCOMPARE(passed.code, 0);
        QCOMPARE(passed.out, "lap: passed\n1 passed, 0 failed\n");
        writeWholeFile(
            m_scratch.filePath("tested/replays/idle.json"),
            R"({"ticks": 60, "inputs": [], "expect": [{"kind": "never_dies"}, {"kind": "wins"}]})");
        const Outcome failed = call("test tested");
        QCOMPARE(failed.code, 1);
        QCOMPARE(failed.out, "idle: FAILED\nlap: passed\n1 passed, 1 failed\n");
        VERIFY_CONTAINS(failed.err,
                        "replays/idle.json: expect.1: never wins (level \"cove\", tick 60)");
    }

    void initTestCase() {
        QCOMPARE(call("new cove --template cove").code, 0);
        QCOMPARE(call("export cove --format bundle -o cove.zip").code, 0);
        writeWholeFile(m_scratch.filePath("cut.zip"), bytesOf("cove.zip").substr(0, 900));
        writeWholeFile(m_scratch.filePath("broken/project.dabble"), "{\n  \"name\": }");
        writeWholeFile(m_scratch.filePath("typo.json"), R"({"inputs": [{"hold": ["jmup"]}]})");
    }

    void mistakesGetTheirCodeAndCause_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("fly") << 2 << "is not a command";
        QTest::newRow("simulate cove") << 2 << "--ticks is missing";
        QTest::newRow("simulate --ticks 1") << 2 << "PROJECT is missing";
        QTest::newRow("simulate cove --ticks -1") << 2 << "whole number";
        QTest::newRow("check cove --loud") << 2 << "loud";
        QTest::newRow("export cove --format exe -o x") << 2 << "--format";
        QTest::newRow("import cove a.png --grid 0x4") << 2 << "--grid";
        QTest::newRow("new cove") << 1 << "already holds a project";
        QTest::newRow("new x --template moon")
            << 1 << "there are: platformer, swimmer, top-down, abyss";
        QTest::newRow("check nowhere") << 1 << "nowhere: there is no such project";
        QTest::newRow("check broken") << 1 << "broken/project.dabble: line 2, column 11";
        QTest::newRow("check cut.zip") << 1 << "cut.zip: damaged";
        QTest::newRow("simulate cove --ticks 1 --level x")
            << 1 << "among [cove, pause, title, won]";
        QTest::newRow("simulate cove --ticks 1 --replay typo.json")
            << 1 << "typo.json: inputs.0.hold";
        QTest::newRow("simulate cove --ticks 1 --set sea.liquid.wet=1") << 1 << "no property";
        QTest::newRow("simulate cove --ticks 1 --set crate.mass.kg=0") << 1 << "from 0.001";
        QTest::newRow("render cove --sprite crab --frame 4 -o x.png") << 1 << "the last is 3";
#ifdef Q_OS_LINUX
        QTest::newRow("cove") << 1 << "These commands need no display";
#endif
    }

    void mistakesGetTheirCodeAndCause() {
        QFETCH(int, code);
        QFETCH(QString, cause);
        const Outcome outcome = call(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.err, cause.toStdString());
        QCOMPARE(outcome.code, code);
    }

    void simulateReportsEveryKAndTheLast() {
        const Outcome outcome = call("simulate cove/project.dabble --ticks 10 --every 4 "
                                     "--set gravity=[0,-6] --set sea.emitters.0.spawn_rate=0");
        QCOMPARE(outcome.out.count('\n'), 3);
        QCOMPARE(outcome.line(1)["tick"].toInt(), 8);
        const QJsonValue entities = outcome.line(2)["entities"];
        COMPARE_NEAR(entities["crate"]["velocity"][1].toDouble(), -1, 1e-5);
        QCOMPARE(entities["diver"]["state"].toString(), "suspended");
        QCOMPARE(entities["sea"]["emitters"][0]["spawned"].toInt(-1), 0);
        COMPARE_NEAR(entities["eel"]["wiggle"]["distance"].toDouble(), 1.3 / 6, 1e-9);
    }

    void aBundleIsReproducibleAndPlaysAsItsProjectDoes() {
        QCOMPARE(call("export cove --format bundle -o again.zip", DABBLE_PROGRAM, "JST-9").code, 0);
        QVERIFY(bytesOf("again.zip") == bytesOf("cove.zip"));
        const QString replay = " --replay cove/replays/lap.json";
        const Outcome project = call("simulate cove --ticks 500" + replay);
        QCOMPARE(project.line(0)["hash"].toString().size(), 16);
        QCOMPARE(call("simulate cove.zip --ticks 500" + replay).out, project.out);
        QCOMPARE(call("render cove --level cove --tick 500 -o a.png" + replay).code, 0);
        QCOMPARE(call("render cove.zip --level cove --tick 500 -o b.png" + replay).code, 0);
        QCOMPARE(QImage(m_scratch.filePath("a.png")).size(), QSize(320, 180));
        QVERIFY(bytesOf("a.png") == bytesOf("b.png"));
    }

    void importsAllFilesOrNone() {
        QImage sheet(4, 2, QImage::Format_ARGB32);
        sheet.fill(0x80102030);
        sheet.setPixel(3, 1, 0xffabcdef);
        sheet.save(m_scratch.filePath("魚 1.PNG"), "png");
        QCOMPARE(call("new empty").code, 0);
        const auto before = filesIn(m_scratch.filePath("empty"));
        QCOMPARE(call("import empty \"魚 1.PNG\" cut.zip").code, 1);
        QCOMPARE(filesIn(m_scratch.filePath("empty")), before);

        const Outcome outcome = call("import empty \"魚 1.PNG\" --grid 2x2 --json");
        QCOMPARE(outcome.line(0)["frames"].toInt(), 2);
        QCOMPARE(outcome.line(1)["colors"].toArray(), (QJsonArray{"10203080", "abcdefff"}));
        QCOMPARE(call("render empty --sprite \"魚 1\" --frame 1 -o frame.png").code, 0);
        QCOMPARE(QImage(m_scratch.filePath("frame.png")), sheet.copy(2, 0, 2, 2));
    }

    void aMissingAssetFailsCheckAndExport() {
        QCOMPARE(call("new lacking --template cove").code, 0);
        QCOMPARE(call("check lacking").code, 0);
        QVERIFY(QFile::remove(m_scratch.filePath("lacking/sprites/crab.json")));
        for (const char* words : {"check lacking", "export lacking --format bundle -o no.zip"}) {
            QCOMPARE(call(words).code, 1);
            VERIFY_CONTAINS(call(words).err, "lacking/levels/cove.json: crab.sprite.name");
        }
        QVERIFY(!QFile::exists(m_scratch.filePath("no.zip")));
        for (const char* words : {"simulate lacking --ticks 1", "profile lacking --ticks 1",
                                  "render lacking -o lacking.png"}) {
            const Outcome played = call(words);
            QCOMPARE(played.code, 0);
            VERIFY_CONTAINS(played.err, "lacking/levels/cove.json: crab.sprite.name");
        }
    }

    void profileReportsItsParts() {
        const QJsonValue report =
            call("profile cove.zip --ticks 5 --warmup 60 --threads 2").line(0);
        for (const char* part : {"sim_ms", "effects_ms", "draw_ms"})
            QVERIFY(report[part].toDouble(-1) >= 0 &&
                    report[part].toDouble() <= report["frame_ms"].toDouble());
    }

    void thePlayerRunsABundleAndRefusesADamagedOne() {
        qputenv("SDL_VIDEODRIVER", "dummy");
        qputenv("XDG_DATA_HOME", m_scratch.path().toUtf8());
        QCOMPARE(call("", DABBLE_PLAYER).code, 2);
        QCOMPARE(call("cove.zip --ticks 40", DABBLE_PLAYER).line(0)["hash"],
                 call("simulate cove.zip --ticks 40").line(0)["hash"]);
        VERIFY_CONTAINS(call("cut.zip", DABBLE_PLAYER).err, "cut.zip: damaged");
        QProcess player;
        player.start(DABBLE_PLAYER, {m_scratch.filePath("cove.zip")});
        QVERIFY(player.waitForStarted());
        QVERIFY2(!player.waitForFinished(700), player.readAllStandardError());
        player.kill();
        player.waitForFinished();
    }

    void theReferenceIsUpToDate() {
        QVERIFY2(readWholeFile(DABBLE_SOURCE_DIR "/docs/reference.md") == writeReference(),
                 "Run: ./dev run reference -o docs/reference.md");
    }
};

DABBLE_SUITE(CommandsTest);

} // namespace dabble::test

#include "commands_test.moc"
