#pragma once

// Other engines know only frames with durations, so exports work a sequence's speed, length and
// beats into its steps.

#include "core/model/assets/project.h"

namespace dabble {

struct TimedEvent {
    double time = 0;      ///< In seconds from the start.
    std::size_t step = 0; ///< The step that the event belongs to.
    const Cue* cue = nullptr;
};

/// A sequence as it plays, in real seconds. A ping-pong shows its first and last steps once a turn.
struct TimedSequence {
    PlayMode mode = PlayMode::Loop;
    std::vector<Step> steps{};        ///< Empty if the sequence takes no time.
    std::vector<TimedEvent> events{}; ///< Those that fire, in order of time.
    double beats = 0;                 ///< How many beats the steps last. 0 if they go by the clock.

    /// Seconds from the start to the step at `index`, which may be one past the last.
    double startOf(std::size_t index) const;
    /// The steps' durations. End times are rounded, not lengths, so rounding errors do not add up.
    std::vector<int> milliseconds() const;
};

/// The result points into `sequence`. `tempo` is in beats a minute. A ping-pong with a length turns
/// at its very ends, which no format can say, so it comes back as `unrolledTimingOf` gives it.
TimedSequence timingOf(const Sequence& sequence, double tempo);

/// Like `timingOf`, but every ping-pong becomes a loop of the way there and the way back.
TimedSequence unrolledTimingOf(const Sequence& sequence, double tempo);

/// Beats a minute as the level starts: those of its song, or else its own.
double startingTempoOf(const Project& project, const Level& level);

/// The starting tempo of the first level that has an entity with this sprite. The start level
/// counts as the first, and also stands in if no level has one.
double tempoOfSprite(const Project& project, const std::string& sprite);

} // namespace dabble
