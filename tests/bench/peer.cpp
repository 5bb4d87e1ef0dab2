#include "tests/bench/peer.h"

#include <QProcess>
#include <cstdio>

namespace dabble {

QMap<QString, double> runPeer(const QString& program, const QStringList& arguments) {
    constexpr int longestMilliseconds = 300'000;
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(longestMilliseconds);
    QMap<QString, double> results;
    for (const QString& line : QString::fromUtf8(process.readAllStandardOutput()).split('\n'))
        results[line.section(' ', 0, 0)] = line.section(' ', 1, 1).toDouble();
    return results;
}

void printRow(const char* name, const char* unit, double ours, const char* peer, double theirs,
              double goal) {
    std::printf("%-36s %7.2f %s; %s ", name, ours, unit, peer);
    if (theirs > 0)
        std::printf("%.2f: %.2fx, goal %gx%s\n", theirs, theirs / ours, goal,
                    theirs / ours < goal ? ", MISSED" : "");
    else
        std::printf("did not run\n");
    std::fflush(stdout);
}

} // namespace dabble
