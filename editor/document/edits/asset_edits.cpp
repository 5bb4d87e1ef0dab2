#include "editor/document/edits/asset_edits.h"

#include "core/model/io/file_names.h"
#include "core/model/queries/animation_rules.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"

#include <set>

namespace dabble {
namespace {

template <class Visit> void withAssets(Project& project, Refers kind, Visit visit) {
    forEachAssetKind([&](const AssetKind& candidate, auto member) {
        if (candidate.refers == kind && kind != Refers::Nothing)
            visit(project.*member);
    });
}

void selectAndOpen(Draft& draft, Refers kind, const std::string& name) {
    if (kind == Refers::Level)
        draft.selection.level = name;
    draft.select(AssetId{kind, name});
}

} // namespace

std::string freeAssetName(const Project& project, Refers kind, std::string_view wanted) {
    std::set<std::string> taken;
    for (const std::string& name : project.names(kind))
        taken.insert(foldedName(name));
    return uniqueName(safeAssetName(wanted),
                      [&](const std::string& name) { return taken.contains(foldedName(name)); });
}

std::string assetNamedLike(const Project& project, Refers kind, const std::string& name) {
    const std::vector<std::string> names = project.names(kind);
    if (std::binary_search(names.begin(), names.end(), name))
        return name;
    const std::string folded = foldedName(name);
    const auto found = std::find_if(names.begin(), names.end(), [&](const std::string& other) {
        return foldedName(other) == folded;
    });
    return found == names.end() ? std::string() : *found;
}

void addAsset(Draft& draft, Refers kind, std::string_view name) {
    const std::string free = freeAssetName(draft.project, kind, name);
    withAssets(draft.project, kind, [&](auto& assets) { assets.try_emplace(free); });
    selectAndOpen(draft, kind, free);
}

void duplicateAsset(Draft& draft, const AssetId& asset) {
    const std::string free = freeAssetName(draft.project, asset.kind, asset.name);
    withAssets(draft.project, asset.kind,
               [&](auto& assets) { assets.emplace(free, assets.at(asset.name)); });
    if (asset.kind == Refers::Tileset) // Maps go on using the original.
        draft.project.tilesets.at(free).edit().sources.clear();
    selectAndOpen(draft, asset.kind, free);
}

void removeAsset(Draft& draft, const AssetId& asset) {
    Project& project = draft.project;
    if (asset.kind == Refers::Level && project.levels.size() == 1)
        return;
    if (asset.kind == Refers::Prefab)
        unlinkInstances(project, asset.name);
    withAssets(project, asset.kind, [&](auto& assets) { assets.erase(asset.name); });
    if (asset == AssetId{Refers::Level, project.settings.startLevel})
        project.settings.startLevel = project.startLevel();
}

void renameVariable(Project& project, std::size_t index, const std::string& wanted) {
    std::vector<Variable>& variables = project.settings.variables;
    const std::string old = std::exchange(variables[index].name, {});
    const std::string name = variables[index].name =
        uniqueName(wanted.empty() ? old : wanted, [&](const std::string& n) {
            return std::any_of(variables.begin(), variables.end(),
                               [&](const Variable& v) { return v.name == n; });
        });
    if (!old.empty())
        renameReferences(project, {Refers::Variable, old}, name);
}

void renameAsset(Draft& draft, const AssetId& asset, std::string_view wanted) {
    if (wanted.empty())
        return;
    Project& project = draft.project;
    std::string name;
    withAssets(project, asset.kind, [&](auto& assets) {
        auto node = assets.extract(asset.name);
        node.key() = name = freeAssetName(project, asset.kind, wanted);
        assets.insert(std::move(node));
    });
    renameReferences(project, asset, name);
    selectAndOpen(draft, asset.kind, name);
}

void renameSequence(Draft& draft, const SequenceId& id, const std::string& name) {
    std::vector<Sequence>& all = id.sprite.empty()
                                     ? draft.level().timelines
                                     : draft.project.sprites.at(id.sprite).edit().sequences;
    const Sequence old = all[id.index];
    all[id.index].name.clear();
    const auto isTaken = [&](const std::string& n) {
        return std::any_of(all.begin(), all.end(), [&](const Sequence& s) { return s.name == n; });
    };
    const Sequence renamed{.name = name.empty() ? "" : uniqueName(name, isTaken)};
    all[id.index].name = renamed.name;
    if (name.empty())
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(id.index));
    if (renamed.name == old.name)
        return;
    if (id.sprite.empty()) {
        if (!name.empty())
            renameTimelineUses(draft.project, draft.selection.level, old.name, renamed.name);
        return;
    }
    const Shared<Sprite> sprite = draft.project.sprites.at(id.sprite);
    renameSequenceUses(draft.project, id.sprite, old.name, renamed.name);
    // Uses of `walk` follow when the last of `walk_e` and `walk_w` is renamed.
    if (const std::string motion(motionOf(*sprite, old)); !sequenceFor(*sprite, motion))
        renameSequenceUses(draft.project, id.sprite, motion,
                           std::string(motionOf(*sprite, renamed)));
}

} // namespace dabble
