#include "editor/document/storage/folder_state.h"

#include "core/model/checks/check.h"
#include "core/model/schema/schema.h"
#include "core/sim/scripts/lua_checks.h"
#include "editor/document/names.h"
#include "editor/document/text.h"

#include <QDir>
#include <set>

namespace dabble {

namespace {

bool hasSameFile(const FolderState& a, const FolderState& b, const std::string& path) {
    return a.files.contains(path) && b.files.contains(path) && a.files.at(path) == b.files.at(path);
}

/// Returns whether the file was read. Otherwise the caller falls back on `previous`.
bool readAnew(FolderState& state, const FolderState& previous, const std::string& path,
              bool mayReuse) {
    if (state.broken.contains(path) ||
        (mayReuse && hasSameFile(state, previous, path) && !previous.broken.contains(path)))
        return false;
    try {
        readProjectFile(state.project, state.files, path);
        return true;
    } catch (const Error& error) {
        state.broken.emplace(path, error.problem());
        return false;
    }
}

/// Adds a placeholder, since the editor always has a level open. The placeholder counts as saved,
/// so it is written only once it is edited, and disappears when a real level's file is repaired.
void addStandInLevel(FolderState& state, const AssetKind& kind) {
    const std::string name = uniqueName("untitled", [&](const std::string& wanted) {
        return !blockedFiles({{assetFile(kind, wanted), "{}"}}, state).empty();
    });
    state.project.levels[name] = Level();
}

/// The file properties of imported levels that name nothing. A map that is not here is no guide.
std::vector<Problem> checkFileProperties(const Project& project) {
    std::vector<Problem> problems;
    for (const auto& entry : project.levels) {
        const Level& level = *entry.second;
        const QFileInfo map(qt(level.source ? level.source->file : ""));
        const auto look = [&](const CustomProperties& properties, const std::string& owner) {
            for (const CustomProperty& property : properties)
                if (const QString file = qt(property.file.value_or(""));
                    !file.isEmpty() && QDir::isRelativePath(file) && !file.contains(':') &&
                    map.isAbsolute() && map.exists() && !map.dir().exists(file))
                    problems.push_back({"levels/" + entry.first + ".json",
                                        joinPath(owner, "properties." + property.name),
                                        translate("core", "there is no file \"%1\" beside the map")
                                            .arg(*property.file),
                                        false});
        };
        look(level.properties, "");
        for (const Shared<Entity>& entity : level.entities)
            look(entity->properties, entity->id);
    }
    return problems;
}

std::vector<Problem> checkFileNames(const Project& project) {
    std::vector<Problem> problems;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        std::map<std::string, std::string> files;
        for (const auto& entry : project.*member) {
            const std::string file = assetFile(kind, entry.first);
            if (const auto [first, isNew] = files.emplace(foldedName(file), file); !isNew)
                problems.push_back({file, "",
                                    translate("files", "on Windows and macOS this is the same "
                                                       "file as %1; rename one of them")
                                        .arg(first->second),
                                    false});
        }
    });
    return problems;
}

} // namespace

FolderState readState(Files files, const FolderState& previous,
                      std::map<std::string, Problem> broken) {
    FolderState state{std::move(files), {}, std::move(broken)};
    if (!state.files.contains(settingsFile) || !readAnew(state, previous, settingsFile, true))
        state.project.settings = previous.project.settings;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        const bool isLevel = kind.refers == Refers::Level;
        const bool mayReuse = !isLevel || state.project.prefabs == previous.project.prefabs;
        const std::string folder = std::string(kind.folder) + "/";
        bool hasFiles = false;
        for (const auto& [path, bytes] : state.files) {
            if (!path.starts_with(folder))
                continue;
            hasFiles = true;
            const std::string name = assetOfFile(path).name;
            const auto& old = previous.project.*member;
            if (!readAnew(state, previous, path, mayReuse) && old.contains(name))
                (state.project.*member).emplace(name, old.at(name));
        }
        if (isLevel && hasFiles && state.project.levels.empty())
            addStandInLevel(state, kind);
    });
    return state;
}

AssetId assetOfFile(const std::string& path) {
    AssetId asset;
    forEachAssetKind([&](const AssetKind& kind, auto) {
        if (const std::string folder = std::string(kind.folder) + "/"; path.starts_with(folder))
            asset = {kind.refers, path.substr(folder.size(), path.rfind('.') - folder.size())};
    });
    return asset;
}

bool repairsAnAsset(const FolderState& before, const FolderState& after) {
    return std::any_of(before.broken.begin(), before.broken.end(), [&](const auto& entry) {
        const AssetId asset = assetOfFile(entry.first);
        const auto isIn = [&](const Project& project) {
            const std::vector<std::string> names = project.names(asset.kind);
            return std::binary_search(names.begin(), names.end(), asset.name);
        };
        return isIn(after.project) && !isIn(before.project);
    });
}

std::vector<Problem> checkWithFiles(const Project& project, const FolderState& state) {
    std::vector<Problem> problems;
    std::set<std::string> duplicateCauses; // The "is missing" errors that the broken files cause.
    for (const auto& [path, problem] : state.broken) {
        problems.push_back(problem);
        duplicateCauses.insert(translate("core", "\"%1\" is missing: there is no %2")
                                   .arg(assetOfFile(path).name)
                                   .arg(path));
    }
    for (Problem& problem : checkProject(project))
        if (!duplicateCauses.contains(problem.cause))
            problems.push_back(std::move(problem));
    for (Problem& problem : checkLua(project))
        problems.push_back(std::move(problem));
    for (Problem& problem : checkFileNames(project))
        problems.push_back(std::move(problem));
    for (Problem& problem : checkFileProperties(project))
        problems.push_back(std::move(problem));
    return problems;
}

std::vector<std::string> blockedFiles(const Files& written, const FolderState& state) {
    std::vector<std::string> blocked;
    for (const auto& [path, bytes] : written) {
        const auto isTarget = [&wanted = path](const auto& entry) {
            return foldedName(entry.first) == foldedName(wanted);
        };
        if (!bytes.empty() &&
            (state.files.contains(path)
                 ? state.broken.contains(path)
                 : std::any_of(state.broken.begin(), state.broken.end(), isTarget)))
            blocked.push_back(path);
    }
    return blocked;
}

Files overlaid(Files files, const Files& changes) {
    for (const auto& [path, bytes] : changes)
        if (bytes.empty())
            files.erase(path);
        else
            files[path] = bytes;
    return files;
}

Files changedFiles(const Project& project, const Project* before) {
    FileChanges changes = writeProject(project, before);
    for (const std::string& path : changes.removed)
        changes.written[path].clear();
    return std::move(changes.written);
}

} // namespace dabble
