#pragma once

// In memory an instance is a whole entity, so nothing that plays or draws it knows of prefabs. Its
// overrides are where it differs from its prefab, with `Entity::heldOverrides`. A file holds those
// alone.

#include "core/model/project.h"

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <set>

namespace dabble {

/// The part of its prefab that it was made from. Null if it names no prefab, or a missing one.
const Entity* prototypeOf(const Project& project, const Entity& instance);

/// What it would be with no overrides. Its id, its place and its relations are always its own.
Entity inheritedBy(const Project& project, const Entity& instance);

/// Paths, none of them inside another.
std::set<std::string> overridesOf(const Entity& instance, const Entity& inherited);

/// Brings back the custom properties that it inherits, which can be changed but not removed.
void inheritProperties(Entity& instance, const Entity& inherited);

/// `instance` is `json` as read with no prefab. Throws `Error`.
void readInstance(const Project& project, const nlohmann::json& json, Entity& instance);
std::string instanceText(const Project& project, const Entity& instance, int depth);

/// One part as a new instance has it, when the root is at `root`. The root's id is the prefab's
/// `name`.
Entity instanceOf(const std::string& name, const Prefab& prefab, std::size_t part,
                  const Transform& root);

/// Every instance follows the change, except where it overrides.
void editPrefab(Project& project, const std::string& name,
                const std::function<void(Prefab&)>& change);

} // namespace dabble
