#include "app/commands/commands.h"
#include "app/commands/game_options.h"
#include "app/commands/opened_project.h"
#include "core/model/io/file_names.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/formats/export/baking/bake_preset.h"

#include <QFileInfo>
#include <ostream>

namespace dabble {

namespace {

double decimalOption(const Arguments& arguments, const QString& option, double max) {
    bool isNumber = false;
    const double value = arguments.text(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > max)
        throw UsageError(translate("commands", "--%1 takes a number from 0 to %2.")
                             .arg(option.toStdString())
                             .arg(max));
    return value;
}

BakeRequest bakeRequestOf(const Arguments& arguments) {
    const std::array subjects = {arguments.has("entity"), arguments.has("sprite"),
                                 arguments.has("replay")};
    if (std::count(subjects.begin(), subjects.end(), true) != 1)
        throw UsageError(translate("commands", "Give one of --entity, --sprite and --replay."));
    if (arguments.has("o") == arguments.has("into"))
        throw UsageError(translate("commands", "Give one of -o and --into."));
    if (arguments.has("preset") && arguments.has("into"))
        throw UsageError(translate("commands", "--preset needs -o."));
    for (const auto& [option, subject] : {std::pair("emitter", "entity"),
                                          {"speed", "entity"},
                                          {"only", "entity"},
                                          {"sequence", "sprite"},
                                          {"from", "replay"},
                                          {"to", "replay"}})
        if (arguments.has(option) && !arguments.has(subject))
            throw UsageError(translate("commands", "--%1 needs --%2.").arg(option).arg(subject));
    BakeRequest request;
    request.entity = arguments.text("entity", "").toStdString();
    request.sprite = arguments.text("sprite", "").toStdString();
    request.sequence = arguments.text("sequence", "").toStdString();
    if (arguments.has("emitter"))
        request.emitter = static_cast<std::size_t>(arguments.number("emitter", 0, maxTicks));
    if (arguments.has("only")) {
        const qsizetype part = QStringList{"ripples", "caustics"}.indexOf(arguments.text("only"));
        if (part < 0)
            throw UsageError(
                translate("commands", "--%1 takes: %2.").arg("only").arg("ripples, caustics"));
        request.part = part == 0 ? BakedPart::Ripples : BakedPart::Caustics;
    }
    request.framesPerSecond =
        arguments.number("fps", 1, ticksPerSecond, arguments.has("sprite") ? ticksPerSecond : 30);
    request.directions = arguments.number("directions", 1, 8, 1);
    if (request.directions != 1 && request.directions % 4 != 0)
        throw UsageError(translate("commands", "--%1 takes: %2.").arg("directions").arg("1, 4, 8"));
    if (arguments.has("seconds"))
        request.seconds = decimalOption(arguments, "seconds", 60);
    if (arguments.has("speed"))
        request.speed = decimalOption(arguments, "speed", 50);
    request.transparent =
        arguments.has("replay") ? arguments.has("transparent") : !arguments.has("opaque");
    if (arguments.has("replay")) {
        request.firstTick = arguments.number("from", 0, maxTicks - 1, 0);
        request.endTick = arguments.number("to", static_cast<int>(request.firstTick) + 1, maxTicks);
    }
    return request;
}

} // namespace

ExitCode bakeCommand(const Arguments& arguments, const Console& console) {
    BakeRequest request = bakeRequestOf(arguments);
    OpenedProject opened(arguments, arguments.has("into") || arguments.has("preset")
                                        ? OpenedProject::Kind::Folder
                                        : OpenedProject::Kind::FolderOrBundle);
    const QString& path = opened.path();
    Project& project = opened.project;
    if (arguments.has("replay"))
        request.replay = replayFor(project, arguments.text("replay"));
    const bool hasLevel = request.replay && !request.replay->level.empty();
    request.level =
        arguments.text("level", qt(hasLevel ? request.replay->level : project.startLevel()))
            .toStdString();
    if (request.sprite.empty())
        requireAsset(project.levels, request.level, path, "levels");
    if (request.replay)
        request.replay->level = request.level;
    opened.reportSources(console.err);
    const std::optional<BakeSettings> settings = bakeSettingsOf(project, request);
    if (arguments.has("preset") && !settings)
        throw Error(path.toStdString(), "",
                    translate("commands", "a preset can bake only a replay that the project has"));
    Baked baked;
    try {
        baked = bake(project, request);
    } catch (const Error& error) {
        throw error.within(path.toStdString());
    }
    if (arguments.has("into")) {
        const std::string name = safeAssetName(arguments.text("into").toStdString());
        const std::string taken = assetNamedLike(project, Refers::Sprite, name);
        if (!taken.empty() && taken != name && !arguments.has("replace"))
            throw Error(
                path.toStdString(), "",
                translate("commands",
                          "\"%1\" and the sprite \"%2\" would be one file on Windows and macOS")
                    .arg(name)
                    .arg(taken));
        addBakedSprite(project, taken.empty() ? name : taken, baked);
        opened.save();
    } else {
        Output output = bakedOutput(baked, arguments.text("o"));
        output.isListed = arguments.has("preset");
        writeExport(output, opened.exportGuard());
    }
    if (arguments.has("preset")) {
        const std::string name = arguments.text("preset").toStdString();
        const QString place = QFileInfo(arguments.text("o")).absoluteFilePath();
        std::erase_if(project.settings.exports, [&](const ExportPreset& preset) {
            return preset.format == ExportFormat::Bake && preset.name == name;
        });
        keepBakePreset(project, path, name, place, *settings);
        opened.trust().noteChoice(place, Access::Write);
        opened.save();
    }
    for (const std::string& note : baked.notes)
        console.err << note << '\n';
    return Success;
}

} // namespace dabble
