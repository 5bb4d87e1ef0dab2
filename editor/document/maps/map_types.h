#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The Tiled class or the LDtk type of an imported object. Empty for any other entity.
std::string mapTypeOf(const Entity& entity);

/// The prefab that the project makes of a type. Empty if it makes none.
std::string prefabOfType(const Project& project, const std::string& type);

/// Makes the level's imported objects instances of the prefabs of their types, or of one `type`.
/// They keep their ids, their fields, and what was added to them.
void applyMapTypes(const Project& project, Level& level, const std::string& type = {});

/// Makes every object of the type an instance, now and in later imports. With no `prefab`, later
/// objects come in as they are.
void setMapType(Project& project, const std::string& type, const std::string& prefab);

/// Adds a prefab that looks like the type's first object, and returns its name.
std::string addPrefabOfType(Project& project, const std::string& type);

} // namespace dabble
