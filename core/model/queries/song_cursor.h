#pragma once

// Stepping through a song. The simulation and the mixer both step in whole audio frames, so the
// game's beat cannot drift from what is heard.

#include "core/model/assets/song.h"

namespace dabble {

/// A playback position in a song.
struct SongPosition {
    std::int64_t lap = 0; ///< How often the song has looped.
    std::size_t step = 0;
    int row = 0;
    int frame = 0;  ///< Within the row.
    int length = 0; ///< The row's length in frames, fixed as the row begins; 0 before that.
    std::int64_t rowsBefore = 0; ///< Rows played since the start, over all laps.
    bool isOver = false;         ///< The song has ended. Rows are still counted.

    bool operator==(const SongPosition&) const = default;
    double rows() const {
        return static_cast<double>(rowsBefore) +
               (length == 0 ? 0 : static_cast<double>(frame) / length);
    }
};

/// A song with its playback settings. Computes and advances positions in the song.
struct SongCursor {
    Shared<Song> song;
    int seed = 0; ///< Added to the song's seed.
    double speed = 1;
    bool loops = false;

    /// The index of the pattern that plays at `place`, chosen at random among its step's patterns.
    std::size_t choiceAt(const SongPosition& place) const;
    const Pattern& patternAt(const SongPosition& place) const {
        return song->patterns[choiceAt(place)];
    }
    /// The length of a row at `step`, in frames.
    int rowLength(std::size_t step) const;
    bool endsWith(std::size_t step) const { return !loops && step + 1 >= song->order.size(); }

    /// The nearest valid position in this song. Call it at the start and after an edit.
    SongPosition settled(SongPosition place) const;
    /// `nextRow` and `after` need a position that `settled` returned.
    SongPosition nextRow(SongPosition place) const;
    SongPosition after(SongPosition place, std::int64_t frames) const;
    /// The start of the step that played before. None at the start of the song.
    std::optional<SongPosition> stepBefore(SongPosition place) const;
    /// The length of one lap, in frames.
    std::int64_t frames() const;
};

} // namespace dabble
