#pragma once

// The three-way merge, property by property and cell by cell. Git's merges, changes from outside
// and reloaded sources all go through it.

#include "core/model/schema/schema.h"

namespace dabble {

/// A place where both sides changed one thing. Ours is kept.
struct Conflict {
    enum class Kind : std::uint8_t {
        Changed, ///< Both changed a value. `ours` and `theirs` are JSON.
        Whole,   ///< A part that cannot be merged piece by piece.
        Removed, ///< One side removed an item that the other changed, and it is kept.
        Cell,    ///< A cell of the layer at `path`.
        Renamed, ///< Both added an entity with one id, so theirs now has the id `theirs`.
    };

    Kind kind = Kind::Whole;
    std::string path;
    std::string ours{};
    std::string theirs{};
    int column = 0;
    int row = 0;
};

/// Applies the changes from `base` to `theirs` to `out`, which must start equal to `ours`. All four
/// are records of one type. List items are matched by their id or name, if they have one.
std::vector<Conflict> mergeRecords(const Slot& out, const View& base, const View& ours,
                                   const View& theirs);

/// `mergeRecords`, with the result written into `ours`.
template <class T> std::vector<Conflict> mergeInto(T& ours, const T& base, const T& theirs) {
    const T before = ours;
    return mergeRecords(Slot::of(ours), View::of(base), View::of(before), View::of(theirs));
}

} // namespace dabble
