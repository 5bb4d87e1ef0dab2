#pragma once

#include "core/bundle/byte_cursor.h"
#include "core/model/assets/level.h"

namespace dabble {

/// A change to a level, whose size does not grow with the entities and tiles that stay.
struct LevelPatch {
    /// The new level, with only the entities and the chunks of tiles that differ from the old
    /// one's.
    Level changed;
    /// How to put the two together. `docs/formats.md` has the layout.
    std::string plan;
};

LevelPatch levelPatchBetween(const Level& old, const Level& now);

/// Throws `damaged` if the plan does not fit the two levels, and `Error` if the result is not
/// valid.
Level patchedLevel(const Level& old, const Level& changed, std::string_view plan,
                   const Error& damaged);

} // namespace dabble
