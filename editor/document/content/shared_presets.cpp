#include "editor/document/content/shared_presets.h"

#include "core/model/schema/problem.h"
#include "core/model/schema/schema.h"
#include "editor/document/content/library.h"
#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"

namespace dabble {
namespace {

struct LoadedPresets {
    QString folder;
    Assets<Project> presets;
};

LoadedPresets& loaded() {
    static LoadedPresets all;
    return all;
}

} // namespace

QString sharedPresetFolder() {
    return dataFolder().filePath("presets");
}

const Assets<Project>& sharedPresets() {
    if (loaded().folder != sharedPresetFolder())
        reloadSharedPresets();
    return loaded().presets;
}

QStringList reloadSharedPresets() {
    loaded() = {sharedPresetFolder(), {}};
    QStringList errors;
    for (const QFileInfo& folder : visibleEntries(sharedPresetFolder(), QDir::Dirs)) {
        try {
            const std::string name = folder.fileName().toStdString();
            Project project = loadProject(folder.filePath());
            if (!project.prefabs.contains(name))
                throw Error(
                    "prefabs/" + name + ".json", "",
                    translate("files", "the preset's folder must have the name of its prefab"));
            loaded().presets[name] = std::move(project);
        } catch (const Error& error) {
            errors += QDir::toNativeSeparators(folder.filePath()) + ": " + qt(error.what());
        }
    }
    return errors;
}

void sharePreset(const Project& project, const std::string& name) {
    Project preset;
    preset.settings.pixelsPerUnit = project.settings.pixelsPerUnit;
    takeAsset(preset, project, {Refers::Prefab, name});
    // The artist's files are this project's business alone.
    forEachAssetKind([&](const AssetKind&, auto member) {
        for (auto& entry : preset.*member)
            if (View::of(*entry.second).type->property("source"))
                Slot::of(entry.second.edit()).revert("source");
    });
    saveProject(QDir(sharedPresetFolder()).filePath(qt(name)), preset,
                findAsset(sharedPresets(), name));
    reloadSharedPresets();
}

void unsharePreset(const std::string& name) {
    const QString folder = QDir(sharedPresetFolder()).filePath(qt(name));
    const QString kept = dataFolder().filePath("unshared presets/" + uniqueToken());
    const bool isMoved = QDir().mkpath(kept) && QDir().rename(folder, kept + "/" + qt(name));
    reloadSharedPresets();
    if (!isMoved)
        throw Error(folder.toStdString(), "", translate("files", "the folder cannot be removed"));
}

} // namespace dabble
