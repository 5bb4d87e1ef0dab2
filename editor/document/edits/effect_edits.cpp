#include "editor/document/edits/effect_edits.h"

#include "core/model/queries/entity_traits.h"
#include "editor/document/content/library.h"
#include "editor/document/content/shared_presets.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/subject.h"

#include <QCoreApplication>
#include <set>

namespace dabble {
namespace {

/// Emitters are added to those that `to` has. Its other effects are replaced only if there are none
/// to add, so that a second flame leaves a tuned light alone.
void copyEffects(const Entity& from, Entity& to) {
    const Entity own = to;
    std::vector<Emitter> emitters = to.emitters;
    const auto before = static_cast<int>(emitters.size());
    for (Emitter emitter : from.emitters) {
        emitter.source += emitter.hasSource() ? before : 0;
        emitters.push_back(std::move(emitter));
    }
    copyComponents(from, to, Trait::Effect);
    if (!from.emitters.empty())
        copyComponents(own, to, Trait::Effect);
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

std::string freeEffectName(const Project& project, const std::string& wanted) {
    Project taken = project;
    for (const Preset& preset : presetsFor(project))
        taken.prefabs[preset.name];
    return freeAssetName(taken, Refers::Prefab, wanted);
}

QString adviceOn(const Entity& root) {
    const auto all = [&](auto holds) {
        return !root.emitters.empty() &&
               std::all_of(root.emitters.begin(), root.emitters.end(), [&](const Emitter& emitter) {
                   return emitter.hasSource() || holds(emitter);
               });
    };
    if (root.sprite || root.collider)
        return {};
    if (root.ribbon || root.afterimages)
        return QCoreApplication::translate(
            "presets", "It shows as it moves. Add it to something that moves, or press F4.");
    if (all([](const Emitter& emitter) { return emitter.when != EmitWhen::Always; }))
        return QCoreApplication::translate(
            "presets", "It waits for its When. Add it to a player or a sprite, or press F4.");
    if (all([](const Emitter& emitter) {
            return emitter.spawnRate == 0 && emitter.burstInterval == 0;
        }))
        return QCoreApplication::translate(
            "presets", "It goes off once, as it is spawned. Press F4 to see it loop.");
    return root.distortion && root.emitters.empty()
               ? QCoreApplication::translate("presets", "It bends what is behind it.")
               : QString();
}

std::string savePreset(Draft& draft, const std::string& wanted) {
    const Entity* from = subjectEntity(draft.project, draft.selection);
    if (!from || !hasEffects(*from))
        return {};
    Entity root{.id = "root", .transform = {.size = from->transform.size}};
    copyEffects(*from, root);
    if (root.beam)
        root.beam->target.clear();
    std::string name = freeEffectName(draft.project, wanted);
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
