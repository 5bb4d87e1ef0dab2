#pragma once

// In memory an instance is a whole entity, so the simulation and the renderer need not know of
// prefabs. An instance's overrides are its differences from its prefab, plus
// `Entity::heldOverrides`. A file stores only the overrides.

#include "core/model/assets/project.h"

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <set>

namespace dabble {

/// The prefab part that `instance` was made from. Null if it names no prefab, or a missing one.
const Entity* prototypeOf(const Project& project, const Entity& instance);

/// `instance` without its overrides. Its id, position and relations are never inherited.
Entity inheritedBy(const Project& project, const Entity& instance);

/// The paths that `instance` overrides. No path lies inside another.
std::set<std::string> overridesOf(const Entity& instance, const Entity& inherited);

/// Restores inherited variables, parameters and custom properties, which an instance can change but
/// not remove.
void inheritByName(Entity& instance, const Entity& inherited);

/// Rereads `json` over its prefab. On entry, `instance` must hold `json` as read without the
/// prefab. Throws `Error`.
void readInstance(const Project& project, const nlohmann::json& json, Entity& instance);
std::string instanceText(const Project& project, const Entity& instance, int depth);

/// Creates one part of a new instance whose root is at `root`. The root's id is the prefab's
/// `name`.
Entity instanceOf(const std::string& name, const Prefab& prefab, std::size_t part,
                  const Transform& root);

/// Applies `change` to the prefab and updates every instance, keeping the instances' overrides.
void editPrefab(Project& project, const std::string& name,
                const std::function<void(Prefab&)>& change);

} // namespace dabble
