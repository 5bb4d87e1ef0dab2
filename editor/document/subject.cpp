#include "editor/document/subject.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/links.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/joint_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/edits/renames.h"

#include <unordered_set>

namespace dabble {
namespace {

AssetId subjectAsset(const Selection& selection) {
    return selection.asset.value_or(AssetId{Refers::Level, selection.level});
}

const Appearance* selectedAppearance(const Project& project, const Selection& selection) {
    const Entity* entity = subjectEntity(project, selection);
    return entity && entity->sprite ? &*entity->sprite : nullptr;
}

/// Also updates the rules and replays that use a renamed input action.
void editSettings(Project& project, const std::function<void(const Slot&)>& change) {
    const std::vector<InputAction> before = project.settings.actions;
    change(Slot::of(project.settings));
    const std::vector<InputAction>& after = project.settings.actions;
    for (std::size_t i = 0; i < before.size() && before.size() == after.size(); ++i)
        if (!before[i].name.empty() && !after[i].name.empty() &&
            !actionNamed(before[i].name, after))
            renameReferences(project, {Refers::Action, before[i].name}, after[i].name);
}

std::vector<std::string> tagsOfSubject(const Draft& draft) {
    const Entity* entity = subjectEntity(draft.project, draft.selection);
    return entity && entity->tags ? entity->tags->names : std::vector<std::string>();
}

/// Updates the rules and hazards that use a renamed tag.
void followTags(Draft& draft, const std::vector<std::string>& before) {
    const std::vector<std::string> after = tagsOfSubject(draft);
    const std::string level = draft.selection.entities.empty() ? "" : draft.selection.level;
    for (std::size_t i = 0; i < before.size() && before.size() == after.size(); ++i)
        if (before[i] != after[i])
            renameTagUses(draft.project, level, before[i], after[i]);
}

} // namespace

const Entity* subjectEntity(const Project& project, const Selection& selection) {
    if (!selection.entities.empty())
        return project.levels.at(selection.level)->find(selection.entities.front());
    const bool isPrefab = selection.asset && selection.asset->kind == Refers::Prefab;
    return isPrefab ? project.prefabs.at(selection.asset->name)->parts.front().get() : nullptr;
}

const Layer* subjectLayer(const Project& project, const Selection& selection) {
    return selection.entities.empty() && !selection.asset
               ? project.levels.at(selection.level)->findLayer(selection.layer)
               : nullptr;
}

std::vector<View> subjectsOf(const Project& project, const Selection& selection) {
    if (const Layer* layer = subjectLayer(project, selection))
        return {{&typeOf<Layer>(), layer, typeOf<Layer>().defaults}};
    std::vector<View> views;
    if (!selection.entities.empty()) {
        const std::unordered_set<std::string_view> ids(selection.entities.begin(),
                                                       selection.entities.end());
        for (const Shared<Entity>& entity : project.levels.at(selection.level)->entities)
            if (ids.contains(entity->id))
                views.push_back(View::of(*entity));
        return views;
    }
    const AssetId asset = subjectAsset(selection);
    if (asset.kind == Refers::Nothing)
        return {View::of(project.settings)};
    if (asset.kind == Refers::Prefab)
        return {View::of(*subjectEntity(project, selection))};
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if (kind.refers == asset.kind)
            views.push_back(View::of(*(project.*member).at(asset.name)));
    });
    return views;
}

void editSubjects(Draft& draft, const std::function<void(const Slot&)>& change) {
    const AssetId asset = subjectAsset(draft.selection);
    const std::vector<std::string> tags = tagsOfSubject(draft);
    if (!draft.selection.entities.empty())
        editSelected(draft, [&](Entity& entity) {
            const std::vector<Joint> joints = entity.joints;
            const Vec2 position = entity.transform.position;
            change(Slot::of(entity));
            fitJoints(entity, joints, position, draft.level().entities);
        });
    else if (subjectLayer(draft.project, draft.selection))
        change({&typeOf<Layer>(), draft.level().editLayer(draft.selection.layer)});
    else if (asset.kind == Refers::Nothing)
        editSettings(draft.project, change);
    else if (asset.kind == Refers::Prefab)
        editPrefab(draft.project, asset.name,
                   [&](Prefab& prefab) { change(Slot::of(prefab.parts.front().edit())); });
    else
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            if (kind.refers == asset.kind)
                change(Slot::of((draft.project.*member).at(asset.name).edit()));
        });
    followTags(draft, tags);
}

void editSubjectEntities(Draft& draft, const std::function<void(Entity&)>& change) {
    if (subjectEntity(draft.project, draft.selection))
        editSubjects(draft,
                     [&](const Slot& subject) { change(*static_cast<Entity*>(subject.data)); });
}

void revertSubjects(Draft& draft, const std::string& path) {
    editSubjects(draft, [&](const Slot& subject) {
        auto* entity =
            subject.type == &typeOf<Entity>() ? static_cast<Entity*>(subject.data) : nullptr;
        if (entity && !entity->prefab.empty())
            revertOverride(draft.project, *entity, path);
        else
            subject.revert(path);
    });
}

std::string representativeOf(const Level& level, const Selection& selection) {
    if (!selection.entities.empty() || !selection.asset || selection.asset->kind != Refers::Prefab)
        return selection.entities.size() == 1 ? selection.entities.front() : "";
    for (const Shared<Entity>& entity : level.entities)
        if (entity->prefab == selection.asset->name && entity->part.empty())
            return entity->id;
    return {};
}

std::string selectedSprite(const Project& project, const Selection& selection) {
    if (selection.asset && selection.asset->kind == Refers::Sprite)
        return selection.asset->name;
    const Appearance* look = selectedAppearance(project, selection);
    return look && project.sprites.contains(look->name) ? look->name : std::string();
}

std::string selectedPalette(const Project& project, const Selection& selection) {
    if (selection.asset && selection.asset->kind == Refers::Palette)
        return selection.asset->name;
    if (const Appearance* look = selectedAppearance(project, selection);
        look && project.palettes.contains(look->colorMap))
        return look->colorMap;
    const Sprite* sprite = findAsset(project.sprites, selectedSprite(project, selection));
    return sprite && project.palettes.contains(sprite->palette) ? sprite->palette : std::string();
}

} // namespace dabble
