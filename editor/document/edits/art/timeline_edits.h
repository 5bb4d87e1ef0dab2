#pragma once

// Changes to a sequence's steps, keys and events.

#include "core/sim/animation/timelines.h"
#include "editor/document/draft.h"

#include <set>

namespace dabble {

Sequence& editSequence(Draft& draft, const SequenceId& id);

/// Adds a sequence of all its frames to `sprite`, or a timeline to the level if `sprite` is empty.
SequenceId addSequence(Draft& draft, const std::string& sprite);

/// Identifies a step, an event or a key of a sequence.
struct Mark {
    static constexpr int steps = -2;
    static constexpr int events = -1;

    int row = steps; ///< `steps`, `events`, or a track's index.
    std::size_t index = 0;

    auto operator<=>(const Mark&) const = default;
};
using Marks = std::set<Mark>;

std::size_t marksInRow(const Sequence& sequence, int row);
double timeOf(const Sequence& sequence, Mark mark);

// Each function in this group returns the marks of the items that it moved or added.

/// Moves the marked keys and events in time. A key replaces a key that it lands on.
Marks shiftMarks(Sequence& sequence, const Marks& marks, double seconds);
/// Moves the marked steps, as a block, so that the first is at index `place`.
Marks moveSteps(Sequence& sequence, const Marks& marks, std::size_t place);
Marks addCue(Sequence& sequence, Cue cue);
/// Puts `key` on the track with the target and property of `like`, adding that track if needed.
Marks putKey(Sequence& sequence, const Track& like, Key key);
/// Steps go in at `place`, and the earliest key or event at `seconds`.
Marks pasteMarks(Sequence& sequence, const Sequence& clip, std::size_t place, double seconds);

/// A sequence of only the marked items, with the earliest key or event at 0.
Sequence clipOf(const Sequence& sequence, const Marks& marks);
/// The only remaining step is never removed. Removing a track's last key removes the track.
void removeMarks(Sequence& sequence, const Marks& marks);

/// Convert a clip to and from clipboard text. Text that is not a clip gives an empty sequence.
std::string clipText(const Sequence& clip);
Sequence clipIn(const std::string& text);

} // namespace dabble
