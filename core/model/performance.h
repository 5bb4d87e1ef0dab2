#pragma once

// The way through a song. The sim and the mixer both walk it, in whole frames of audio, and so the
// beat cannot drift from what is heard.

#include "core/model/song.h"

namespace dabble {

struct SongPlace {
    std::int64_t lap = 0; ///< How often the song has looped.
    std::size_t step = 0;
    int row = 0;
    int frame = 0;  ///< Within the row.
    int length = 0; ///< Of the row. It is fixed as the row begins; before that it is 0.
    std::int64_t rowsBefore = 0; ///< Since the start, over all laps.
    bool isOver = false;         ///< Rows are still counted after the end.

    bool operator==(const SongPlace&) const = default;
    double rows() const {
        return static_cast<double>(rowsBefore) +
               (length == 0 ? 0 : static_cast<double>(frame) / length);
    }
};

/// A song, and how it is played.
struct Performance {
    Shared<Song> song;
    int seed = 0; ///< Added to the song's.
    double speed = 1;
    bool loops = false;

    /// The number of the pattern that chance gives that step.
    std::size_t choiceAt(const SongPlace& place) const;
    const Pattern& patternAt(const SongPlace& place) const {
        return song->patterns[choiceAt(place)];
    }
    /// In frames.
    int rowLength(std::size_t step) const;
    bool endsWith(std::size_t step) const { return !loops && step + 1 >= song->order.size(); }

    /// The nearest place that this song has, after an edit or at the start.
    SongPlace settled(SongPlace place) const;
    /// These take a settled place.
    SongPlace nextRow(SongPlace place) const;
    SongPlace after(SongPlace place, std::int64_t frames) const;
    /// The start of the step that played before. None at the start of the song.
    std::optional<SongPlace> stepBefore(SongPlace place) const;
    /// Of one lap.
    std::int64_t frames() const;
};

} // namespace dabble
