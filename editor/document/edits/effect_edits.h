#pragma once

// Effects in the document, and presets of them.

#include "core/model/schema/schema.h"
#include "editor/document/draft.h"

#include <QString>

namespace dabble {

/// Whether the entity has particles, a light, ripples or any other effect.
bool hasEffects(const Entity& entity);

/// The sample whose prefabs are the built-in presets.
inline constexpr const char* presetSample = "effects";
/// The values of `Prefab::category` that the built-in presets have, in the gallery's order.
inline constexpr std::array presetCategories = {"fire",   "water", "weather",
                                                "combat", "magic", "movement"};

struct Preset {
    std::string name;
    const Project* project; ///< The project that holds the preset as a prefab.
};

/// The project's prefabs that are nothing but effects and the shared presets, and then the built-in
/// ones. The project's copy of another takes its place, so that using a preset moves no others.
std::vector<Preset> presetsFor(const Project& project);

/// Copies a shared or built-in preset into the project, unless that has a prefab of its name.
void takePreset(Project& project, const std::string& name);

/// A name that no prefab of the project and no other preset has.
std::string freeEffectName(const Project& project, const std::string& wanted);

/// Why a preset with this root may show little or nothing where it is placed. Empty if it shows.
QString adviceOn(const Entity& root);

/// Makes a prefab of the first selected entity's effects alone. Returns its name, if it has any.
std::string savePreset(Draft& draft, const std::string& wanted);

/// Gives the selected entities the effects of a preset, with the art that it needs.
void applyPreset(Draft& draft, const std::string& name);

} // namespace dabble
