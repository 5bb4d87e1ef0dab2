#pragma once

// What a sequence's tracks key in the open level.

#include "core/model/schema/schema.h"
#include "editor/document/edits/art/timeline_edits.h"

namespace dabble {

/// An entity that a track or an event can target, with the name by which they refer to it.
struct Target {
    std::string name;
    const Entity* entity = nullptr;
};

/// For a level's timeline, the selected entities. For a sprite's sequence, an entity that plays the
/// sequence (preferably a selected entity or its ancestor), followed by that entity's parts.
std::vector<Target> targetsOf(const Project& project, const Selection& selection,
                              const SequenceId& id);

/// The property that a track keys, as authored. Empty if the open level has no such thing.
View keyedProperty(const Project& project, const Selection& selection, const SequenceId& id,
                   const Track& track);

/// A key at `seconds` with the value that the track already has at that time.
Key neutralKey(const Track& track, const View& property, double seconds);

} // namespace dabble
