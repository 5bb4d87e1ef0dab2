#pragma once

#include "core/model/project.h"
#include "core/model/schema.h"

namespace dabble {

/// Whether the game takes it from where the level puts it, rather than placing it anew on each
/// tick.
bool movesItself(const Entity& entity);

/// One number of a level, for a sweep or a search to turn.
struct Knob {
    std::string level;
    std::string entity; ///< Empty for a property of the level itself.
    std::string path;
    int axis = 0; ///< Of a vector: 0 is x and 1 is y.

    bool operator==(const Knob&) const = default;

    /// Empty if the project has no number there.
    View view(const Project& project) const;
    std::optional<double> value(const Project& project) const;
    /// To the nearest value that the property allows.
    void set(Project& project, double value) const;
};

} // namespace dabble
