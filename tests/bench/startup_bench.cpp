#include "tests/bench/startup_bench.h"

#include "editor/document/content/templates.h"
#include "editor/document/storage/project_folder.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <cstdio>

namespace dabble {

namespace {

constexpr int startupRuns = 7;

double middleOf(QList<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// The first matching line of the process's output.
QRegularExpressionMatch awaitLine(QProcess& process, const QString& pattern) {
    while (process.canReadLine() || process.waitForReadyRead())
        if (process.canReadLine())
            if (const auto match = QRegularExpression(pattern).match(process.readLine());
                match.hasMatch())
                return match;
    return {};
}

void timeStarts(const char* name, const QProcessEnvironment& environment,
                const QStringList& arguments, const QString& line) {
    QList<double> waits;
    QList<double> works;
    for (int run = 0; run < startupRuns; ++run) {
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setProcessChannelMode(QProcess::MergedChannels);
        QElapsedTimer clock;
        clock.start();
        editor.start(QCoreApplication::applicationDirPath() + "/dabble", arguments);
        const QRegularExpressionMatch seen = awaitLine(editor, line);
        waits += static_cast<double>(clock.elapsed());
        works += seen.captured(1).toDouble();
        editor.kill();
        editor.waitForFinished();
        if (!seen.hasMatch()) {
            std::printf("%s: the editor did not start\n", name);
            return;
        }
    }
    std::printf("%s: %.0f ms", name, middleOf(waits));
    if (middleOf(works) > 0)
        std::printf(", in %.0f ms of CPU", middleOf(works));
    std::printf("\n");
}

} // namespace

void benchStartup() {
    QProcess server;
    server.start(
        "Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"});
    const QString display = awaitLine(server, R"(^(\d+))").captured(1);
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", ":" + display);
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("QT_LOGGING_RULES", "dabble.frames.debug=true");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(folder, home.path());
    saveProject(home.filePath("game"), loadSample(firstSample), nullptr);

    const QString drawn = R"(drawn after (\d+) ms)";
    timeStarts("First frame, with the welcome page", environment, {}, drawn);
    timeStarts("First frame, of Grotto from a folder", environment, {home.filePath("game")}, drawn);
    timeStarts("Loading the program alone (--version)", environment, {"--version"}, "^Dabble");
    server.terminate();
    server.waitForFinished();
}

} // namespace dabble
