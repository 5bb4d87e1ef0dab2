// Kills the real program, or fails its disk calls, at each step of saving and exporting.

#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace dabble::test {

class FaultsTest : public QObject {
    Q_OBJECT

    struct Fault {
        QString kind;
        int step;
        int part;
    };

    struct Trial {
        QString command;
        QString result; ///< The project, file or folder that the command changes.
        Files start{};
        Files before{};
        Files after{};
        QStringList calls{};
    };

    QString disk() const { return m_scratch.filePath("disk"); }

    void lay(const Files& files) const {
        QDir(disk()).removeRecursively();
        QDir().mkpath(disk());
        for (const auto& [name, bytes] : files) {
            QFile file(disk() + "/" + qt(name));
            QDir().mkpath(QFileInfo(file).path());
            if (!file.open(QIODevice::WriteOnly) ||
                file.write(QByteArray::fromStdString(bytes)) < 0)
                qFatal("%s", qPrintable(file.errorString()));
        }
    }

    /// Returns the exit code, or -1 if the program was killed. `@` is the folder with the faults.
    int call(const QString& command, const Fault& fault = {{}, 0, 0}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD",
                           QCoreApplication::applicationDirPath() + "/libdabble-faults.so");
        environment.insert("ASAN_OPTIONS",
                           environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        environment.insert("DABBLE_FAULT_ROOT", disk());
        environment.insert("DABBLE_FAULT_KIND", fault.kind);
        environment.insert("DABBLE_FAULT_STEP", QString::number(fault.step));
        environment.insert("DABBLE_FAULT_PART", QString::number(fault.part));
        if (fault.step == 0)
            environment.insert("DABBLE_FAULT_LOG", m_scratch.filePath("log"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch.path());
        process.start(DABBLE_PROGRAM, command.split(' ').replaceInStrings("@", disk()));
        process.waitForFinished(-1);
        m_said = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// The result as the next program to open it would find it.
    Files outcome(const Trial& trial) const {
        const QString path = disk() + "/" + trial.result;
        if (QFileInfo(path).isFile())
            return {{"", readWholeFile(path)}};
        if (trial.result != "game")
            return filesIn(path);
        if (!holdsProjectFiles(path))
            return {};
        Project project = loadProject(path);
        project.settings.id.clear(); // Each new project has another.
        return writeProject(project).written;
    }

    void addTrial(const QString& command, const QString& result, Files start) {
        Trial trial{command, result, std::move(start)};
        lay(trial.start);
        trial.before = outcome(trial);
        QFile::remove(m_scratch.filePath("log"));
        QVERIFY2(call(command) == 0, m_said.c_str());
        trial.after = outcome(trial);
        QVERIFY(trial.after != trial.before);
        trial.calls = qt(readWholeFile(m_scratch.filePath("log"))).trimmed().split('\n');
        m_trials.push_back(std::move(trial));
    }

    void drawPicture(const QString& name, QColor color) const {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(color);
        QVERIFY(image.save(m_scratch.filePath(name)));
    }

    static QByteArray describe(const Trial& trial, const Fault& fault) {
        return QString("%1: %2 at step %3, %4")
            .arg(trial.command, fault.kind, QString::number(fault.step),
                 trial.calls[fault.step - 1])
            .toUtf8();
    }

    QTemporaryDir m_scratch;
    std::vector<Trial> m_trials;
    std::string m_said;

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("the faults are made by a library that Linux preloads");
#endif
        addTrial("new @/game", "game", {});
        drawPicture("hero.png", Qt::red);
        drawPicture("eel.png", Qt::green);
        QCOMPARE(call("import @/game hero.png"), 0);
        Files saved = filesIn(disk());
        drawPicture("hero.png", Qt::blue);
        addTrial("import @/game hero.png eel.png", "game", saved);

        // An earlier save, which renames the level, was cut short.
        saved["game/.dabble-commit/levels/main.json"] = "";
        saved["game/.dabble-commit/levels/bay.json"] = saved.at("game/levels/main.json");
        saved["game/.dabble-commit/project.dabble"] = R"({"start_level": "bay"})";
        addTrial("import @/game eel.png", "game", saved);

        for (const QString name : {"old", "new"}) {
            QCOMPARE(call("new " + name), 0);
            QCOMPARE(call("import " + name + (name == "old" ? " hero.png" : " eel.png")), 0);
        }
        writeWholeFile(m_scratch.filePath("new/levels/extra.json"), "{}");
        addTrial("export new --format atlas -o @/out", "out", {});
        for (const QString format : {"bundle", "atlas", "tiled"}) {
            const QString options = " --format " + format + " -o @/out";
            lay({});
            QVERIFY2(call("export old" + options) == 0, m_said.c_str());
            addTrial("export new" + options, "out", filesIn(disk()));
        }
    }

    void aSaveSyncsEachThingBeforeItReliesOnIt() {
        const QStringList& calls = m_trials.at(1).calls;
        const qsizetype commit = calls.indexOf("rename /game/.dabble-commit");
        const qsizetype firstMove = calls.indexOf(QRegularExpression("rename /game/[^.].*"));
        const qsizetype lastMove = calls.lastIndexOf(QRegularExpression("rename .*"));
        const qsizetype end = calls.indexOf("rmdir /game/.dabble-commit");
        QVERIFY(0 < commit && commit < firstMove && lastMove < end);
        QCOMPARE(calls.first(commit).filter(QRegularExpression("^fsync .*/#")).size(),
                 calls.sliced(firstMove).filter("rename").size());
        for (const QString folder : {"", "/sprites", "/palettes"}) {
            QVERIFY(calls.first(commit).contains("fsync /game/.dabble-staging" + folder));
            QVERIFY(calls.sliced(lastMove, end - lastMove).contains("fsync /game" + folder));
        }
        QVERIFY(calls.sliced(commit, firstMove - commit).contains("fsync /game"));
    }

    void fiveHundredKillsLeaveTheOldOrTheNew() {
        std::vector<std::pair<const Trial*, int>> points;
        for (const Trial& trial : m_trials)
            for (int step = 1; step <= trial.calls.size(); ++step)
                points.emplace_back(&trial, step);
        QRandomGenerator random(1);
        std::map<bool, int> ends;
        for (std::size_t kill = 0; kill < 500; ++kill) {
            // Drawn without replacement, so that no point is left out.
            const std::size_t drawn = kill % points.size();
            const auto left = static_cast<quint32>(points.size() - drawn);
            std::swap(points[drawn], points[drawn + random.bounded(left)]);
            const Trial& trial = *points[drawn].first;
            const Fault fault{"kill", points[drawn].second, random.bounded(101)};
            lay(trial.start);
            QVERIFY2(call(trial.command, fault) == -1, describe(trial, fault));
            const Files found = outcome(trial);
            QVERIFY2(found == trial.before || found == trial.after, describe(trial, fault));
            ++ends[found == trial.after];
            if (found == trial.before && kill % 8 == 0) // Leftover files must not block a retry.
                QVERIFY2(call(trial.command) == 0 && outcome(trial) == trial.after,
                         describe(trial, fault));
        }
        qInfo("%zu points; %d kills left the old state and %d the new", points.size(), ends[false],
              ends[true]);
        QVERIFY(ends[false] > 0 && ends[true] > 0);
    }

    void aFailureAtAnyStepLeavesTheOldOrTheNew() {
        for (const Trial& trial : m_trials) {
            for (int run = 0; run < trial.calls.size() * 2; ++run) {
                const Fault fault{run % 2 == 0 ? "fail" : "full", run / 2 + 1, 50};
                lay(trial.start);
                const int code = call(trial.command, fault);
                const Files found = outcome(trial);
                const QByteArray what = describe(trial, fault) + ": " + m_said.c_str();
                QVERIFY2(code == 0 || (code == 1 && !m_said.empty()), what);
                QVERIFY2(found == trial.after || (found == trial.before && code == 1), what);
                if (m_said.find("nothing was") != std::string::npos)
                    QVERIFY2(found == trial.before, what);
            }
        }
    }
};

DABBLE_SUITE(FaultsTest);

} // namespace dabble::test

#include "faults_test.moc"
