#include "editor/document/content/library.h"

#include "core/model/queries/name_uses.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"

namespace dabble {
namespace {

/// Copies an asset with its dependencies, and returns its name in `project`.
std::string copyAsset(Project& project, const Project& from, const AssetId& id) {
    std::string name = id.name;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if (kind.refers != id.kind || !(from.*member).contains(id.name))
            return;
        const auto& original = (from.*member).at(id.name);
        auto copy = original;
        const auto bringIn = [&](const NameUse& use) {
            const auto isNeeded = [&](const Variable& variable) {
                return use.kind == Refers::Variable && variable.name == use.name;
            };
            if (std::none_of(project.settings.variables.begin(), project.settings.variables.end(),
                             isNeeded))
                std::copy_if(from.settings.variables.begin(), from.settings.variables.end(),
                             std::back_inserter(project.settings.variables), isNeeded);
            const AssetId needed{use.kind, use.name};
            const std::string copied = needed == id ? use.name : copyAsset(project, from, needed);
            return copied == use.name ? std::nullopt : std::optional(copied);
        };
        renameUses(View::of(*original), bringIn, [&] { return Slot::of(copy.edit()); });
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

const Project& libraryProject(std::string_view sample) {
    static std::map<std::string, Project, std::less<>> loaded;
    auto found = loaded.find(sample);
    if (found == loaded.end())
        found = loaded.emplace(sample, loadSample(qt(sample))).first;
    return found->second;
}

const std::vector<LibraryItem>& libraryItems() {
    static const std::vector<LibraryItem> items = [] {
        std::vector<LibraryItem> found;
        QStringList samples = sampleNames();
        // The prefabs of these two work only with the rest of their games.
        samples.removeIf([](const QString& name) { return name == "abyss" || name == "coral"; });
        for (const Refers kind : {Refers::Prefab, Refers::Tileset})
            for (const QString& sample : std::as_const(samples))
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

void takeAsset(Project& project, const Project& from, const AssetId& asset) {
    const std::vector<std::string> names = project.names(asset.kind);
    if (!std::binary_search(names.begin(), names.end(), asset.name))
        copyAsset(project, from, asset);
}

} // namespace dabble
