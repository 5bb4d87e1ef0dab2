#pragma once

// What a sequence's tracks key in the open level.

#include "core/model/schema.h"
#include "editor/document/timeline_edits.h"

namespace dabble {

/// An entity that a track or an event can name, under the name that it would use.
struct Target {
    std::string name;
    const Entity* entity = nullptr;
};

/// In a level's timeline, the selected entities. In a sprite's sequence, an entity that plays it,
/// a selected one or its ancestor for choice, and then its parts.
std::vector<Target> targetsOf(const Project& project, const Selection& selection,
                              const SequenceId& id);

/// The property that a track keys, as authored. Empty if the open level has no such thing.
View keyedProperty(const Project& project, const Selection& selection, const SequenceId& id,
                   const Track& track);

/// A key at `seconds` that changes nothing about what the track gives there.
Key neutralKey(const Track& track, const View& property, double seconds);

} // namespace dabble
