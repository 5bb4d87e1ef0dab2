#pragma once

// Effects in the document: which of their properties matter, and presets.

#include "core/model/schema/schema.h"
#include "editor/document/draft.h"

namespace dabble {

/// Whether the other settings of an emitter, of ripples or of a sound leave this property unused.
bool isUnusedEffectProperty(const View& record, const Property& property);

/// Whether the entity has particles, ripples, caustics or a light.
bool hasEffects(const Entity& entity);

/// The sample whose prefabs are the built-in presets.
inline constexpr const char* presetSample = "effects";

struct Preset {
    std::string name;
    const Project* project; ///< The project that holds the preset as a prefab.
};

/// The project's prefabs that are nothing but effects, and then the built-in ones. The project's
/// copy of a built-in one takes its place, so that using a preset does not move the others.
std::vector<Preset> presetsFor(const Project& project);

/// Makes a prefab of the first selected entity's effects alone.
void savePreset(Draft& draft, const std::string& name);

/// Gives the selected entities the effects of a preset, with the art that it needs.
void applyPreset(Draft& draft, const std::string& name);

/// A project of one level that shows the preset on a canvas of this size, with nothing to wait for:
/// conditions hold and bursts repeat.
Project previewOf(const Preset& preset, Vec2 canvas);

} // namespace dabble
