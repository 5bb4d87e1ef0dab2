#pragma once

#include "core/model/components/music.h"
#include "core/model/performance.h"

namespace dabble {

/// A sound to start.
struct Shot {
    Shared<Sound> sound;
    double gain = 1;
    double pan = 0; ///< From -1 on the left to 1.
    double pitch = 1;
    bool submerged = false;
    bool audition = false; ///< It replaces the last audition, and the world does not colour it.
    int repeats = 0;       ///< Of its loop.
};

/// All that goes on sounding, as one moment of a game has it.
struct Soundscape {
    struct Tune {
        Performance performance;
        SongPlace place;
        double volume = 1;
        /// Effects that are coming up, each to start with a row counted from the song's start.
        std::vector<std::pair<std::int64_t, Shared<Sound>>> cues{};
    };

    struct Loop {
        std::string id;
        Shot shot;
        bool isMusic = false;
    };

    std::optional<Tune> tune;
    std::vector<Loop> loops;
    std::int64_t frame = 0; ///< How long the loops have been playing.
    Mix mix;
    bool submerged = false; ///< The listener is.
};

} // namespace dabble
