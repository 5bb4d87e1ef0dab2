#include "tests/bench/limits_bench.h"

#include "editor/document/storage/file_io.h"
#include "tests/app/oversized_inputs.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>

namespace dabble {

namespace {

struct CommandCost {
    double seconds = 0;
    double processorSeconds = 0;
    double megabytes = 0;
    int exitCode = 0;
};

/// Measures the whole process with GNU time.
CommandCost costOfCommand(const QStringList& words) {
    QProcess time;
    time.start("time", QStringList{"--format=%e %U %S %M", DABBLE_PROGRAM} + words);
    time.waitForFinished(-1);
    const QList<QByteArray> fields =
        time.readAllStandardError().trimmed().split('\n').last().split(' ');
    return {fields.value(0).toDouble(), fields.value(1).toDouble() + fields.value(2).toDouble(),
            fields.value(3).toDouble() * 1024 / 1e6, time.exitCode()};
}

} // namespace

void benchLimits() {
    std::vector<test::OversizedInput> inputs = test::oversizedInputs();
    inputs.push_back({"the peer, a valid pixel.png", "",
                      [](const QString& path) { writeWholeFile(path, test::pngOf({1, 1})); }});
    for (const test::OversizedInput& input : inputs) {
        const QTemporaryDir folder;
        const CommandCost cost = costOfCommand(input.prepare(folder.path()));
        std::printf("%-32s %11lld bytes: exit %d in %.2f s (%.2f s of processor) and %.0f MB\n",
                    input.file, QFileInfo(folder.filePath(input.file)).size(), cost.exitCode,
                    cost.seconds, cost.processorSeconds, cost.megabytes);
    }
}

} // namespace dabble
