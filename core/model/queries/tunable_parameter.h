#pragma once

#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"

namespace dabble {

/// True if the simulation moves the entity on from its start, as for a dynamic body or a roaming
/// creature, rather than computing its position anew on each tick.
bool movesItself(const Entity& entity);

inline constexpr std::string_view variablePath = "vars.";

/// One numeric property in a level, for a sweep or the solver to vary.
struct TunableParameter {
    std::string level;
    std::string entity;   ///< Empty for a property of the level itself.
    std::string path;     ///< Or `variablePath` and the name of a variable of the entity.
    int axis = 0;         ///< For a vector property: 0 is x and 1 is y.
    std::string prefab{}; ///< In place of `entity`: a prefab, whose first part is meant.

    bool operator==(const TunableParameter&) const = default;

    /// The property in `project`. Empty for a variable, and where there are no `hints`.
    View view(const Project& project) const;
    /// Its unit and limits. None if it is missing, or is not a number or a vector.
    std::optional<Hints> hints(const Project& project) const;
    std::optional<double> value(const Project& project) const;
    /// Sets the property to the nearest value that it allows.
    void set(Project& project, double value) const;
};

} // namespace dabble
