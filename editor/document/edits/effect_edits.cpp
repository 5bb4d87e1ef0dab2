#include "editor/document/edits/effect_edits.h"

#include "core/model/queries/entity_traits.h"
#include "editor/document/content/library.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/sound_edits.h"
#include "editor/document/subject.h"

namespace dabble {
namespace {

bool isIdle(const Emitter& emitter, const std::string& key) {
    if (key == "min_depth")
        return emitter.when < EmitWhen::Submerged || emitter.when > EmitWhen::Boosting;
    if (key == "source")
        return emitter.when != EmitWhen::OnDeath;
    if (key == "spawn_rate" || key == "burst_beats")
        return emitter.answersEvents();
    if (key == "burst_interval")
        return emitter.answersEvents() || emitter.burstBeats > 0;
    if (key == "prewarm")
        return emitter.when != EmitWhen::Always;
    if (key == "animation" || key == "color_map")
        return emitter.texture.empty();
    if (key == "move")
        return emitter.when != EmitWhen::InMove;
    if (key == "dot")
        return !emitter.texture.empty();
    if (key == "shape" || key == "shape_size")
        return emitter.flowStreaks || (key == "shape_size" && emitter.shape == EmitShape::Point);
    return false;
}

bool isIdle(const Ripples& ripples, const std::string& key) {
    if (key == "crest_color" || key == "trough_color")
        return ripples.look != RippleLook::Brightness;
    return key == (ripples.look == RippleLook::Ramp ? "color" : "ramp");
}

/// Emitters are added to those that `to` has. Other effects replace their kind.
void copyEffects(const Entity& from, Entity& to) {
    std::vector<Emitter> emitters = to.emitters;
    const auto before = static_cast<int>(emitters.size());
    for (Emitter emitter : from.emitters) {
        emitter.source += emitter.when == EmitWhen::OnDeath ? before : 0;
        emitters.push_back(std::move(emitter));
    }
    copyComponents(from, to, Trait::Effect);
    to.emitters = std::move(emitters);
}

void makeAlwaysEmit(Emitter& emitter) {
    constexpr double longestWait = 1.4;
    if (emitter.when == EmitWhen::Splash)
        emitter.spawnRate = 0;
    if (emitter.when != EmitWhen::OnDeath)
        emitter.when = EmitWhen::Always;
    if (emitter.burstInterval == 0 || emitter.burstInterval > longestWait)
        emitter.burstInterval = longestWait;
    emitter.pops = Pops::Never;
    emitter.cap = std::min(emitter.cap, 5000);
    emitter.spawnRate = std::min(emitter.spawnRate, 1e4);
    emitter.burst = std::min(emitter.burst, emitter.cap);
}

} // namespace

bool isUnusedEffectProperty(const View& record, const Property& property) {
    static const Type* const emitterType = typeOf<Entity>().property("emitters")->type->item;
    static const Type* const ripplesType = typeOf<Entity>().property("ripples")->type->item;
    if (isUnusedSoundProperty(record, property))
        return true;
    if (record.type == emitterType)
        return isIdle(*static_cast<const Emitter*>(record.data), property.key);
    return record.type == ripplesType &&
           isIdle(*static_cast<const Ripples*>(record.data), property.key);
}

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
    for (const auto& entry : project.prefabs)
        if (!library.prefabs.contains(entry.first))
            offer(entry.first, project);
    for (const auto& entry : library.prefabs)
        offer(entry.first, project.prefabs.contains(entry.first) ? project : library);
    return presets;
}

void savePreset(Draft& draft, const std::string& name) {
    const Entity* from = subjectEntity(draft.project, draft.selection);
    if (!from || !hasEffects(*from))
        return;
    Entity root{.id = "root", .transform = {.size = from->transform.size}};
    copyEffects(*from, root);
    draft.project.prefabs[freeAssetName(draft.project, Refers::Prefab, name)] =
        Prefab{.parts = {root}};
}

void applyPreset(Draft& draft, const std::string& name) {
    const bool borrowed = !draft.project.prefabs.contains(name);
    takeFromLibrary(draft.project, {presetSample, {Refers::Prefab, name}});
    const Entity root = *draft.project.prefabs.at(name)->parts.front();
    if (borrowed)
        draft.project.prefabs.erase(name);
    editSubjectEntities(draft, [&](Entity& entity) { copyEffects(root, entity); });
}

Project previewOf(const Preset& preset, Vec2 canvas) {
    Project project;
    project.sprites = preset.project->sprites;
    project.palettes = preset.project->palettes;
    Entity root = *preset.project->prefabs.at(preset.name)->parts.front();
    for (Emitter& emitter : root.emitters)
        makeAlwaysEmit(emitter);
    const Vec2 size = root.transform.size;
    project.settings.canvas = canvas;
    project.settings.pixelsPerUnit =
        std::min({preset.project->settings.pixelsPerUnit, canvas.x / size.x, canvas.y / size.y});

    root.transform.position = {};
    project.levels["main"] = Level{.entities = {root}};
    return project;
}

} // namespace dabble
