#include "app/commands/commands.h"
#include "app/commands/game_options.h"
#include "app/commands/opened_project.h"
#include "core/game/analysis/playtest/playtester.h"
#include "core/model/io/file_names.h"
#include "editor/document/names.h"
#include "editor/document/text.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>
#include <ostream>

namespace dabble {
namespace {

constexpr int defaultPlaytestSeconds = 120;

/// Throws if a winning run could not be saved under `name`.
void requireReplayName(const OpenedProject& opened, const std::string& name, bool replaces) {
    if (name.empty() || safeAssetName(name) != name)
        throw UsageError(
            translate("commands", "--save takes a name that a file can have, such as \"%1\".")
                .arg(safeAssetName(name)));
    for (const auto& [other, replay] : opened.project.replays)
        if (foldedName(other) == foldedName(name) && (other != name || !replaces))
            throw Error(
                opened.path().toStdString() + "/replays/" + other + ".json", "",
                translate(
                    "commands",
                    "it exists. Choose another name, or spell this one exactly and add --replace"));
}

std::string progressLine(const playtest::Report& report, double seconds) {
    std::size_t places = 0;
    for (const auto& [name, level] : report.levels)
        places += level.places.size();
    return (report.goal
                ? translate("commands", "%1 s: won. Levels: %2. Places: %3. Not reached: %4.")
                : translate("commands", "%1 s: not won. Levels: %2. Places: %3. Not reached: %4."))
        .arg(std::round(seconds * 10) / 10)
        .count(report.levels.size())
        .count(places)
        .count(report.unreached.size());
}

/// With `--ticks`, the clock decides only when progress is shown.
void explore(playtest::Playtester& playtester, std::int64_t ticks, std::optional<int> seconds,
             const QElapsedTimer& timer, std::ostream& progress) {
    qint64 nextLine = 1000;
    while (!playtester.isFinished() && playtester.ticks() < ticks &&
           (!seconds || timer.elapsed() < qint64{1000} * *seconds)) {
        const bool hadWon = playtester.hasReachedGoal();
        playtester.playRound(ticks - playtester.ticks());
        if (const qint64 now = timer.elapsed();
            now >= nextLine || hadWon != playtester.hasReachedGoal()) {
            progress << progressLine(playtester.report(), static_cast<double>(now) / 1000) << '\n'
                     << std::flush;
            nextLine = now + std::clamp<qint64>(now / 2, 1000, 10'000);
        }
    }
}

QByteArray jsonOfPlaytest(const playtest::Report& report) {
    constexpr std::array kinds = {"won",  "no_win",   "level_not_reached", "not_reached",
                                  "trap", "dead_end", "out_of_bounds",     "lock_passed"};
    QJsonArray levels;
    for (const auto& [name, level] : report.levels)
        levels += qt(name);
    QJsonArray unreached;
    for (const auto& [level, entity] : report.unreached)
        unreached += QJsonObject{{"level", qt(level)}, {"entity", qt(entity)}};
    QJsonArray findings;
    for (const playtest::Finding& finding : report.findings) {
        QJsonObject item{{"kind", kinds.at(static_cast<std::size_t>(finding.kind))},
                         {"level", qt(finding.level)},
                         {"text", qt(finding.text)}};
        if (!finding.entity.empty())
            item["entity"] = qt(finding.entity);
        if (finding.position)
            item["position"] = QJsonArray{finding.position->x, finding.position->y};
        findings += item;
    }
    QJsonObject all{{"won", report.goal.has_value()}, {"levels", levels},
                    {"unreached", unreached},         {"findings", findings},
                    {"finished", report.isFinished},  {"ticks", static_cast<qint64>(report.ticks)}};
    if (report.goal)
        all["win_ticks"] = static_cast<qint64>(report.goal->ticks());
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

void printFindings(const playtest::Report& report, std::ostream& out) {
    const auto tenths = [](double number) {
        return numberText(std::round(number * 10) / 10 + 0.0);
    };
    for (const playtest::Finding& finding : report.findings) {
        out << finding.level;
        if (finding.position)
            out << " (" << tenths(finding.position->x) << ", " << tenths(finding.position->y)
                << ")";
        out << ": " << finding.text << '\n';
    }
    out << std::string(translate("commands", "It looked for %1 ticks, which is %2 minutes of play. "
                                             "What it did not reach may still be reachable.")
                           .count(static_cast<std::size_t>(report.ticks))
                           .arg(tenths(static_cast<double>(report.ticks) * secondsPerTick / 60)))
        << '\n';
}

} // namespace

ExitCode playtestCommand(const Arguments& arguments, const Console& console) {
    if (arguments.has("seconds") && arguments.has("ticks"))
        throw UsageError(translate("commands", "Give --seconds or --ticks, and not both."));
    const bool byTicks = arguments.has("ticks");
    const std::int64_t ticks = byTicks ? arguments.number("ticks", 1, maxTicks) : INT64_MAX;
    const int seconds = arguments.number("seconds", 1, 86'400, defaultPlaytestSeconds);
    playtest::Options options{
        .seed = static_cast<std::uint64_t>(arguments.number("seed", 0, INT_MAX, 1)),
        .threads = arguments.number("threads", 1, 256, QThread::idealThreadCount())};
    const bool saves = arguments.has("save");
    QElapsedTimer timer;
    timer.start();
    OpenedProject opened(arguments,
                         saves ? OpenedProject::Kind::Folder : OpenedProject::Kind::FolderOrBundle);
    Project& project = opened.project;
    const std::string name = arguments.text("save", QString()).toStdString();
    if (saves)
        requireReplayName(opened, name, arguments.has("replace"));
    options.origin.level = arguments.text("level", qt(project.startLevel())).toStdString();
    requireAsset(project.levels, options.origin.level, opened.path(), "levels");

    playtest::Playtester playtester(project, std::move(options));
    explore(playtester, ticks, byTicks ? std::nullopt : std::optional(seconds), timer, console.err);
    const playtest::Report report = playtester.report();
    console.err << progressLine(report, static_cast<double>(timer.elapsed()) / 1000) << '\n';
    if (arguments.has("json"))
        console.out << jsonOfPlaytest(report).toStdString() << '\n';
    else
        printFindings(report, console.out);
    if (!saves)
        return Success;
    if (!report.goal)
        throw Error(opened.path().toStdString(), "",
                    translate("commands", "no win was found, so no replay was saved"));
    // The project may have been edited while the search ran.
    OpenedProject latest(arguments);
    requireReplayName(latest, name, arguments.has("replace"));
    latest.project.replays[name] = report.goal->asReplay(report.origin, project.settings.actions);
    latest.save();
    console.err << std::string(
                       translate("commands", "The win is saved as the replay \"%1\".").arg(name))
                << '\n';
    return Success;
}

} // namespace dabble
