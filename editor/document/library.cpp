#include "editor/document/library.h"

#include "core/model/schema.h"
#include "editor/document/asset_edits.h"
#include "editor/document/templates.h"
#include "editor/document/text.h"

namespace dabble {
namespace {

/// Returns its name in `project`.
std::string copyAsset(Project& project, const Project& from, const AssetId& id) {
    std::string name = id.name;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if (kind.refers != id.kind || !(from.*member).contains(id.name))
            return;
        const auto& original = (from.*member).at(id.name);
        auto copy = original;
        View::of(*original).walk("", [&](const std::string& path, const View& view) {
            if (!view.type->get || view.property->hints.refers == Refers::Nothing)
                return;
            const auto needed = std::get<std::string>(view.value());
            const auto isNeeded = [&](const Variable& variable) {
                return view.property->hints.refers == Refers::Variable && variable.name == needed;
            };
            if (std::none_of(project.settings.variables.begin(), project.settings.variables.end(),
                             isNeeded))
                std::copy_if(from.settings.variables.begin(), from.settings.variables.end(),
                             std::back_inserter(project.settings.variables), isNeeded);
            if (AssetId{view.property->hints.refers, needed} == id)
                return;
            Slot::of(copy.edit())
                .find(path)
                .set(copyAsset(project, from, {view.property->hints.refers, needed}));
        });
        auto& assets = project.*member;
        const auto same = std::find_if(assets.begin(), assets.end(), [&](const auto& entry) {
            return entry.first.starts_with(id.name) && entry.second == copy;
        });
        name = same == assets.end() ? freeAssetName(project, id.kind, id.name) : same->first;
        assets[name] = std::move(copy);
    });
    return name;
}

} // namespace

const Project& libraryProject(const std::string& sample) {
    static std::map<std::string, Project> loaded;
    if (!loaded.contains(sample))
        loaded[sample] = loadSample(QString::fromStdString(sample));
    return loaded[sample];
}

const std::vector<LibraryItem>& libraryItems() {
    static const std::vector<LibraryItem> items = [] {
        std::vector<LibraryItem> found;
        for (const Refers kind : {Refers::Prefab, Refers::Tileset})
            for (const QString& sample : sampleNames())
                for (const std::string& name : libraryProject(sample.toStdString()).names(kind))
                    if (std::none_of(found.begin(), found.end(), [&](const LibraryItem& item) {
                            return item.asset == AssetId{kind, name};
                        }))
                        found.push_back({sample.toStdString(), {kind, name}});
        return found;
    }();
    return items;
}

QString libraryTitle(const std::string& name) {
    return qt(std::string(translate("library", labelFor(name).c_str())));
}

void takeFromLibrary(Project& project, const LibraryItem& item) {
    const std::vector<std::string> names = project.names(item.asset.kind);
    if (!std::binary_search(names.begin(), names.end(), item.asset.name))
        copyAsset(project, libraryProject(item.sample), item.asset);
}

} // namespace dabble
