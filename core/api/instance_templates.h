#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// What a host makes instances from, as a recipe, so that it follows the project's edits.
struct InstanceTemplate {
    enum class Kind : std::uint8_t { Effect, Solid, Body };

    Kind kind = Kind::Effect;
    std::string source{};    ///< A prefab, `ID` or `LEVEL/ID`. A body may have none.
    std::uint32_t flags = 0; ///< A body's.

    /// The name that its instances are spawned under. Only a prefab's own can be a prefab's.
    std::string name() const;
    /// None if the project lacks the source.
    std::optional<Shared<Prefab>> prefabIn(const Project& project) const;
};

/// The source that a host's name stands for. A prefab that has been placed under its own name gives
/// that entity, since it is the one that a designer sees and tunes. `prefabs/NAME` gives the
/// prefab.
std::string sourceNamed(const Project& project, const std::string& name);

/// The prefabs, and the levels' effects, liquids and creatures, each by its shortest name.
std::vector<std::string> effectNamesOf(const Project& project);

} // namespace dabble
