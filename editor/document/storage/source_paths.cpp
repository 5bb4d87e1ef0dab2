#include "editor/document/storage/source_paths.h"

#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"

#include <QDir>

namespace dabble {

namespace {

/// Calls `visit` with each path, which it may change.
template <class Visit> void forEachSourcePath(Project& project, Visit visit) {
    forEachAssetKind([&]<class T>(const AssetKind&, Assets<T> Project::* member) {
        for (auto& [name, asset] : project.*member) {
            if constexpr (requires { asset->source; })
                if (asset->source)
                    visit(asset.edit().source->file);
            if constexpr (std::is_same_v<T, Level>) {
                for (std::size_t i = 0; asset->source && i < asset->source->files.size(); ++i)
                    visit(asset.edit().source->files[i]);
                if (asset->source && asset->source->world)
                    visit(asset.edit().source->world->file);
            }
            if constexpr (std::is_same_v<T, Tileset>)
                for (std::size_t i = 0; i < asset->sources.size(); ++i)
                    visit(asset.edit().sources[i].file);
        }
    });
}

template <class T> void forgetMapKeys(std::vector<Shared<T>>& items, std::string T::* key) {
    for (Shared<T>& item : items)
        if (!((*item).*key).empty())
            (item.edit().*key).clear();
}

} // namespace

Project withAbsoluteSources(Project project, const QString& folder) {
    const QDir base(realPath(folder.isEmpty() ? "." : folder));
    forEachSourcePath(project, [&](std::string& file) {
        file = QDir::cleanPath(base.absoluteFilePath(qt(file))).toStdString();
    });
    return project;
}

Project withRelativeSources(Project project, const QString& folder) {
    const QDir base(realPath(folder.isEmpty() ? "." : folder));
    forEachSourcePath(project, [&](std::string& file) {
        file = base.relativeFilePath(base.absoluteFilePath(qt(file))).toStdString();
    });
    return project;
}

QStringList sourcePaths(const Project& project) {
    QStringList paths;
    Project copy = project;
    forEachSourcePath(copy, [&](const std::string& file) { paths += qt(file); });
    paths.removeDuplicates();
    return paths;
}

Project withoutSources(Project project) {
    forEachAssetKind([&]<class T>(const AssetKind&, Assets<T> Project::* member) {
        for (auto& [name, asset] : project.*member) {
            if constexpr (std::is_same_v<T, Level>) {
                if (!asset->source)
                    continue;
                forgetMapKeys(asset.edit().entities, &Entity::mapObject);
                forgetMapKeys(asset.edit().layers, &Layer::mapLayer);
            }
            if constexpr (requires { asset->source; })
                if (asset->source)
                    asset.edit().source.reset();
            if constexpr (std::is_same_v<T, Tileset>)
                if (!asset->sources.empty())
                    asset.edit().sources.clear();
        }
    });
    return project;
}

} // namespace dabble
