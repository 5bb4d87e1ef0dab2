#include "editor/formats/export/baking/bake_preset.h"

#include "core/model/checks/check.h"
#include "editor/document/names.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"

#include <QDir>

namespace dabble {

namespace {

BakeRequest requestOfPreset(const Project& project, const ExportPreset& preset) {
    const BakeSettings& settings = preset.bake;
    const std::string place = "exports." + preset.name + ".bake";
    if (settings.directions != 1 && settings.directions % 4 != 0)
        throw Error(settingsFile, place, translate("formats", "a bake has 1, 4 or 8 directions"));
    if (!hasSubject(project, settings))
        throw Error(settingsFile, place,
                    translate("core", "what the preset \"%1\" bakes is no longer in the project")
                        .arg(preset.name));
    BakeRequest request{.level = settings.level.empty() ? project.startLevel() : settings.level,
                        .entity = settings.entity,
                        .part = settings.part,
                        .sprite = settings.sprite,
                        .sequence = settings.sequence,
                        .firstTick = settings.firstTick,
                        .endTick = settings.endTick,
                        .framesPerSecond = settings.framesPerSecond,
                        .seconds = settings.loopLength,
                        .directions = settings.directions,
                        .speed = settings.speed,
                        .transparent = settings.clearBackground};
    if (settings.emitter >= 0)
        request.emitter = static_cast<std::size_t>(settings.emitter);
    if (!settings.replay.empty()) {
        request.replay = *project.replays.at(settings.replay);
        if (settings.level.empty() && !request.replay->level.empty())
            request.level = request.replay->level;
        request.replay->level = request.level;
    }
    return request;
}

} // namespace

std::optional<BakeSettings> bakeSettingsOf(const Project& project, const BakeRequest& request) {
    BakeSettings settings{.level = request.sprite.empty() ? request.level : "",
                          .entity = request.entity,
                          .emitter = request.emitter ? static_cast<int>(*request.emitter) : -1,
                          .part = request.part,
                          .sprite = request.sprite,
                          .sequence = request.sequence,
                          .framesPerSecond = request.framesPerSecond,
                          .loopLength = request.seconds,
                          .directions = request.directions,
                          .speed = request.speed,
                          .clearBackground = request.transparent};
    if (!request.replay)
        return settings;
    settings.firstTick = static_cast<int>(request.firstTick);
    settings.endTick = static_cast<int>(request.endTick);
    for (const auto& [name, replay] : project.replays) {
        Replay played = *replay;
        if (!request.level.empty())
            played.level = request.level;
        if (played == *request.replay) {
            settings.replay = name;
            return settings;
        }
    }
    return std::nullopt;
}

Output bakePresetOutput(const Project& project, const ExportPreset& preset,
                        const JobProgress& progress) {
    Output output = bakedOutput(bake(project, requestOfPreset(project, preset), progress),
                                qt(preset.path), progress);
    output.isListed = true;
    return output;
}

void keepBakePreset(Project& project, const QString& folder, const std::string& name,
                    const QString& path, const BakeSettings& settings) {
    std::vector<ExportPreset>& presets = project.settings.exports;
    const auto same = std::find_if(presets.begin(), presets.end(), [&](const ExportPreset& preset) {
        return preset.format == ExportFormat::Bake &&
               fileIdentity(exportPathOf(project, preset, folder)) == fileIdentity(path);
    });
    if (same != presets.end()) {
        same->bake = settings;
        return;
    }
    const auto isTaken = [&](const std::string& wanted) {
        return std::any_of(presets.begin(), presets.end(),
                           [&](const ExportPreset& preset) { return preset.name == wanted; });
    };
    // Relative, it still holds on a teammate's machine.
    const QString kept =
        folder.isEmpty() ? path : QDir(realPath(folder)).relativeFilePath(withRealFolder(path));
    presets.push_back({.name = uniqueName(name, isTaken),
                       .format = ExportFormat::Bake,
                       .path = kept.toStdString(),
                       .onSave = true,
                       .bake = settings});
}

} // namespace dabble
