#pragma once

// Making prefabs and instances, and moving changes between them.

#include "editor/document/draft.h"

namespace dabble {

/// Adds an entity for each part of the prefab, with the root's centre as near `place` as whole
/// pixels allow.
void addInstance(Draft& draft, const std::string& prefab, Vec2 place, double snap);

/// Makes a prefab from the first selected entity and its descendants, which become its first
/// instance.
void makePrefab(Draft& draft);

/// Updates the selected entity's prefab to match that instance, parts included. Other instances
/// take the changes, except where they override.
void applyToPrefab(Draft& draft);

/// Reverting and unlinking act on the selected entities and their descendants.
void revertToPrefab(Draft& draft);
void unlinkFromPrefab(Draft& draft);

/// Turns the prefab's instances into plain entities that keep their values.
void unlinkInstances(Project& project, const std::string& prefab);

/// Whether the property at `path` is one that the entity overrides. A plain entity overrides none.
bool isOverridden(const Entity& entity, const Entity& inherited, const std::string& path);
/// Resets the property at `path` to the value in the instance's prefab.
void revertOverride(const Project& project, Entity& instance, const std::string& path);

} // namespace dabble
