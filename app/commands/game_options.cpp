#include "app/commands/game_options.h"

#include "core/model/checks/check.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"

#include <QFileInfo>

namespace dabble {
namespace {

/// Applies one `--set PATH=JSON`. PATH starts with an entity's id or a property of the level.
void applySetting(Level& level, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
        throw UsageError(translate("commands", "--set takes PATH=JSON."));
    const std::string path = setting.substr(0, equals);
    const std::string first = path.substr(0, path.find('.'));
    const std::string_view json = std::string_view(setting).substr(equals + 1);
    try {
        const Property* ofLevel = typeOf<Level>().property(first);
        if (Entity* entity = level.edit(first); entity && first != path) {
            assignJson(Slot::of(*entity), path.substr(first.size() + 1), json);
            entity->id = first;
        } else if (ofLevel && !ofLevel->hints.hidden) {
            assignJson(Slot::of(level), path, json);
        } else {
            throw Error("", "", translate("commands", "there is no entity \"%1\"").arg(first));
        }
    } catch (const Error& error) {
        throw Error("--set " + path, error.problem().place, error.problem().cause);
    }
}

} // namespace

Replay replayFor(const Project& project, const QString& word) {
    Replay replay;
    if (const Replay* named = findAsset(project.replays, word.toStdString());
        named && !QFileInfo(word).isFile()) {
        replay = *named;
    } else {
        const std::string text = readWholeFile(word);
        try {
            replay = readReplay(text);
        } catch (const Error& error) {
            throw error.within(word.toStdString());
        }
    }
    // `--level` may replace the replay's level, so the level is checked later.
    requireNoErrors(checkReplay(project, {.inputs = replay.inputs}, word.toStdString()));
    return replay;
}

std::unique_ptr<Game> gameFor(const Arguments& arguments, const OpenedProject& opened,
                              std::ostream& errors) {
    Project project = opened.project;
    const QString& path = arguments.positional().front();
    Replay replay =
        arguments.has("replay") ? replayFor(project, arguments.text("replay")) : Replay();
    const std::string& start = project.settings.startLevel;
    const std::string fallback = start.empty() ? project.startLevel() : start;
    const std::string level =
        arguments.text("level", qt(replay.level.empty() ? fallback : replay.level)).toStdString();
    requireAsset(project.levels, level, path, "levels");
    for (const QString& setting : arguments.all("set"))
        applySetting(project.levels[level].edit(), setting.toStdString());

    for (const Problem& problem : checkProject(project))
        if (problem.isError)
            opened.report(problem, errors);

    replay.level = level;
    return std::make_unique<Game>(std::make_unique<Run>(project, replay));
}

} // namespace dabble
