#include "editor/document/edits/effect_edits.h"

#include "core/model/queries/entity_traits.h"
#include "editor/document/content/library.h"
#include "editor/document/content/shared_presets.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/subject.h"

#include <set>

namespace dabble {
namespace {

/// Emitters are added to those that `to` has. Other effects replace their kind.
void copyEffects(const Entity& from, Entity& to) {
    std::vector<Emitter> emitters = to.emitters;
    const auto before = static_cast<int>(emitters.size());
    for (Emitter emitter : from.emitters) {
        emitter.source += emitter.hasSource() ? before : 0;
        emitters.push_back(std::move(emitter));
    }
    copyComponents(from, to, Trait::Effect);
    to.emitters = std::move(emitters);
}

} // namespace

bool hasEffects(const Entity& entity) {
    return hasTrait(entity, Trait::Effect);
}

std::vector<Preset> presetsFor(const Project& project) {
    std::vector<Preset> presets;
    const Project& library = libraryProject(presetSample);
    const auto offer = [&](const std::string& name, const Project& from) {
        if (const Entity& root = *from.prefabs.at(name)->parts.front();
            hasEffects(root) && !root.sprite && !root.collider)
            presets.push_back({name, &from});
    };
    const auto holderOf = [&](const std::string& name) -> const Project& {
        const Project* shared = findAsset(sharedPresets(), name);
        return project.prefabs.contains(name) ? project : shared ? *shared : library;
    };
    std::set<std::string> own;
    for (const auto& entry : project.prefabs)
        own.insert(entry.first);
    for (const auto& entry : sharedPresets())
        own.insert(entry.first);
    for (const std::string& name : own)
        if (!library.prefabs.contains(name))
            offer(name, holderOf(name));
    for (const char* category : presetCategories)
        for (const auto& [name, prefab] : library.prefabs)
            if (prefab->category == category)
                offer(name, holderOf(name));
    return presets;
}

void takePreset(Project& project, const std::string& name) {
    const Project* shared = findAsset(sharedPresets(), name);
    takeAsset(project, shared ? *shared : libraryProject(presetSample), {Refers::Prefab, name});
}

std::string savePreset(Draft& draft, const std::string& wanted) {
    const Entity* from = subjectEntity(draft.project, draft.selection);
    if (!from || !hasEffects(*from))
        return {};
    Entity root{.id = "root", .transform = {.size = from->transform.size}};
    copyEffects(*from, root);
    if (root.beam)
        root.beam->target.clear();
    // Nor may it take the place of a preset that the project has not used.
    Project taken = draft.project;
    for (const Preset& preset : presetsFor(draft.project))
        taken.prefabs[preset.name];
    std::string name = freeAssetName(taken, Refers::Prefab, wanted);
    draft.project.prefabs[name] = Prefab{.parts = {root}};
    return name;
}

void applyPreset(Draft& draft, const std::string& name) {
    const bool borrowed = !draft.project.prefabs.contains(name);
    takePreset(draft.project, name);
    const Entity root = *draft.project.prefabs.at(name)->parts.front();
    if (borrowed)
        draft.project.prefabs.erase(name);
    if (const Entity* subject = subjectEntity(draft.project, draft.selection);
        subject && !root.emitters.empty())
        draft.selection.items.byList["emitters"] = subject->emitters.size();
    editSubjectEntities(draft, [&](Entity& entity) { copyEffects(root, entity); });
}

} // namespace dabble
