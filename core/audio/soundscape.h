#pragma once

#include "core/model/components/music.h"
#include "core/model/queries/song_cursor.h"

namespace dabble {

/// A request to play a sound.
struct SoundRequest {
    Shared<Sound> sound;
    double gain = 1;
    double pan = 0; ///< From -1 on the left to 1.
    double pitch = 1;
    bool submerged = false;
    bool audition = false; ///< A preview: it replaces the last preview, and is never muffled.
    int repeats = 0;       ///< Extra plays of the sound's loop.
};

/// The continuous sound at one moment of a game: the song, the loops and the mix.
struct Soundscape {
    struct Tune {
        SongCursor songCursor;
        SongPosition place;
        double volume = 1;
        /// Upcoming sound effects, each with the row that starts it, counted from the song's start.
        std::vector<std::pair<std::int64_t, Shared<Sound>>> cues{};
    };

    struct Loop {
        std::string id;
        SoundRequest shot;
        bool isMusic = false;
    };

    std::optional<Tune> tune;
    std::vector<Loop> loops;
    std::int64_t frame = 0; ///< How long the loops have been playing.
    Mix mix;
    bool submerged = false; ///< True if the listener is under water.
};

} // namespace dabble
